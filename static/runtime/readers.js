// The readers of pictures and documents, and the languages but English, are no part of the offline copy.
// Each is kept from its first use on.
const FOLDER = new URL("../readers/", import.meta.url);
const SITE = new URL("../../", FOLDER).href;

/** Nothing without HTTPS, or with storage blocked. */
const open = async () => globalThis.caches?.open(`wordsquare-readers-${SITE}`).catch(() => undefined);

/** @param {string} name @param {(bytes: number) => void} onProgress */
export async function getReader(name, onProgress = () => {}) {
  const [url, cache] = [new URL(name, FOLDER), await open()];
  const kept = await cache?.match(url).catch(() => undefined);
  if (kept) return new Uint8Array(await kept.arrayBuffer());

  const response = await fetch(url);
  if (!response.ok) throw new Error(`${name} could not be downloaded`);
  let bytes = 0;
  const counter = new TransformStream({
    transform(chunk, controller) {
      bytes += chunk.length;
      onProgress(bytes);
      controller.enqueue(chunk);
    },
  });
  const data = new Uint8Array(await new Response(response.body?.pipeThrough(counter)).arrayBuffer());
  // An archive ends with its directory. A hotel's login page, or half a download, must not be kept.
  if (String(data.subarray(-22, -18)) !== "80,75,5,6") throw new Error(`${name} is not whole`);
  await cache?.put(url, new Response(data)).catch(() => {});
  return data;
}

/** Replaces the readers of an earlier version, so that what worked offline still does. */
export async function renewReaders() {
  const cache = await open();
  for (const { url } of (await cache?.keys()) ?? []) {
    if (url.startsWith(FOLDER.href)) continue;
    await getReader(url.slice(url.lastIndexOf("/") + 1));
    await cache?.delete(url);
  }
}
