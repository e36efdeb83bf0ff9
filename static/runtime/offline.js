// The service worker keeps one whole version of the site. A newer one waits until the user takes it, or leaves.
import { byId } from "../dom.js";
import { toast } from "../toast.js";
import { newWorker } from "./python.js";

export async function workOffline() {
  // Only now, because the browser's checks on a manifest would delay the first answer.
  byId("manifest").setAttribute("rel", "manifest");
  const { serviceWorker } = navigator;
  if (!serviceWorker?.controller) serviceWorker?.addEventListener("controllerchange", warmUp, { once: true });
  const registration = await serviceWorker?.register("sw.js").catch(() => undefined);
  if (!registration) return;
  const offer = () => {
    if (!serviceWorker.controller || !registration.waiting) return;
    serviceWorker.addEventListener("controllerchange", () => location.reload());
    const run = () => registration.waiting?.postMessage({ type: "SKIP_WAITING" });
    toast("A new version of Wordsquare is ready.", { label: "Reload", run });
  };
  const watch = () => registration.installing?.addEventListener("statechange", offer);
  registration.addEventListener("updatefound", watch);
  watch();
  offer();
}

/** Starts Python once from the new cache. The browser then keeps its machine code, and the next visit starts sooner. */
function warmUp() {
  const worker = newWorker();
  setTimeout(() => worker.terminate(), 10_000);
}
