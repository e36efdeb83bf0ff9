// Runs the Python package, one request at a time.
const NOT_STARTED = "Python could not be downloaded or started. Check the connection.";
/** Where to find the modules that a first answer does without. @type {Record<string, string>} */
const ARCHIVES = { charset_normalizer: "decoding.zip", justhtml: "decoding.zip" };
/** The same for pictures, documents and large searches. @type {Record<string, string>} */
const READERS = {
  "wordsquare.search.sieve": "sieve.zip",
  "wordsquare.pictures": "pictures.zip",
  numpy: "pictures.zip",
  "wordsquare.sources.pdf": "pdf.zip",
  "wordsquare.sources.office": "office.zip",
  xlrd: "sheets.zip",
};
const NO_READER = "The reader for this kind of file could not be downloaded. Check the connection.";
const NO_WORDS = "The words of this language could not be downloaded. Check the connection.";
const NO_REVIEW = "The words for the verdict and the message could not be downloaded. Check the connection.";
/** Every language but English comes as an archive, and is kept like a reader. */
const isLanguage = (/** @type {string | undefined} */ name) => /^words-(?!en\.)/.test(name ?? "");
const isReader = (/** @type {string | undefined} */ name) => Object.values(READERS).includes(name ?? "");

const here = (/** @type {string} */ name) => new URL(name, import.meta.url).href;

/** @param {string} name */
async function download(name) {
  const response = await fetch(here(name));
  if (!response.ok) throw new Error(`${name} could not be downloaded`);
  return new Uint8Array(await response.arrayBuffer());
}

/**
 * Compiles the interpreter while Pyodide's scripts are still on their way, and hands it over when Pyodide asks.
 * Pyodide would only log a failure here, and then wait for ever. The promise rejects instead.
 */
function compileEarly() {
  const [url, type, realFetch] = [here("pyodide.asm.wasm"), "application/wasm", fetch];
  const compiled = fetch(url).then((response) => {
    const isMislabelled = response.ok && response.headers.get("Content-Type") !== type;
    const headers = { "Content-Type": type };
    return WebAssembly.compileStreaming(isMislabelled ? new Response(response.body, { headers }) : response);
  });
  globalThis.fetch = async (asked, options) => (String(asked) === url ? new Response() : realFetch(asked, options));
  return new Promise((_, reject) => {
    compiled.catch(reject);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiled;
      // From here on the network is idle while Python starts.
      english = download("english.txt");
      english.catch(() => {});
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
  });
}

async function load() {
  // @ts-expect-error: it comes without types
  const runtime = import("pyodide/pyodide.asm.mjs");
  const { loadPyodide } = await import("pyodide");
  return loadPyodide({
    indexURL: here("."),
    stdLibURL: here("python.zip"),
    createPyodideModule: async (settings) => (await runtime).default(settings),
  });
}

/** @type {Promise<Uint8Array> | undefined} */
let english;

async function start() {
  const pyodide = /** @type {Awaited<ReturnType<typeof load>>} */ (await Promise.race([compileEarly(), load()]));
  return { pyodide, page: pyodide.pyimport("wordsquare.web").Bridge("/") };
}

const python = start();
/** @type {Set<string>} */
const installed = new Set();

/** @type {Map<string, Promise<Uint8Array>>} */
const underWay = new Map();

/** @param {string} name */
function fetchReader(name) {
  const onProgress = (/** @type {number} */ downloaded) => postMessage({ downloaded });
  return once(name, async () => {
    const archive = import("./readers.js").then(({ getReader }) => getReader(name, onProgress));
    return (await Promise.all([archive, name === "pictures.zip" && startConvolutions()]))[0];
  });
}

/** @type {object | undefined} */
let convolutions;

async function startConvolutions() {
  convolutions ??= await (await import("./convolutions.js")).start(here("."));
  (await python).pyodide.registerJsModule("convolutions", convolutions);
}

/** @param {string} name @param {(name: string) => Promise<Uint8Array>} get */
function once(name, get) {
  const data = underWay.get(name) ?? get(name);
  underWay.set(name, data);
  data.catch(() => underWay.delete(name));
  return data;
}

/** Fetches a file that the first answer does not need. @param {string} name */
async function install(name) {
  if (installed.has(name)) return;
  const isKept = isReader(name) || isLanguage(name);
  const fetched = isKept
    ? fetchReader(name.replace(".txt", ".zip"))
    : (name === "english.txt" && english) || once(name, download);
  const [data, { pyodide, page }] = await Promise.all([fetched, python]);
  if (isKept) {
    postMessage({ downloaded: undefined });
    if (isLanguage(name)) page.add_data(data);
    else page.add_reader(data);
  } else {
    pyodide.FS.writeFile(`/${name}`, data);
    if (name.endsWith(".zip")) page.add_archive(`/${name}`);
  }
  installed.add(name);
}

/** @param {{id: number, method: string, args: unknown[], needs?: string}} request */
async function answer({ id, method, args, needs }) {
  let stage = NOT_STARTED;
  try {
    const { page } = await python;
    postMessage({ isReady: true });
    let reply;
    do {
      stage = isReader(needs) ? NO_READER : needs?.startsWith("words-") ? NO_WORDS : NOT_STARTED;
      if (needs === "sieve.zip") {
        // It only makes a search faster, so offline the puzzle is solved without it.
        await install(needs).catch(() => {
          [method, args] = ["without_numpy", [method, ...args]];
        });
      } else if (needs) await install(needs);
      stage = "The solver crashed, perhaps for lack of memory.";
      // Parsed here, since the page copies a long report far faster than it would parse one.
      reply = JSON.parse(page.call(method, ...args));
      needs = reply.lacks?.endsWith(".txt") ? reply.lacks : (ARCHIVES[reply.lacks] ?? READERS[reply.lacks]);
      if (reply.lacks && (!needs || installed.has(needs))) throw new Error(`No module ${reply.lacks}`);
    } while (needs);
    if (reply.hasFiles) reply.result.files = page.files.toJs();
    postMessage({ id, ...reply });
  } catch (error) {
    console.error(error);
    postMessage({ id, fault: stage });
  }
}

/** Fetches data beside the queue, so that the next puzzle does not wait for it. @param {Parameters<typeof answer>[0]} request */
function stock({ id, args }) {
  Promise.all(args.map((name) => install(String(name)))).then(
    () => postMessage({ id }),
    () => postMessage({ id, error: NO_REVIEW }),
  );
}

let queue = Promise.resolve();

/** boot.js passes each message here. @param {Parameters<typeof answer>[0] | {ahead: string}} request */
export function receive(request) {
  if ("ahead" in request)
    fetchReader(request.ahead).then(
      () => receive({ id: 0, method: "load_reader", args: [] }),
      () => {},
    );
  else if (request.method === "stock") stock(request);
  else queue = queue.then(() => answer(request));
}
