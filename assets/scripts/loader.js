// Runs before the first paint. Fetches Python behind the progress bar, and says why if it cannot start.
// It is JavaScript because Python is not there yet; all that happens afterwards is Python.

(() => {
  "use strict";

  const STALL_SECONDS = 30;
  const DOWNLOAD_SHARE = 0.9;

  const root = document.documentElement;
  const byId = (id) => document.getElementById(id);
  const plan = JSON.parse(byId("plan")?.textContent ?? "null");
  const address = (path) => new URL(path, document.baseURI).href;
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const embedded = "embed" in root.dataset;

  const responses = new Map();
  const suspects = new Set();
  let received = 0;
  let started = false;
  let manifest;
  let unstyled;
  let watchdog;

  // A failure whose message is written for the player.
  class Trouble extends Error {}

  function showTheme() {
    let theme = new URLSearchParams(location.hash.split(/[?#]/)[2]).get("theme");
    try {
      if (!embedded) theme ??= localStorage.getItem("table-twelve:theme");
    } catch {
      // Storage is refused: follow the system's theme.
    }
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
  }

  function showRoute() {
    if (!started) root.dataset.route = /^#?\/?$/.test(location.hash) ? "front" : "other";
  }

  function showProgress(bytes) {
    received += bytes;
    const total = Object.values(plan.downloads).reduce((sum, path) => sum + plan.sizes[path], 0);
    const bar = document.querySelector("#loading progress");
    if (bar) bar.value = (bar.max * DOWNLOAD_SHARE * received) / total;
    clearTimeout(watchdog);
    watchdog = setTimeout(fail, STALL_SECONDS * 1000, `Loading has made no progress for ${STALL_SECONDS} seconds.`);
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
    const lastLine = String(error?.message ?? error).trim().split("\n").pop();
    fail(error instanceof Trouble ? error.message : `Python could not start: ${lastLine}`);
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

  function trouble(path, what) {
    suspects.add(path);
    return new Trouble(`The file ${path.split("/").pop()} ${what}`);
  }

  async function request(path, options) {
    const response = await fetch(address(path), options).catch(() => {
      if (origin === "null") throw new Trouble("This page does not let the game load its files here.");
      throw trouble(path, "could not be fetched. Check your connection.");
    });
    if (response.status === 404) throw trouble(path, "is missing from the server.");
    if (!response.ok) throw trouble(path, `was refused by the server (error ${response.status}).`);
    return response;
  }

  // Reads a response to its end, and checks that all of it came.
  async function measure(path, response, onBytes) {
    const reader = response.body.getReader();
    let size = 0;
    for (let part; !(part = await reader.read().catch(() => ({ done: true }))).done; size += part.value.length) {
      onBytes?.(part.value.length);
    }
    if (size < plan.sizes[path] && !response.headers.get("Content-Type")?.includes("html")) {
      throw trouble(path, `was cut short: ${size} of ${plan.sizes[path]} bytes came.`);
    }
    if (size !== plan.sizes[path]) throw trouble(path, "is damaged: the server sent something else in its place.");
  }

  // Fetches one of the big files, decoding it as it arrives.
  async function download(path, decode) {
    const response = await request(path, { priority: "low" });
    if (!embedded && origin !== "null" && navigator.serviceWorker?.controller === null) responses.set(path, response.clone());
    const [size, content] = await Promise.allSettled([measure(path, response.clone(), showProgress), decode(response)]);
    if (size.reason) throw size.reason;
    if (content.reason) throw trouble(path, `is damaged, or this browser cannot use it (${content.reason.message}).`);
    return content.value;
  }

  // Streaming needs the right media type, which older servers do not know. The slower way needs none.
  async function compile(response) {
    const typed = response.headers.get("Content-Type") === "application/wasm";
    return typed ? WebAssembly.compileStreaming(response) : WebAssembly.compile(await response.arrayBuffer());
  }

  async function inflate(response) {
    const plain = new Response(response.body.pipeThrough(new DecompressionStream("gzip")));
    return new Uint8Array(await plain.arrayBuffer());
  }

  // Browsers do not say why a module failed, so look at each script.
  async function blameScript(error) {
    for (const path of plan.scripts.all) {
      const response = await request(path);
      const type = response.headers.get("Content-Type") ?? "no type";
      if (!/(java|ecma)script/.test(type)) throw trouble(path, `was sent as ${type}, not as JavaScript.`);
      await measure(path, response);
    }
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
    await Promise.all([parsed, provideDatabase(), import(address(plan.scripts.interpreter))]);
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

  function hasRules(sheet) {
    try {
      return sheet.cssRules.length > 0;
    } catch {
      return true; // A sandboxed page may not look.
    }
  }

  // Without its styles the table has no size. An embed keeps the news until its reader has pressed Play.
  function checkStylesheet({ type, target }) {
    if (target.rel !== "stylesheet" || (type === "load" && hasRules(target.sheet))) return;
    unstyled = trouble(target.getAttribute("href"), "is missing, or was not sent as a stylesheet.").message;
    if (root.dataset.state) fail(unstyled);
  }

  function obstacle() {
    if (!plan) return "These are Table Twelve's sources, not the built site. In their folder, start it with ./run";
    if (location.protocol === "file:") {
      return "Browsers do not let a page opened from disk load Python. Serve this folder: python -m http.server";
    }
    if (typeof WebAssembly !== "object") return "This browser has no WebAssembly, or it is switched off.";
    if (typeof DecompressionStream !== "function") return "This browser is too old to run Python. Please update it.";
    return unstyled;
  }

  function start() {
    root.dataset.state = "loading";
    if (obstacle()) return fail(obstacle());
    addEventListener("error", (event) => failFrom(event.error ?? event.message));
    addEventListener("unhandledrejection", (event) => failFrom(event.reason));
    showProgress(0);
    const { wasm, library, app } = plan.downloads;
    const downloads = { wasm: download(wasm, compile), library: download(library, inflate), app: download(app, inflate) };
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

  // An embed waits for its reader. WordPress appends "#?secret=..." to the address, and no route expects that.
  async function awaitPlay() {
    const [, route = ""] = location.hash.split("#");
    const clean = `#${route.startsWith("/") ? route : "/plink"}`;
    if (clean !== location.hash) history.replaceState(null, "", location.href.split("#")[0] + clean);
    const [game] = /\w*/.exec(clean.slice(2).toLowerCase());
    root.dataset.game = `assets/pictures/${game}.svg` in (plan?.files ?? {}) ? game : "other";
    await parsed;
    const showWayOut = () => (byId("full-app").href = byId("full-address").value = address(`./${location.hash}`));
    showWayOut();
    new MutationObserver(showWayOut).observe(root, { attributeFilter: ["data-state"] });
    byId("full-address").onfocus = (event) => event.target.select();
    await new Promise((resolve) => (byId("play").onclick = resolve));
    byId("loading").hidden = false;
  }

  const tableTwelve = { plan, address, fail, handOver, inflate, databaseIsFake: false, installOffer: null };
  const observer = new MutationObserver(finishIfReady);
  globalThis.tableTwelve = tableTwelve;
  observer.observe(root, { attributeFilter: ["data-state"] });
  addEventListener("hashchange", showRoute);
  for (const kind of ["load", "error"]) document.addEventListener(kind, checkStylesheet, true);
  // The browser makes this offer once, usually before Python is there to hear it.
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    tableTwelve.installOffer = event;
  });
  parsed.then(holdManifest);
  if (embedded) awaitPlay().then(start);
  else start();
  showTheme();
  showRoute();
})();
