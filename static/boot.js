// A classic script, so that it runs even where modules cannot: from file://, or after a failed download.
(() => {
  const root = document.documentElement;
  const fields = () => [...document.querySelectorAll("textarea")];

  /** @param {string} message @param {boolean} canRetry */
  function fail(message, canRetry) {
    if (document.readyState === "loading") return addEventListener("DOMContentLoaded", () => fail(message, canRetry));
    root.dataset.state = "error";
    const alert = Object.assign(document.createElement("p"), { textContent: message });
    alert.setAttribute("role", "alert");
    const retry = Object.assign(document.createElement("button"), { textContent: "Try again", onclick: reload });
    document.getElementById("broken")?.replaceChildren(alert, ...(canRetry ? [retry] : []));
  }

  // A failed module is only run again by a new page. What was typed meanwhile rides along in the history entry.
  function reload() {
    history.replaceState({ ...history.state, typed: fields().map((field) => field.value) }, "");
    location.reload();
  }

  // This comes once the page is parsed, and before its modules run.
  document.addEventListener("readystatechange", () => {
    const { typed, ...rest } = history.state ?? {};
    if (!typed) return;
    for (const [at, field] of fields().entries()) field.value = typed[at];
    history.replaceState(rest, "");
  });

  function reportFailedStart() {
    const explain = (/** @type {unknown} */ error) => `The page could not start. ${error}`;
    let hasStarted = false;
    let fatal = "";
    const isStarting = () => !hasStarted && root.dataset.state === "loading";
    const onError = (/** @type {ErrorEvent} */ { target, error }) => {
      if (target instanceof HTMLScriptElement) fatal = "Part of the page could not be downloaded.";
      else if (error && isStarting()) fatal = explain(error);
      else return;
      fail(fatal, true);
    };
    addEventListener("error", onError, true);
    // The page may get over one of these, and its answer then replaces the message.
    addEventListener("unhandledrejection", ({ reason }) => isStarting() && fail(explain(reason), true));
    // The modules that did start go on, but a page that is half connected must not pass for a whole one.
    new MutationObserver(() => {
      if (!fatal && root.dataset.state === "solved") document.getElementById("broken")?.replaceChildren();
      hasStarted ||= root.dataset.state === "solved";
      if (fatal && root.dataset.state !== "error") fail(fatal, true);
    }).observe(root, { attributeFilter: ["data-state"] });
  }

  /** Python takes longest to start, so it starts first. The first call of `newWorker` takes that worker over. */
  function startPython() {
    const script = new URL("runtime/worker.js", /** @type {HTMLScriptElement} */ (document.currentScript).src);
    // A worker from a blob inherits the page's Content-Security-Policy. One from a file would need a header.
    // The import is dynamic because Firefox takes a static one past the service worker, which fails offline.
    const source = `const loaded = import(${JSON.stringify(script)});
      onmessage = ({ data }) => loaded.then(({ receive }) => receive(data)).catch(reportError);`;
    const url = URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const start = () => new Worker(url, { type: "module" });
    const spare = [start()];
    spare[0].onerror = () => spare.pop()?.terminate();
    Reflect.set(window, "newWorker", () => spare.pop() ?? start());
  }

  /** A paste outside the fields waits here until the page's script takes it. */
  function holdPastes() {
    /** @type {object[]} */
    const held = [];
    const hold = (/** @type {ClipboardEvent} */ { target, clipboardData: data }) => {
      if (!data || (target instanceof HTMLTextAreaElement && !data.files.length)) return;
      held.push({ files: [...data.files], plain: data.getData("text/plain"), markup: data.getData("text/html") });
    };
    addEventListener("paste", hold);
    Reflect.set(window, "takeEarlyPastes", () => {
      removeEventListener("paste", hold);
      return held;
    });
  }

  if (location.protocol === "file:") {
    const advice = 'Run "python build.py serve", or "python -m http.server" in dist, and open the address it prints.';
    fail(`A browser cannot start Python from a file, so this page has to be served. ${advice}`, false);
  } else {
    reportFailedStart();
    startPython();
    holdPastes();
  }
})();
