// Runs the Python package, one request at a time.
import { loadPyodide } from "pyodide";
// @ts-expect-error: it comes without types
import createPyodideModule from "pyodide/pyodide.asm.mjs";

const here = (/** @type {string} */ name) => new URL(name, import.meta.url).href;

/** @param {string} name */
async function download(name) {
  const response = await fetch(here(name));
  if (!response.ok) throw new Error(`${name} could not be downloaded`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Pyodide only logs a failure of its .wasm and then waits for ever, so its one call to the browser is watched. */
function wasmFailure() {
  return new Promise((_, reject) => {
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = async (source, imports) => {
      try {
        let response = await source;
        if (response.ok && response.headers.get("Content-Type") !== "application/wasm") {
          response = new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
        }
        return await instantiate(response, imports);
      } catch (error) {
        reject(error);
        throw error;
      }
    };
  });
}

async function start() {
  const failure = wasmFailure();
  const loading = loadPyodide({
    indexURL: here("."),
    stdLibURL: here("python.zip"),
    createPyodideModule,
  });
  const pyodide = /** @type {Awaited<typeof loading>} */ (await Promise.race([loading, failure]));
  const page = pyodide.pyimport("wordsquare.web").Page("/english.txt");
  postMessage({ isReady: true });
  return { files: pyodide.FS, page };
}

const python = start();
/** @type {Set<string>} */
const installed = new Set();

/** Fetches a file that the first answer does not need. @param {string} name */
async function install(name) {
  if (installed.has(name)) return;
  const [data, { files, page }] = await Promise.all([download(name), python]);
  files.writeFile(`/${name}`, data);
  if (name.endsWith(".zip")) page.add_modules(`/${name}`);
  installed.add(name);
}

/** @param {{id: number, method: string, args: unknown[], needs?: string}} request */
async function answer({ id, method, args, needs }) {
  let stage = "Python could not be downloaded or started. Check the connection.";
  try {
    const { page } = await python;
    if (needs) await install(needs);
    stage = "The solver crashed, perhaps for lack of memory.";
    postMessage({ id, json: page.call(method, ...args) });
  } catch (error) {
    console.error(error);
    postMessage({ id, fault: stage });
  }
}

let queue = Promise.resolve();
addEventListener("message", ({ data }) => {
  queue = queue.then(() => answer(data));
});
