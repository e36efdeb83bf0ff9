// A classic script, so that it runs even where modules cannot: from file://, or after a failed download.
(() => {
  /** @param {string} message @param {boolean} canRetry */
  function fail(message, canRetry) {
    const show = () => {
      document.documentElement.dataset.state = "error";
      document.getElementById("status")?.replaceChildren();
      document.getElementById("problem")?.removeAttribute("hidden");
      document.getElementById("error")?.replaceChildren(message);
      document.getElementById("retry")?.toggleAttribute("hidden", !canRetry);
      document.getElementById("retry")?.addEventListener("click", reload);
    };
    if (document.readyState === "loading") addEventListener("DOMContentLoaded", show);
    else show();
  }

  const fields = () => [...document.querySelectorAll("textarea")];

  // A failed module is only fetched again by a new page. What was typed meanwhile rides along in the history entry.
  function reload() {
    history.replaceState({ typed: fields().map((field) => field.value) }, "");
    location.reload();
  }

  addEventListener("DOMContentLoaded", () => {
    const typed = history.state?.typed;
    if (!typed) return;
    for (const [at, field] of fields().entries()) field.value = typed[at];
    history.replaceState(null, "");
  });

  if (location.protocol === "file:") {
    const advice = 'Run "python build.py serve", or "python -m http.server" in dist, and open the address it prints.';
    fail(`A browser cannot start Python from a file, so this page has to be served. ${advice}`, false);
    return;
  }
  // Python takes longest to start, so it starts first. python.js takes this worker over.
  const source = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  const early = new Worker(new URL("runtime/worker.js", source), { type: "module" });
  Reflect.set(window, "earlyWorker", early);
  early.onerror = () => Reflect.deleteProperty(window, "earlyWorker");
  addEventListener(
    "error",
    ({ target }) => {
      if (target instanceof HTMLScriptElement) fail("Part of the page could not be downloaded.", true);
    },
    true,
  );
})();
