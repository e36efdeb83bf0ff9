// The page's end of the worker. Python cannot be interrupted on a static host, so stopping it means a new worker.

/** Python or its download failed. Unlike bad input, this may pass on a second try. */
export class Fault extends Error {}
export class Interrupted extends Error {}
/** Python would not take the input, and says why. */
export class Refusal extends Error {}

/** @typedef {{id: number, method: string, args: unknown[], needs?: string}} Request */
/** @type {Map<number, {request: Request, resolve: (result: any) => void, reject: (error: Error) => void}>} */
const pending = new Map();
/** @type {Worker | undefined} */
let worker;
let lastId = 0;

export const python = {
  isReady: false,
  onReady: () => {},
  /** @type {(message: string) => void} */
  onFault: () => {},
  /** How much of a reader has come, while a call waits for it. @type {(bytes: number | undefined) => void} */
  onDownload: () => {},
  /** The dictionary that the worker was given, if any. @type {unknown} */
  dictionary: undefined,
};

/** From boot.js, which has the first one under way. @type {() => Worker} */
export const newWorker = Reflect.get(window, "newWorker");

function start() {
  if (worker) return worker;
  worker = newWorker();
  worker.onerror = () => fail(python.isReady ? "The solver crashed." : "Python could not be downloaded or started.");
  worker.onmessage = ({ data }) => {
    if (data.isReady) {
      if (python.isReady) return;
      python.isReady = true;
      python.onReady();
    } else if ("downloaded" in data) {
      python.onDownload(data.downloaded);
    } else if (data.fault) {
      fail(data.fault);
    } else {
      const call = pending.get(data.id);
      pending.delete(data.id);
      if ("error" in data) call?.reject(new Refusal(data.error, { cause: data.where }));
      else call?.resolve(data.result);
    }
  };
  return worker;
}

/**
 * Calls a method of wordsquare.web.Bridge.
 * @param {string} method @param {unknown[]} args @param {string} [needs] A file to fetch first.
 * @returns {Promise<any>}
 */
export function call(method, args = [], needs = undefined) {
  return new Promise((resolve, reject) => {
    const request = { id: ++lastId, method, args, needs };
    start().postMessage(request);
    pending.set(request.id, { request, resolve, reject });
  });
}

/** Gets the picture reader ready. No call waits for the download, and its failure is not reported. */
export function fetchReader() {
  start().postMessage({ ahead: "pictures.zip" });
}

/** Abandons the calls of these methods. Any others, such as reading a file, go to the next worker. @param {string[]} methods */
export function interrupt(methods) {
  if (![...pending.values()].some(({ request }) => methods.includes(request.method))) return;
  stop();
  for (const [id, { request, reject }] of pending) {
    if (methods.includes(request.method)) {
      pending.delete(id);
      reject(new Interrupted());
    } else {
      start().postMessage(request);
    }
  }
}

/** @param {string} message */
function fail(message) {
  stop();
  for (const { reject } of pending.values()) reject(new Fault(message));
  pending.clear();
  python.onFault(message);
}

function stop() {
  if (worker) worker.onerror = null; // ending one that is still loading counts as an error
  worker?.terminate();
  worker = undefined;
  python.isReady = false;
  python.dictionary = undefined;
}
