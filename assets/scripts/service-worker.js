// Keeps one whole build for playing offline. The build puts Workbox, and BUILD (the version, and each file's SHA-256),
// above this text. A new build installs beside the running one and takes over only when the player says so.

const SCOPE = self.registration.scope;
// Sites may share an origin, and even other copies of this one, so the scope is part of the name.
const STORE = `table-twelve:files:${SCOPE}`;
// A language's files are kept only once it has been used here, so they have a store of their own.
const LANGUAGE_STORE = `table-twelve:languages:${SCOPE}`;
const LIVE_HEADER = "Table-Twelve-Live";
const INFLATED_HEADER = "Table-Twelve-Inflated"; // The loader looks for it.

const pathOf = (url) => url.split(/[?#]/)[0].slice(SCOPE.length) || "index.html";
const hasHash = (path) => /\.[0-9a-f]{12}[./]/.test(path);

// Pages are known by the version in them, not by their hash, since some hosts add to the HTML that they serve.
async function belongsToBuild(path, response) {
  if (!response.ok) return false;
  if (BUILD.pages.includes(path)) return (await response.clone().text()).includes(`"version":"${BUILD.version}"`);
  const hash = new Uint8Array(await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer()));
  return Array.from(hash, (byte) => byte.toString(16).padStart(2, "0")).join("") === (BUILD.files[path] ?? BUILD.languages[path]);
}

// The front page has two addresses. The browser's own cache holds it under the one that was visited.
async function visitedAddress(path) {
  const tabs = await self.clients.matchAll({ includeUncontrolled: true });
  const tab = tabs.find(({ url }) => url.startsWith(SCOPE) && pathOf(url) === path);
  return tab ? tab.url.split("#")[0] : SCOPE + path;
}

// Takes each file from the browser's own cache if it is there, and from the server if that copy is another build's.
// If the server's is wrong too, the whole installation fails and the running version stays.
const onlyThisBuild = {
  async requestWillFetch({ request, event }) {
    if (event.type !== "install") return request;
    return new Request(await visitedAddress(pathOf(request.url)), { cache: "force-cache" });
  },
  async fetchDidSucceed({ request, response, event }) {
    const path = pathOf(request.url);
    if (event.type !== "install" || (await belongsToBuild(path, response))) return response;
    const fresh = await fetch(request.url, { cache: "reload" });
    if (await belongsToBuild(path, fresh)) return fresh;
    throw new Error(`The server's ${path} is not part of version ${BUILD.version}`);
  },
};

const precache = new workbox.PrecacheController({ cacheName: STORE, plugins: [onlyThisBuild] });
precache.addToCacheList(Object.entries(BUILD.files).map(([url, hash]) => ({ url, revision: hasHash(url) ? null : hash })));

const languageOf = (path) => /^languages\/([^.]+)/.exec(path)?.[1];
const filesOf = (codes) => Object.keys(BUILD.languages).filter((path) => codes.includes(languageOf(path)));
const keptLanguageFiles = async () =>
  (await caches.has(LANGUAGE_STORE)) ? (await (await caches.open(LANGUAGE_STORE)).keys()).map(({ url }) => pathOf(url)) : [];

const kept = (path) =>
  languageOf(path) ? caches.match(SCOPE + path, { cacheName: LANGUAGE_STORE, ignoreVary: true }) : precache.matchPrecache(SCOPE + path);
const isLive = async () => (await kept("index.html"))?.headers.has(LIVE_HEADER);

// Under `./run`, a reload must show the latest edit, so pages come from the server for as long as it answers.
async function answer(request, path) {
  const copy = await kept(path);
  if (!copy) return fetchAndMend(request, path);
  return request.mode === "navigate" && copy.headers.has(LIVE_HEADER) ? fetch(request).catch(() => copy) : copy;
}

// Keeps a response if it is this build's, and says whether it did. The copy forgets any redirect, as a page's must.
async function keep(path, response) {
  if (!(await belongsToBuild(path, response))) return false;
  const store = await caches.open(languageOf(path) ? LANGUAGE_STORE : STORE);
  await store.put(precache.getCacheKeyForURL(SCOPE + path) ?? SCOPE + path, new Response(response.clone().body, response));
  return true;
}

async function fetchAndMend(request, path) {
  const response = await fetch(request);
  await keep(path, response).catch(() => {});
  return response;
}

async function missingLanguageFiles(codes) {
  const held = await keptLanguageFiles();
  return filesOf(codes).filter((path) => !held.includes(path));
}

async function missingFiles(language) {
  const keys = new Set((await (await caches.open(STORE)).keys()).map(({ url }) => url));
  const missing = Object.keys(BUILD.files).filter((path) => !keys.has(precache.getCacheKeyForURL(SCOPE + path)));
  return [...missing, ...(await missingLanguageFiles([language]))];
}

async function fetchAgain(path) {
  for (const cache of ["force-cache", "reload"]) if (await keep(path, await fetch(SCOPE + path, { cache }))) return;
}

// The wasm is sent compressed. Keeping it inflated saves every later start that work. The loader can use either form.
async function inflateWasm() {
  const copy = await kept(BUILD.wasm);
  if (!copy || copy.headers.has(INFLATED_HEADER)) return;
  const wasm = await new Response(copy.body.pipeThrough(new DecompressionStream("deflate"))).arrayBuffer();
  const headers = { "Content-Type": "application/wasm", [INFLATED_HEADER]: "yes" };
  await (await caches.open(STORE)).put(SCOPE + BUILD.wasm, new Response(wasm, { headers }));
}

// Files can leave the cache while the worker stays: another site on the origin may clear it, or a cleaning tool.
async function checkFiles(page, language) {
  const missing = await missingFiles(language);
  if (missing.length) page.postMessage({ files: "saving" });
  await Promise.allSettled(missing.map(fetchAgain));
  await inflateWasm().catch(() => {}); // If storage is full, the compressed copy stays.
  page.postMessage({ files: missing.length && (await missingFiles(language)).length ? "incomplete" : "whole" });
}

// An update brings the languages that the running version holds, or it does not install.
async function installLanguages() {
  const codes = (await keptLanguageFiles()).map(languageOf);
  await Promise.all((await missingLanguageFiles(codes)).map(fetchAgain));
  if ((await missingLanguageFiles(codes)).length) throw new Error(`A language is not part of version ${BUILD.version}`);
}

async function dropOldLanguageFiles() {
  for (const path of await keptLanguageFiles()) {
    if (!Object.hasOwn(BUILD.languages, path)) await (await caches.open(LANGUAGE_STORE)).delete(SCOPE + path);
  }
}

self.addEventListener("install", (event) => {
  event.waitUntil(precache.install(event).then(installLanguages).then(async () => (await isLive()) && void self.skipWaiting()));
});

self.addEventListener("activate", (event) => {
  event.waitUntil(precache.activate(event).then(dropOldLanguageFiles).then(() => self.clients.claim()));
});

self.addEventListener("fetch", (event) => {
  const { request } = event;
  const path = request.method === "GET" && request.url.startsWith(SCOPE) && pathOf(request.url);
  if (path && [BUILD.files, BUILD.languages].some((files) => Object.hasOwn(files, path))) event.respondWith(answer(request, path));
});

self.addEventListener("message", (event) => {
  if (event.data === "take over") self.skipWaiting();
  if (event.data === "check files") event.waitUntil(checkFiles(event.source));
  if (event.data?.checkFilesIn) event.waitUntil(checkFiles(event.source, event.data.checkFilesIn));
  if (event.data === "version") event.source.postMessage(BUILD.version);
});
