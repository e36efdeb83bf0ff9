// The page's end of the worker. Python cannot be interrupted on a static host, so stopping it means a new worker.

/** Python or a download failed. Unlike bad input, this may pass on a second try. */
export class Fault extends Error {}
export class Interrupted extends Error {}
/** Python would not take the input, and says why. */
export class Refusal extends Error {}

/** About what a new worker costs: unwanted work that ends sooner is better waited for. */
const PATIENCE_MS = 600;

/** @typedef {{request: {id: number, method: string, args: any[]}, signal?: AbortSignal, resolve: (result: any) => void, reject: (error: Error) => void}} Call */
/** @type {Map<number, Call>} */
const pending = new Map();
/** @type {Worker | undefined} */
let worker;
let [lastId, running] = [0, 0];
/** The pixels that the worker has. They are not sent twice in a row, since copying them holds up the page. */
let sent = new WeakRef({});

export const python = {
  /** @type {(isReady: boolean) => void} */
  onReady: () => {},
  /** For a failure that no call was waiting to hear of. @type {(message: string) => void} */
  onCrash: () => {},
  /** How much of a reader has come. @type {(bytes: number | undefined) => void} */
  onDownload: () => {},
};

/** From boot.js, which has the first one under way. @type {() => Worker} */
export const newWorker = Reflect.get(window, "newWorker");

function start() {
  if (worker) return worker;
  let isReady = false;
  worker = newWorker();
  worker.onerror = () => fail(isReady ? "The solver crashed." : "Python could not be downloaded or started.");
  worker.onmessage = ({ data }) => {
    if ("running" in data) {
      running = data.running;
      if (running && !isReady) python.onReady(true);
      isReady = true;
      if (pending.get(running)?.signal?.aborted) setTimeout(interrupt, PATIENCE_MS, running);
    } else if ("downloaded" in data) {
      python.onDownload(data.downloaded);
    } else if (data.crash) {
      fail(data.crash);
    } else {
      const call = pending.get(data.id);
      pending.delete(data.id);
      if (call?.signal?.aborted) call.reject(new Interrupted());
      else if (data.fault) call?.reject(new Fault(data.fault));
      else if ("error" in data) call?.reject(new Refusal(data.error, { cause: data.where }));
      else call?.resolve(data.result);
    }
  };
  return worker;
}

/**
 * Calls a method of wordsquare.web.Bridge. One that is aborted is rejected once the worker is rid of it.
 * @param {string} method @param {unknown[]} args @param {AbortSignal} [signal] @returns {Promise<any>}
 */
export function call(method, args = [], signal = undefined) {
  const request = { id: ++lastId, method, args };
  const abandon = () => {
    worker?.postMessage({ abandoned: request.id });
    setTimeout(interrupt, PATIENCE_MS, request.id);
  };
  signal?.addEventListener("abort", abandon);
  return new Promise((resolve, reject) => {
    if (signal?.aborted) throw new Interrupted();
    send(request);
    pending.set(request.id, { request, signal, resolve, reject });
  }).finally(() => signal?.removeEventListener("abort", abandon));
}

/** @param {Call["request"]} request */
function send(request) {
  const { pixels } = request.args.find((one) => one?.pixels) ?? {};
  const isKnown = pixels && pixels === sent.deref();
  const args = request.args.map((one) => (isKnown && one?.pixels ? { ...one, pixels: "as before" } : one));
  start().postMessage({ ...request, args });
  if (pixels) sent = new WeakRef(pixels);
}

/** Gets the picture reader ready. No call waits for the download, and its failure is not reported. */
export function fetchReader() {
  start().postMessage({ ahead: "pictures.zip" });
}

/** Ends the worker if it is still busy with this call. The calls that are still wanted go to the next. @param {number} id */
function interrupt(id) {
  if (running !== id || !pending.has(id)) return;
  stop();
  for (const [id, { request, signal, reject }] of pending) {
    if (signal?.aborted) {
      pending.delete(id);
      reject(new Interrupted());
    } else {
      send(request);
    }
  }
}

/** @param {string} message */
function fail(message) {
  stop();
  if (!pending.size) python.onCrash(message);
  for (const { reject } of pending.values()) reject(new Fault(message));
  pending.clear();
}

function stop() {
  if (worker) worker.onerror = null; // ending one that is still loading counts as an error
  worker?.terminate();
  [worker, running, sent] = [undefined, 0, new WeakRef({})];
  python.onReady(false);
  python.onDownload(undefined);
}
