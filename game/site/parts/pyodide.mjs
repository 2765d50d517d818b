// Usage: node pyodide.mjs PYODIDE SCRIPT [STDLIB]. Runs a script's main() in the browser's Python, so that bytecode
// and traced imports are exactly the browser's. The script sees the current folder as /job.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, script, stdLibURL] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
// Tracebacks keep their line numbers but not their columns, which are a large part of compressed bytecode.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
// Left to itself, Pyodide reads its folder off a stack trace, and loses any parentheses in the path.
const pyodide = await loadPyodide({ indexURL: folder, stdLibURL, env });
pyodide.mountNodeFS("/job", process.cwd());
try {
  pyodide.runPython(readFileSync(script, "utf8"));
  await pyodide.globals.get("main")();
} catch (error) {
  console.error(error.message);
  process.exit(1);
}
process.exit(0);
