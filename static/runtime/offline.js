// The service worker keeps one whole version of the site. A newer one waits until the user takes it, or leaves.
import { byId } from "../dom.js";
import { notify } from "../state/notices.js";
import { newWorker } from "./python.js";

export async function workOffline() {
  // Only now, because the browser's checks on a manifest would delay the first answer.
  byId("manifest").setAttribute("rel", "manifest");
  try {
    await register();
    await (await import("./readers.js")).renewReaders();
  } catch (error) {
    console.warn("The page will not work offline.", error); // as without HTTPS, or with cookies blocked
  }
}

async function register() {
  const { Workbox } = await import("workbox-window");
  const workbox = new Workbox("sw.js");
  if (!navigator.serviceWorker.controller)
    navigator.serviceWorker.addEventListener("controllerchange", warmUp, { once: true });
  workbox.addEventListener("waiting", () => {
    // In every tab, whichever one accepts: the old version's files are then gone.
    workbox.addEventListener("controlling", () => location.reload());
    notify("A new version of Wordsquare is ready.", { label: "Reload", run: () => workbox.messageSkipWaiting() });
  });
  await workbox.register();
}

/** Starts Python once from the new cache. The browser then keeps its machine code, and the next visit starts sooner. */
function warmUp() {
  const worker = newWorker();
  setTimeout(() => worker.terminate(), 10_000);
}
