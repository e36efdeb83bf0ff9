// Runs the Python package. A call that lacks a file waits for it without holding up the others.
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
const FOR_THE_REPORT = ["english.txt", "profiles.txt"];
const NO_READER = "The reader for this kind of file could not be downloaded. Check the connection.";
const NO_WORDS = "The language's words could not be downloaded. Check the connection.";
const CRASHED = "The solver crashed, perhaps for lack of memory.";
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

/** Pyodide would only log a failure to load its interpreter, and then wait for ever. This promise rejects instead. */
function failureToLoad() {
  const instantiate = WebAssembly.instantiateStreaming;
  return new Promise((_, reject) => {
    WebAssembly.instantiateStreaming = (source, imports) => {
      WebAssembly.instantiateStreaming = instantiate;
      const made = instantiate(Promise.resolve(source).then(labelled), imports);
      // From then on the network is idle while Python starts.
      made.then(() => FOR_THE_REPORT.map((name) => once(name, download)), reject);
      return made;
    };
  });
}

/** Some servers do not know WebAssembly's type. @param {Response} response */
function labelled(response) {
  const headers = { "Content-Type": "application/wasm" };
  const isMislabelled = response.ok && response.headers.get("Content-Type") !== headers["Content-Type"];
  return isMislabelled ? new Response(response.body, { headers }) : response;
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

async function start() {
  const pyodide = /** @type {Awaited<ReturnType<typeof load>>} */ (await Promise.race([failureToLoad(), load()]));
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
    archive.finally(() => postMessage({ downloaded: undefined })).catch(() => {});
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
  const fetched = isKept ? fetchReader(name.replace(".txt", ".zip")) : once(name, download);
  const [data, { pyodide, page }] = await Promise.all([fetched, python]);
  if (installed.has(name)) return;
  if (isKept) {
    if (isLanguage(name)) page.add_data(data);
    else page.add_reader(data);
  } else {
    pyodide.FS.writeFile(`/${name}`, data);
    if (name.endsWith(".zip")) page.add_archive(`/${name}`);
  }
  installed.add(name);
}

/** @type {Uint8ClampedArray | undefined} */
let lastPixels;

/** The calls that are not yet answered, and are still wanted. @type {Set<number>} */
const open = new Set();

/** @param {{id: number, method: string, args: any[]}} request */
async function answer({ id, method, args }) {
  const { page } = await python;
  while (open.has(id)) {
    postMessage({ running: id });
    // Parsed here, since the page copies a long report far faster than it would parse one.
    const { lacks, hasFiles, ...reply } = JSON.parse(page.call(method, ...args));
    if (hasFiles) reply.result.files = page.files.toJs();
    if (!lacks) return reply;
    postMessage({ running: 0 });
    const name = lacks.endsWith(".txt") ? lacks : (ARCHIVES[lacks] ?? READERS[lacks]);
    if (!name || installed.has(name)) throw new Error(`No module ${lacks}`);
    try {
      await install(name);
    } catch {
      if (name !== "sieve.zip") return { fault: name.endsWith(".txt") ? NO_WORDS : NO_READER };
      // It only makes a search faster, so offline the puzzle is solved without it.
      [method, args] = ["without_numpy", [method, ...args]];
    }
  }
}

/** boot.js passes each message here. @param {Parameters<typeof answer>[0] | {ahead: string} | {abandoned: number}} request */
export async function receive(request) {
  if ("abandoned" in request) {
    if (open.delete(request.abandoned)) postMessage({ id: request.abandoned });
  } else if ("ahead" in request) {
    await install(request.ahead).then(
      () => receive({ id: -1, method: "load_reader", args: [] }),
      () => {},
    );
  } else {
    for (const image of request.args.filter((one) => one?.pixels)) {
      if (image.pixels === "as before") image.pixels = lastPixels;
      lastPixels = image.pixels;
    }
    open.add(request.id);
    try {
      const reply = await answer(request);
      if (reply && open.delete(request.id)) postMessage({ id: request.id, ...reply });
    } catch (error) {
      console.error(error);
      postMessage({
        crash: await python.then(
          () => CRASHED,
          () => NOT_STARTED,
        ),
      });
    }
  }
}
