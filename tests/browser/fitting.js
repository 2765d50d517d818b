// Lists what a reader can't see or reach on the page, or in its topmost dialog. Each fault begins with its kind.
(pieces) => {
  const SMALLEST_PIECE = 24; // Pixels: the least target size of WCAG 2.2.
  const NAME_BOX = 5.5; // Ems, which hold about eleven letters.
  const ORDINARY_WORD = 10; // Letters, as in "Wilhelmina".
  // A word stands between spaces or dashes, with any punctuation. The parts of an address or a code are not words.
  const WORDS = /(?<=(?:^|\s)\p{P}*|\p{Pd})[\p{L}\p{N}’]+(?=\p{P}*(?:\s|$)|\p{Pd})/gu;
  const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
  const top = dialog ?? document.body;
  const cached = (make) => {
    const known = new Map();
    return (each) => known.get(each) ?? known.set(each, make(each)).get(each);
  };
  const style = cached((each) => getComputedStyle(each));
  const box = (each) => each.getBoundingClientRect();
  const ancestors = cached((each) => (each === top.parentElement ? [] : [each, ...ancestors(each.parentElement)]));
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

  const isOnlySpoken = (each) => style(each).clipPath === "inset(50%)";
  const shown = [...top.querySelectorAll("*:not(svg *, option, .leaf, .leaf *)")].filter(
    (each) => each.checkVisibility({ visibilityProperty: true }) && !ancestors(each).some(isOnlySpoken),
  );
  const all = (selector) => shown.filter((each) => each.matches(selector));
  const texts = all(":not(textarea, select)")
    .flatMap((each) => [...each.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE && node.data.trim()))
    .map((node) => {
      const range = document.createRange();
      range.selectNode(node);
      return { node, range, parent: node.parentElement, rect: range.getBoundingClientRect() };
    })
    .filter(({ rect }) => rect.width);

  const faults = new Set();
  const report = (kind, each) => {
    const words = each.getAttribute("aria-label") ?? (each.id || each.textContent.trim());
    faults.add(`${kind}: ${each.localName}.${(each.closest("[class]") ?? each).className} ${words.slice(0, 40)}`);
  };

  // Text and names

  const isClipped = ({ parent, rect }) => {
    const slack = 0.35 * parseFloat(style(parent).fontSize); // A font's box is taller than its letters.
    const beside = (outer) => rect.left < outer.left - 1 || rect.right > outer.right + 1;
    const above = (outer) => rect.top < outer.top - slack || rect.bottom > outer.bottom + slack;
    for (const each of ancestors(parent)) {
      const { overflowX, overflowY } = style(each);
      if (each.matches(":not(.scoreboard) > .scroller, .people")) return false;
      if (scrolls(overflowY)) return beside(box(each));
      const holds = overflowX !== "visible" || each.matches(".button, .card, .choices label > span, .tiles > div");
      if (holds && (beside(box(each)) || above(box(each)))) return true;
    }
    return beside({ left: 0, right: innerWidth });
  };
  const overflows = (each) => each.scrollWidth > each.clientWidth + 1 || each.scrollHeight > each.clientHeight + 1;
  // This has a fixed height, so that nothing moves while the front page starts. A long list of players may be cut short.
  const fixed = ".next-step.resume small";
  for (const text of texts) {
    if (!text.parent.closest(`.control, ${fixed}`) && isClipped(text)) report("clipped", text.parent);
  }
  const lineCount = (range) => new Set([...range.getClientRects()].filter((line) => line.width).map((line) => line.top)).size;
  for (const { node, range, parent } of texts) {
    if (lineCount(range) === 1 || parent.closest(".control")) continue;
    for (const { 0: word, index } of node.data.matchAll(WORDS)) {
      const letters = document.createRange();
      letters.setStart(node, index);
      letters.setEnd(node, index + word.length);
      if (word.length <= ORDINARY_WORD && lineCount(letters) > 1) report(`squeezed: “${word}”`, parent);
    }
  }
  for (const each of all(".control:not(.finger)").filter(overflows)) report("clipped", each);
  for (const who of all("#who .person").map(box)) {
    const isUnder = ({ rect }) => rect.right > who.left && rect.top < who.bottom && rect.bottom > who.top + 8;
    for (const text of texts.filter(({ parent }) => parent.matches(".masthead > *"))) {
      if (isUnder(text)) report("clipped", text.parent);
    }
  }
  if (document.documentElement.scrollWidth > innerWidth) faults.add("sideways: the page scrolls");

  for (const each of all("input[type=text]:not([readonly], [inputmode=numeric], #way-out *)")) {
    const { paddingLeft, paddingRight, fontSize } = style(each);
    const room = each.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    if (room < NAME_BOX * parseFloat(fontSize) && box(each).width < 0.75 * innerWidth) report("narrow box", each);
  }
  for (const each of all(".round:not(:first-child)")) {
    const isLevel = (other) => other !== each && box(other).top < box(each).bottom && box(other).bottom > box(each).top;
    if (style(each).position === "static" && ![...each.parentElement.children].some(isLevel)) report("alone", each);
  }

  // Contrast. Unlike axe, this sees text on a gradient or on the canvas.

  const pen = new OffscreenCanvas(1, 1).getContext("2d", { willReadFrequently: true });
  const paint = (colour) => {
    pen.fillStyle = colour;
    pen.fillRect(0, 0, 1, 1);
  };
  const luminance = () => {
    const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
    const [red, green, blue] = [...pen.getImageData(0, 0, 1, 1).data].map((value) => linear(value / 255));
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  const backgrounds = cached((each) => {
    const { backgroundColor, backgroundImage } = style(each);
    const colours = [backgroundColor, ...(backgroundImage.match(/rgb\(.*?\)/g) ?? [])];
    return colours.filter((colour) => colour !== "rgba(0, 0, 0, 0)");
  });
  const isOpaque = (each) => backgrounds(each).some((colour) => colour.startsWith("rgb("));
  for (const { parent, rect } of texts) {
    if (parent.closest(":disabled, [aria-disabled=true]")) continue;
    const layers = ancestors(parent);
    for (const each of layers.slice(0, layers.findIndex(isOpaque) + 1).reverse()) {
      backgrounds(each).forEach(paint);
      for (const canvas of each.matches(".stage") ? each.querySelectorAll("canvas") : []) {
        const { left, top, width } = box(canvas);
        const [x, y] = [rect.left + rect.width / 2 - left, rect.top + rect.height / 2 - top];
        const ratio = canvas.width / width;
        if (canvas.width && canvas.height) pen.drawImage(canvas, x * ratio, y * ratio, 1, 1, 0, 0, 1, 1);
      }
    }
    const { color, fontSize, fontWeight } = style(parent);
    const behind = luminance();
    paint(color);
    const shades = [behind + 0.05, luminance() + 0.05];
    const isLarge = parseFloat(fontSize) >= (fontWeight >= 700 ? 18.66 : 24);
    if (Math.max(...shades) / Math.min(...shades) < (isLarge ? 3 : 4.5)) report("contrast", parent);
  }

  // Pieces, and everything else that is pressed

  const found = document.querySelectorAll(".control.piece");
  if (found.length < pieces) faults.add(`missing: ${found.length} of ${pieces} pieces`);
  for (const each of found) {
    if (Math.min(box(each).width, box(each).height) < SMALLEST_PIECE - 0.5) report("tiny", each);
  }

  const pinned = shown.filter((each) => style(each).position === "sticky" && style(each).bottom !== "auto");
  const body = dialog?.querySelector(".dialog-body");
  const room = body && scrolls(style(body).overflowY) && overflows(body) ? body.clientHeight : innerHeight;
  const left = room - pinned.reduce((sum, each) => sum + box(each).height, 0);
  if (left < 0.4 * innerHeight) report("crowded", pinned[0] ?? dialog);

  const isHit = (each) => {
    const { left, right, top, bottom } = [...each.getClientRects()][0];
    const hit = (x, y) => document.elementFromPoint(left + x * (right - left), top + y * (bottom - top));
    // Cards may overlap, so any of these parts will do.
    const parts = [[0.5, 0.5], [0.15, 0.15], [0.85, 0.85]];
    return parts.some((part) => each.contains(hit(...part)));
  };
  const isReached = (each) => {
    if (isHit(each)) return true;
    each.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
    // A script can scroll a box whose overflow is hidden, but a reader can't.
    const forced = ancestors(each.parentElement).filter(
      (outer) => (outer.scrollTop && !scrolls(style(outer).overflowY)) || (outer.scrollLeft && !scrolls(style(outer).overflowX)),
    );
    return !forced.length && isHit(each);
  };
  const shield = document.querySelector("#shield"); // It takes a second tap for a moment after a screen opens.
  if (shield) shield.style.display = "none";
  for (const each of all("button, a[href], input, select, textarea, summary")) {
    if (!isReached(each)) report("out of reach", each);
  }
  if (shield) shield.style.display = "";
  for (const each of [document.documentElement, top, ...shown]) {
    if (each.scrollTop || each.scrollLeft) each.scrollTo(0, 0);
  }
  return [...faults];
}
