// Usage: node bundle.mjs NODE_MODULES. Writes the bundles into the current folder.
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { resolve } from "node:path";

const modules = process.argv[2];
const { buildSync } = createRequire(resolve(modules, "here"))("esbuild");

const bundle = (name, contents, options) =>
  buildSync({
    stdin: { contents, resolveDir: modules },
    outfile: resolve(name),
    bundle: true,
    minify: true,
    target: "es2022",
    define: { "process.env.NODE_ENV": '"production"' },
    ...options,
  });

bundle("qr-reader.js", 'export { prepareZXingModule, readBarcodes } from "zxing-wasm/reader"', { globalName: "zxing" });
bundle("workbox.js", 'export { PrecacheController } from "workbox-precaching"', { globalName: "workbox" });
bundle("fake-indexeddb.js", 'export * from "fake-indexeddb"', { format: "esm" });
bundle("patch.js", readFileSync(new URL("patch.mjs", import.meta.url), "utf8"), { format: "esm" });
// Only minified, not bundled. It keeps its names, because Pyodide recognises its errors and proxies by them.
const engine = readFileSync(resolve(modules, "pyodide/pyodide.asm.mjs"), "utf8");
bundle("pyodide.asm.js", engine, { bundle: false, keepNames: true, define: {} });
