// Runs before the first paint. Fetches Python behind the progress bar, and says why if it cannot start.
// It is JavaScript because Python is not there yet; all that happens afterwards is Python.

(() => {
  "use strict";

  const STALL_SECONDS = 30;
  const PLAYED = /^table-twelve(:|-2:(stars\/|game\/|clock$))/; // Keys left by playing, or by an earlier release.
  const DOWNLOAD_SHARE = 0.9;
  const INFLATED_HEADER = "Table-Twelve-Inflated"; // On the service worker's copy of the wasm.
  const PAUSES_MS = [300, 1000, 2500]; // Before each further try of a download. A change of network takes a moment.

  const root = document.documentElement;
  const fetch = globalThis.fetch.bind(globalThis); // interpreter.js stands in for it while Pyodide starts.
  const byId = (id) => document.getElementById(id);
  const plan = readPlan();
  const address = (path) => new URL(path, document.baseURI).href;
  const late = document.readyState !== "loading"; // As when rescue.js has fetched this script.
  const parsed = new Promise((resolve) => (late ? resolve() : addEventListener("DOMContentLoaded", resolve)));
  const reloaded = (performance.getEntriesByType("navigation")[0]?.type ?? "reload") === "reload";
  const embedded = "embed" in root.dataset;
  const language = chooseLanguage(plan, parsed);

  const responses = new Map();
  const suspects = new Set();
  const received = new Map();
  const awaited = ["wasm", "library", "app"];
  let started = false;
  let manifest;
  let unstyled;
  let watchdog;
  let wayOut;

  // A failure whose message is written for the player.
  class Trouble extends Error {}

  // One that may be gone in a moment.
  class PassingTrouble extends Trouble {}

  // A whole message in the page's language, with its named places filled.
  function _(message, places = {}) {
    return (language.messages?.[message] ?? message).replace(/\{(\w+)\}/g, (place, name) => places[name] ?? place);
  }

  function readPlan() {
    try {
      return JSON.parse(byId("plan").textContent);
    } catch {
      return null;
    }
  }

  function showDisplayOption(name, values) {
    let value = new URLSearchParams(location.hash.split(/[?#]/)[2]).get(name);
    try {
      if (!embedded) value ??= storedPreference(name);
    } catch {
      // Storage is refused: keep the default.
    }
    if (values.includes(value)) root.dataset[name] = value;
  }

  // Until Python has read the saves, the main button only guesses at its words. It leads to the same place either way.
  function showReturning() {
    try {
      if (Object.keys(localStorage).some((key) => PLAYED.test(key))) root.dataset.returning = "";
    } catch {
      // Storage is refused, so there is nothing to return to.
    }
  }

  // The game, among a route's words, whose picture to show while Python is on its way.
  function pictured(words) {
    return words.map((word) => word.toLowerCase()).find((word) => plan?.files[`assets/pictures/${word}.svg`]) ?? "other";
  }

  function showRoute() {
    if (started) return;
    root.dataset.route = /^#?\/?$/.test(location.hash) ? "front" : "other";
    if (!embedded) root.dataset.game = pictured(location.hash.split("?")[0].split("/").slice(1, 3));
  }

  function showProgress() {
    const sum = (sizes) => sizes.reduce((total, size) => total + size, 0);
    const whole = sum(awaited.map((name) => plan.sizes[plan.downloads[name]]));
    const bar = document.querySelector("#loading progress");
    if (bar) bar.value = (bar.max * DOWNLOAD_SHARE * sum([...received.values()])) / whole;
    clearTimeout(watchdog);
    const stalled = () => fail(_("Loading has made no progress for {seconds} seconds.", { seconds: STALL_SECONDS }));
    watchdog = setTimeout(stalled, STALL_SECONDS * 1000);
  }

  // Only the first cause is shown: the later ones follow from it.
  async function fail(cause) {
    if (started || root.dataset.state === "failed") return;
    root.dataset.state = "failed";
    if (document.readyState === "loading") await parsed;
    byId("failure-cause").textContent = cause;
    byId("loading").hidden = true;
    byId("failure").hidden = false;
    byId("retry").onclick = retry;
  }

  function failFrom(error) {
    const reason = String(error?.message ?? error).trim().split("\n").pop();
    fail(error instanceof Trouble ? error.message : _("Python could not start: {reason}", { reason }));
  }

  // A damaged file may sit in the browser's caches, where a plain reload would find it again.
  async function retry() {
    byId("retry").disabled = true;
    const refresh = async (path) => {
      await openStore().then((store) => store.delete(address(path)), () => {});
      await (await fetch(address(path), { cache: "reload", signal: AbortSignal.timeout(5000) })).blob();
    };
    await Promise.allSettled([...suspects].map(refresh));
    location.reload();
  }

  // A page never fetches a script or a stylesheet twice, so their second try is a new page. There is no third.
  async function startAgain() {
    if (reloaded || root.dataset.state === "failed") return;
    if (embedded) history.replaceState({ ...history.state, playPressed: true }, "");
    location.reload();
    await new Promise(() => {});
  }

  const nameOf = (path) => path.split("/").pop();

  // Runs `attempt` again for as long as its trouble may pass. A file that has given trouble bypasses the cache.
  async function persist(path, attempt, pauses = PAUSES_MS) {
    try {
      return await attempt();
    } catch (error) {
      suspects.add(path);
      if (!(error instanceof PassingTrouble) || !pauses.length) throw error;
      await new Promise((resolve) => setTimeout(resolve, pauses[0]));
      return persist(path, attempt, pauses.slice(1));
    }
  }

  async function request(path, priority = "auto") {
    const name = nameOf(path);
    const asking = fetch(address(path), { priority, cache: suspects.has(path) ? "reload" : "default" }).catch(() => null);
    await language.loaded; // Any complaint is in the page's language.
    const response = await asking;
    if (!response && origin === "null" && !started) {
      throw new PassingTrouble(_("This page does not let the game load its files here."));
    }
    if (!response) throw new PassingTrouble(_("The file {name} could not be fetched. Check your connection.", { name }));
    const { ok, status } = response;
    if (ok) return response;
    if (status === 404 && started) {
      throw new Trouble(_("The server no longer has {name}. Reload the page to get the newest version.", { name }));
    }
    if (status === 404) throw new Trouble(_("The file {name} is missing from the server.", { name }));
    const Kind = status >= 500 || status === 429 ? PassingTrouble : Trouble;
    throw new Kind(_("The file {name} was refused by the server (error {status}).", { name, status }));
  }

  // Reads a response to its end, and checks that all of it came.
  async function measure(path, response, onProgress) {
    const [reader, name, whole] = [response.body.getReader(), nameOf(path), plan.sizes[path]];
    let size = 0;
    const broken = () => {
      throw new PassingTrouble(_("The file {name} was cut short on its way. Check your connection.", { name }));
    };
    for (let part; !(part = await reader.read().catch(broken)).done; ) {
      size += part.value.length;
      onProgress?.(size);
    }
    if (size < whole && !response.headers.get("Content-Type")?.includes("html")) {
      throw new PassingTrouble(_("The file {name} was cut short or damaged: {size} of {whole} bytes came.", { name, size, whole }));
    }
    if (size !== whole) {
      throw new Trouble(_("The file {name} is damaged: the server sent something else in its place.", { name }));
    }
  }

  // Checks a response while `decode` reads it.
  async function receive(path, response, decode, onProgress) {
    const checked = response.headers.has(INFLATED_HEADER); // Inflating it proved that it was whole.
    const measuring = checked ? onProgress?.(plan.sizes[path]) : measure(path, response.clone(), onProgress);
    const [size, content] = await Promise.allSettled([measuring, decode(response)]);
    if (size.reason) throw size.reason;
    if (!content.reason) return content.value;
    const [name, reason] = [nameOf(path), content.reason.message];
    throw new Trouble(_("The file {name} is damaged, or this browser cannot use it ({reason}).", { name, reason }));
  }

  // Fetches one of the big files that Python starts from, decoding it as it arrives.
  function download(path, decode) {
    return persist(path, async () => {
      const response = await request(path, "low");
      if (!embedded && origin !== "null" && navigator.serviceWorker?.controller === null) responses.set(path, response.clone());
      return receive(path, response, decode, (size) => {
        received.set(path, size);
        showProgress();
      });
    });
  }

  // For Python: a late file such as "wheels/segno", as an ArrayBuffer. A rejection's message is for the player.
  function fetchFile(source) {
    const path = plan.files[source];
    return persist(path, async () => receive(path, await request(path), (response) => response.arrayBuffer()));
  }

  const inflating = (response) => response.body.pipeThrough(new DecompressionStream("deflate"));

  // The wasm comes compressed from a host, and inflated from the service worker. Either is compiled as it arrives.
  async function compile(response) {
    if (response.headers.has(INFLATED_HEADER)) return WebAssembly.compileStreaming(response);
    return WebAssembly.compileStreaming(new Response(inflating(response), { headers: { "Content-Type": "application/wasm" } }));
  }

  async function inflate(response) {
    return new Uint8Array(await new Response(inflating(response)).arrayBuffer());
  }

  const typeOf = (response) => response.headers.get("Content-Type") ?? "application/octet-stream";

  async function examineScript(path) {
    const response = await request(path);
    const [name, type] = [nameOf(path), typeOf(response)];
    if (!/(java|ecma)script/.test(type)) {
      throw new Trouble(_("The file {name} was sent as {type}, not as JavaScript.", { name, type }));
    }
    await measure(path, response);
  }

  // Browsers do not say why a module failed, so look at each script. If all are sound now, a download was cut.
  async function blameScript(error) {
    for (const path of plan.scripts.all) await persist(path, () => examineScript(path));
    await startAgain();
    plan.scripts.all.forEach((path) => suspects.add(path));
    throw error;
  }

  // PyScript opens IndexedDB as it starts, and dies where that is refused. There it gets one that lives in memory.
  async function provideDatabase() {
    try {
      await new Promise((resolve, reject) => {
        const opening = indexedDB.open("table-twelve:probe");
        opening.onsuccess = () => resolve(opening.result.close());
        opening.onerror = reject;
      });
    } catch {
      const fake = await import(address(plan.files["runtime/fake-indexeddb.js"]));
      for (const [name, value] of Object.entries(fake)) {
        if (name !== "default") Object.defineProperty(globalThis, name, { value, configurable: true });
      }
      tableTwelve.databaseIsFake = true;
    }
  }

  // While the wasm is on its way, have the browser ready what the first table is painted with.
  function warmUp() {
    document.fonts.forEach((font) => font.load().catch(() => {}));
    document.createElement("canvas").getContext("2d")?.fillRect(0, 0, 1, 1);
  }

  async function startPyScript() {
    for (const path of plan.scripts.all) {
      document.head.append(Object.assign(document.createElement("link"), { rel: "modulepreload", href: address(path) }));
    }
    // The interpreter comes first: PyScript would not report its failure to load.
    await Promise.all([parsed.then(addStylesheet), provideDatabase(), import(address(plan.scripts.interpreter))]);
    if (unstyled) return;
    warmUp();
    // PyScript would load every plugin for MicroPython's sake, unless that has a configuration too.
    const { plugins } = JSON.parse(document.querySelector("script[type=py]").getAttribute("config"));
    document.head.appendChild(document.createElement("mpy-config")).textContent = JSON.stringify({ plugins });
    const modules = [plan.scripts.pyscript, ...plan.scripts.all].map((path) => import(address(path)));
    const [{ hooks }] = await Promise.all(modules);
    hooks.main.onReady.add(({ io }) => {
      const { stderr } = io;
      io.stderr = (error) => {
        if (typeof error !== "string") failFrom(error);
        stderr(error);
      };
    });
  }

  // A page comes with only the styles of its front page or poster. The rest must follow them. checkStylesheet hears of a failure.
  function addStylesheet() {
    const link = Object.assign(document.createElement("link"), { rel: "stylesheet" });
    link.setAttribute("href", plan.files["assets/styles/app.css"]);
    return new Promise((resolve) => (document.head.appendChild(link).onload = link.onerror = resolve));
  }

  function hasRules(sheet) {
    try {
      return sheet.cssRules.length > 0;
    } catch {
      return true; // A sandboxed page may not look.
    }
  }

  // Without its styles the table has no size. An embed keeps the news until its reader has pressed Play.
  function checkStylesheet({ type, target }) {
    if (target.rel !== "stylesheet" || (type === "load" && target.sheet && hasRules(target.sheet))) return;
    unstyled = target.getAttribute("href");
    if (tableTwelve.downloads) blameStylesheet().catch(failFrom);
  }

  async function blameStylesheet() {
    suspects.add(unstyled);
    const type = typeOf(await persist(unstyled, () => request(unstyled)));
    if (type.includes("text/css")) await startAgain();
    throw new Trouble(_("The file {name} is damaged, or was not sent as a stylesheet.", { name: nameOf(unstyled) }));
  }

  function obstacle() {
    if (!plan && byId("plan")) return _("This page is damaged: the server has changed or cut it.");
    if (!plan) return _("These are Table Twelve's sources, not the built site. In their folder, start it with ./run");
    if (location.protocol === "file:") {
      return _("Browsers do not let a page opened from disk load Python. Serve this folder: python -m http.server");
    }
    if (typeof WebAssembly !== "object") return _("This browser has no WebAssembly, or it is switched off.");
    if (typeof DecompressionStream !== "function") return _("This browser is too old to run Python. Please update it.");
  }

  // Python's messages, unless the page is in English.
  function downloadWords() {
    if (language.messages) return download((plan.downloads.words = plan.files[`languages/${root.lang}.bin`]), inflate);
  }

  function start() {
    root.dataset.state = "loading";
    if (obstacle()) return language.loaded.then(() => fail(obstacle()));
    if (unstyled) return blameStylesheet().catch(failFrom);
    addEventListener("error", (event) => failFrom(event.error ?? event.message));
    addEventListener("unhandledrejection", (event) => failFrom(event.reason));
    if (!plan.startEarly.includes(/\w*/.exec(location.hash.slice(2))[0])) awaited.push("rest");
    showProgress();
    const downloads = { words: language.loaded.then(downloadWords) };
    for (const name of awaited) downloads[name] = download(plan.downloads[name], name === "wasm" ? compile : inflate);
    // Whoever awaits a failed download waits for good, so that the failure is reported once.
    for (const name in downloads) downloads[name] = downloads[name].catch((error) => new Promise(() => failFrom(error)));
    tableTwelve.downloads = downloads;
    startPyScript().catch(blameScript).catch(failFrom);
  }

  // The browser answers a manifest by fetching icons and animating an Install button, which would slow Python's start.
  function holdManifest() {
    manifest = document.querySelector("link[rel=manifest]");
    manifest?.remove();
  }

  function finishIfReady() {
    if (root.dataset.state !== "ready") return;
    started = true;
    clearTimeout(watchdog);
    observer.disconnect();
    if (manifest) document.head.append(manifest);
    byId("loading").hidden = byId("failure").hidden = true;
  }

  const openStore = async () => caches.open(`table-twelve:files:${address(".")}`);

  // Gives the big downloads to the service worker's cache, so that it need not fetch them again.
  async function handOver() {
    const store = await openStore();
    await Promise.all([...responses].map(([path, response]) => store.put(address(path), response)));
    responses.clear();
  }

  function showWayOut() {
    byId("full-app").href = byId("full-address").value = address(`./${wayOut ?? location.hash}`);
  }

  function followScreen() {
    if (root.dataset.state === "loading") wayOut = undefined;
    showWayOut();
  }

  // For a screen whose own address means nothing outside the frame. It lasts until the next screen starts loading.
  function setWayOut(fragment) {
    screens.takeRecords(); // This screen's own start must not undo it.
    wayOut = fragment;
    if (embedded) showWayOut();
  }

  function addPoster() {
    const script = Object.assign(document.createElement("script"), { src: address(plan.files["assets/scripts/poster.js"]) });
    script.onload = script.onerror = () => root.dataset.puzzle === "unread" && delete root.dataset.puzzle;
    document.head.append(script);
  }

  // An embed waits for its reader. WordPress appends "#?secret=..." to the address, and no route expects that.
  async function awaitPlay() {
    const [, route = ""] = location.hash.split("#");
    const clean = `#${route.startsWith("/") ? route : "/plink"}`;
    if (clean !== location.hash) history.replaceState(null, "", location.href.split("#")[0] + clean);
    const [game] = /\w*/.exec(clean.slice(2).toLowerCase());
    root.dataset.game = pictured([game]);
    if (plan && /^#\/(puzzle|daily)\b|[?&;](holes|level|dice)=/i.test(clean)) root.dataset.puzzle = "unread";
    await parsed;
    if (root.dataset.puzzle) language.loaded.then(addPoster);
    showWayOut();
    screens.observe(root, { attributeFilter: ["data-state"] });
    byId("full-address").onfocus = (event) => event.target.select();
    if (history.state?.playPressed) history.replaceState({ ...history.state, playPressed: false }, "");
    else await new Promise((resolve) => (byId("play").onclick = resolve));
    byId("loading").hidden = false;
  }

  const tableTwelve = {
    plan, _, address, fail, fetchFile, handOver, inflate, language, setWayOut,
    databaseIsFake: false, installOffer: null,
  };
  const screens = new MutationObserver(followScreen);
  const observer = new MutationObserver(finishIfReady);
  globalThis.tableTwelve = tableTwelve;
  observer.observe(root, { attributeFilter: ["data-state"] });
  addEventListener("hashchange", showRoute);
  for (const kind of ["load", "error"]) document.addEventListener(kind, checkStylesheet, true);
  if (late) document.querySelectorAll("link").forEach((target) => checkStylesheet({ type: "load", target }));
  // The browser makes this offer once, usually before Python is there to hear it.
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    tableTwelve.installOffer = event;
  });
  parsed.then(holdManifest);
  if (embedded) awaitPlay().then(start);
  else start();
  showDisplayOption("theme", ["light", "dark"]);
  showDisplayOption("size", ["large"]);
  showReturning();
  showRoute();
})();
