// Fits an embed's poster to its address, before Python is there: a puzzle's position, a daily's name, a board's size,
// open dice or a level. The loader fetches it only for those.
// It only places the pieces: their drawings are the game's own, recorded by game/site/poster.py.

(() => {
  "use strict";

  const { _, address, inflate, plan } = tableTwelve;
  const root = document.documentElement;
  const RANKS = "A 2 3 4 5 6 7 8 9 10 J Q K".split(" ");
  const SUITS = { "♠": "S", "♥": "H", "♦": "D", "♣": "C" };
  const listed = (items) => new Intl.ListFormat(root.lang).format(items.map(String));

  function need(condition) {
    if (!condition) throw new Error("unreadable");
  }

  // As game/core/address.py does. The loader has already cut off a second "#".
  function readFields() {
    const pieces = (text) => text.replaceAll("&amp;", "&").split(/[?&]/);
    const restored = (piece) => (!piece.includes("=") && /%(2F|3F|3D)/i.test(piece) ? decodeURIComponent(piece) : piece);
    const text = location.hash.replace(/\\(?=[_&=?-])|[.,;!)]+$/g, "");
    const query = new URLSearchParams(pieces(text).map(restored).flatMap(pieces).slice(1).join("&"));
    return new Map([...query].map((pair) => pair.map((part) => part.replace(/[\p{Cf}\ufe0e\ufe0f]/gu, "").trim().toLowerCase())));
  }

  function number(text, least, most) {
    need(/^\d+$/.test(text) && +text >= least && +text <= most);
    return +text;
  }

  function cardName([value, suit]) {
    const rank = { 1: _("Ace"), 11: _("Jack"), 12: _("Queen"), 13: _("King") }[value] ?? value;
    if (suit === "S") return _("{rank} of spades", { rank });
    if (suit === "H") return _("{rank} of hearts", { rank });
    return suit === "D" ? _("{rank} of diamonds", { rank }) : _("{rank} of clubs", { rank });
  }

  // A scene has a size, and pieces: each a name, where its middle is, a tilt and a scale.
  function handScene(cards, wide) {
    const across = cards.length <= (wide ? 5 : 3) ? cards.length : Math.ceil(cards.length / 2);
    const rows = [cards.slice(0, across), cards.slice(across)].filter((row) => row.length);
    const w = Math.max(across, 2) * 110 + 32;
    const pieces = rows.flatMap((row, down) =>
      row.map((card, place) => {
        const out = place - (row.length - 1) / 2;
        return [card.join(""), w / 2 + out * 110, 80 + down * 154 + out * out * 2.5, out * 0.04];
      }));
    return { w, h: rows.length * 154 + 22, pieces };
  }

  function readHand(fields) {
    const text = (fields.get("hand") ?? "").toUpperCase().replace(/[♠♥♦♣]/g, (suit) => SUITS[suit]).replaceAll("T", "10");
    const codes = text.replace(/\s+(?=[SHDC])/g, "").match(/[^\s,;SHDC]*[SHDC]|[^\s,;]+/g) ?? [];
    const cards = codes.map((code) => [RANKS.indexOf(code.slice(0, -1)) + 1, code.at(-1)]);
    need(cards.length && cards.length <= 7 && new Set(codes).size === cards.length);
    need(cards.every(([rank, suit]) => rank && "SHDC".includes(suit)));
    return {
      art: "hand",
      font: "800 1em Nunito",
      question: [_("Can you find the best play?")],
      description: [_("Your hand: {cards}.", { cards: listed(cards.map(cardName)) })],
      scene: (wide) => handScene(cards, wide),
    };
  }

  function boardScene(size, mine, theirs, dice, duel) {
    const across = Math.ceil(size / 2);
    const pieces = [["board", 220, 131]];
    for (let hole = 1; hole <= size; hole++) {
      const [first, count, y] = hole > across ? [across + 1, size - across, 185] : [1, across, 74];
      const x = 220 + (hole - first - (count - 1) / 2) * Math.min(384 / across, 104);
      pieces.push([`mark${hole}`, x, y - 38], ["hole", x, y], [`numeral${hole}`, x, y + 40]);
      if (mine.includes(hole) || theirs.includes(hole)) pieces.push([mine.includes(hole) ? "mine" : "theirs", x, y]);
    }
    pieces.push(...dice.map((face, place) => [`die${face}`, 220 + (place - (dice.length - 1) / 2) * 74, 306, face && place * 0.24 - 0.1]));
    if (!duel) return { w: 440, h: 352, pieces };
    pieces.push(["mine", 74, 294, 0, 0.7], ["theirs", 366, 294, 0, 0.7]);
    return { w: 440, h: 352, pieces, labels: [[_("You"), 74, 335], [_("Opponent"), 366, 335]] };
  }

  function readBoard(fields, duel) {
    const size = number(fields.get("holes") ?? "12", 6, 12);
    const roll = number(fields.get("roll") ?? "0", 0, 12);
    const side = (name) => (fields.get(name) ?? "").split(",").map((part) => part.trim()).filter(Boolean).map((part) => number(part, 1, 12));
    const sides = [side("mine"), side("theirs")];
    need(new Set(sides.flat()).size === sides.flat().length);
    const [mine, theirs] = [sides[0], duel ? sides[1] : []].map((holes) => holes.filter((hole) => hole <= size).sort((a, b) => a - b));
    const oneDie = !duel && !/^(off|0|false|no)$/.test(fields.get("onedie")) && mine.filter((hole) => hole > 3).length === size - 3;
    need(mine.length < size && theirs.length < size && (roll > 1 || oneDie));
    const dice = roll === 1 ? [1] : [Math.ceil(roll / 2), Math.floor(roll / 2)];
    return {
      art: "board",
      font: '1em "Alfa Slab One"',
      question: roll ? [_("You rolled {roll}.", { roll }), _("What would you fill?")] : [_("Would you roll one die or two?")],
      description: [
        _("A board of holes 1 to {size}.", { size }),
        mine.length ? _("Your marbles: {holes}.", { holes: listed(mine) }) : _("You have no marbles on it."),
        ...(theirs.length ? [_("Your opponent’s marbles: {holes}.", { holes: listed(theirs) })] : []),
      ],
      scene: () => boardScene(size, mine, theirs, dice, duel),
    };
  }

  // A hand that can score by each level's own idea, and the level's name.
  function levelSample(level) {
    const [hand, name] = [
      ["7C 5S 9S 3C 4S", _("Add")],
      ["9S 10C 7H 4S 2D", _("Take away")],
      ["6S 4C 9H 8C 2D", _("Times")],
      ["3H 8D 5S 9C 2H", _("Two reds")],
      ["AS QH 6C 2S KD", _("Aces and pictures")],
    ][level - 1];
    const sample = readHand(new Map([["hand", hand]]));
    return { ...sample, question: [], note: _("Level {level}: {name}", { level, name }) };
  }

  // A board of its size, over pairs of dice.
  function boardSample(size, rolls, note, filled = []) {
    const scale = Math.min(1, 2.7 / rolls.length);
    const dice = rolls.flatMap((faces, place) => {
      const middle = 220 + (place - (rolls.length - 1) / 2) * 158 * scale;
      return faces.map((face, side) => [`die${face}`, middle + (side - 0.5) * 62 * scale, 306, 0, scale]);
    });
    const scene = boardScene(size, filled, [], [], false);
    scene.pieces.push(...dice);
    return { art: "board", font: '1em "Alfa Slab One"', question: [], note, scene: () => scene };
  }

  // What to show for a game with these options, or nothing if its usual picture fits.
  function readOptions(game, fields) {
    if (game === "twelve") {
      const level = number(fields.get("level") ?? "6", 1, 6);
      return level < 6 && levelSample(level);
    }
    const size = number(fields.get("holes") ?? "12", 6, 12);
    const holes = _("{size} holes", { size });
    if (fields.get("dice") === "open") {
      const aboveSix = Array.from({ length: size - 6 }, (_hole, place) => place + 7); // The rolls add up to the rest.
      return boardSample(size, [[2, 1], [4, 3], [6, 5]], `${_("Open dice")} · ${holes}`, aboveSix);
    }
    if (size === 12) return false;
    if (game !== "duel") return boardSample(size, [[4, 2]], holes);
    return { ...boardSample(size, [], holes), scene: () => boardScene(size, [1, 4, 5], [2, 6], [4, 2], true) };
  }

  function nameDaily(path, fields) {
    const titles = { plink: _("Daily Plink"), twelve: _("Daily Twelve") };
    const game = fields.get("game") ?? (Object.hasOwn(titles, path[1]) ? path[1] : fields.has("date") && "plink");
    const known = Object.hasOwn(titles, game);
    if (known) root.dataset.game = game;
    document.querySelector("#poster h1").textContent = known ? titles[game] : _("Dailies");
    document.getElementById("poster-note").textContent = _("The same deal for everyone");
  }

  async function fetchArt(name) {
    await new Promise((onload, onerror) => {
      const src = address(plan.files[`assets/scripts/poster-${name}.js`]);
      document.head.append(Object.assign(document.createElement("script"), { src, onload, onerror }));
    });
    const packed = Uint8Array.from(atob(tableTwelve.posterArt), (char) => char.charCodeAt(0));
    return JSON.parse(new TextDecoder().decode(await inflate(new Response(packed))));
  }

  function gradient(ctx, [[method, ...places], ...stops]) {
    const made = ctx[method](...places);
    for (const stop of stops) made.addColorStop(...stop);
    return made;
  }

  function paint(canvas, art, { w, h, pieces, labels = [] }) {
    canvas.parentNode.style.setProperty("--w", w);
    canvas.parentNode.style.setProperty("--h", h);
    const zoom = (canvas.clientWidth * Math.max(devicePixelRatio, 2)) / w;
    const ctx = Object.assign(canvas, { width: w * zoom, height: h * zoom }).getContext("2d");
    ctx.scale(zoom, zoom);
    for (const [name, x, y, tilt = 0, scale = 1] of pieces) {
      ctx.save();
      ctx.translate(x, y);
      ctx.rotate(tilt);
      ctx.scale(scale, scale);
      ctx.translate(-art[name].w / 2, -art[name].h / 2);
      for (const [key, ...values] of art[name].calls) {
        if (typeof ctx[key] === "function") ctx[key](...values);
        else ctx[key] = Array.isArray(values[0]) ? gradient(ctx, values[0]) : values[0];
      }
      ctx.restore();
    }
    Object.assign(ctx, { font: '19px "Alfa Slab One", serif', textAlign: "center", fillStyle: "#fff6e3" });
    for (const label of labels) ctx.fillText(...label, 130);
  }

  async function show() {
    const fields = readFields();
    const path = location.hash.toLowerCase().slice(2).split(/[^\w/-]/)[0].split("/");
    if (path[0] === "daily") nameDaily(path, fields);
    const isPuzzle = path[0] === "puzzle";
    const game = isPuzzle ? (fields.get("game") ?? (fields.has("hand") ? "twelve" : "plink")) : path[0];
    need(`assets/pictures/${game}.svg` in plan.files);
    root.dataset.game = game;
    const readPosition = () => (game === "twelve" ? readHand(fields) : readBoard(fields, game === "duel"));
    const puzzle = isPuzzle ? readPosition() : readOptions(game, fields);
    need(puzzle);
    document.querySelector("#poster h1").classList.toggle("named", !isPuzzle);
    document.getElementById("poster-note").textContent = puzzle.note ?? "";
    const [picture, question] = ["position", "question"].map((name) => document.getElementById(`poster-${name}`));
    root.dataset.puzzle = "read";
    for (const textContent of puzzle.question) question.append(Object.assign(document.createElement("span"), { textContent }), " ");
    if (isPuzzle) picture.setAttribute("aria-label", puzzle.description.join(" "));
    else picture.setAttribute("aria-hidden", "true");
    const [art] = await Promise.all([fetchArt(puzzle.art), document.fonts.load(puzzle.font).catch(() => {})]);
    const draw = () => paint(picture.firstChild, art, puzzle.scene(innerWidth > innerHeight));
    draw();
    root.dataset.puzzle = "drawn";
    addEventListener("resize", draw);
  }

  // If there is nothing to draw or anything goes wrong, the game's picture is left, and Play leads to Python's account of the cause.
  show().catch(() => delete root.dataset.puzzle);
})();
