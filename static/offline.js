// The service worker keeps one whole version of the site. A newer one waits until the user takes it, or leaves.
import { toast } from "./toast.js";

export async function workOffline() {
  const { serviceWorker } = navigator;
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
