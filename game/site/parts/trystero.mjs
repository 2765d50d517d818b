// Usage: node trystero.mjs NODE_MODULES. Writes trystero.js, with only the Nostr strategy, into the current folder.
//
// Trystero keeps its sockets, their back-off and idle connections for as long as its module lives, and cannot be told to
// let go. So the file is one function: each call gives a fresh copy, whose `stop` ends all that it has opened.
import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const modules = process.argv[2];
const { buildSync } = createRequire(resolve(modules, "here"))("esbuild");

const { outputFiles } = buildSync({
  stdin: { contents: 'export { getRelaySockets, joinRoom, selfId } from "@trystero-p2p/nostr"', resolveDir: modules },
  bundle: true,
  minify: true,
  target: "es2022",
  globalName: "trystero",
  write: false,
});

writeFileSync(
  "trystero.js",
  `(function () {
"use strict";
const opened = new Set();
let stopped = false;
const keep = (connection) => (opened.add(connection), connection);
function WebSocket(url) {
  if (stopped) return {};
  const socket = keep(new globalThis.WebSocket(url));
  socket.addEventListener("close", () => opened.delete(socket));
  return socket;
}
function RTCPeerConnection(config) {
  return keep(new globalThis.RTCPeerConnection(config));
}
function stop() {
  stopped = true;
  opened.forEach((connection) => connection.close());
  opened.clear();
}
${outputFiles[0].text}return { ...trystero, stop };
})
`,
);
