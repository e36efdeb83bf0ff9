// Times the next file that is chosen. It knows only the worker's messages, and `data-state` on the root element.
window.timePicture = () => {
  const root = document.documentElement;
  const afterPaint = () =>
    new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));
  const post = Worker.prototype.postMessage;
  const methods = new Map();
  let [started, hasGrid, board, whole, quiet] = [0, false];

  window.timing = new Promise((resolve) => {
    // The board is the answer that follows the grid. The list may reopen the work, so the end is the last one.
    const onReply = ({ data }) => {
      if (hasGrid && methods.get(data.id)?.startsWith("solve")) board ??= afterPaint();
      hasGrid ||= methods.get(data.id) === "scan_grid";
      methods.delete(data.id);
    };
    Worker.prototype.postMessage = function (request, ...rest) {
      methods.set(request.id, request.method);
      this.addEventListener("message", onReply);
      post.call(this, request, ...rest);
    };
    const finish = async () => {
      if ([...methods.values()].some((method) => method?.startsWith("scan"))) {
        quiet = setTimeout(finish, 300);
        return;
      }
      Worker.prototype.postMessage = post;
      observer.disconnect();
      resolve([(await (board ?? whole)) - started, (await whole) - started]);
    };
    const observer = new MutationObserver(() => {
      clearTimeout(quiet);
      if (!started || !["solved", "error"].includes(root.dataset.state)) return;
      whole = afterPaint();
      quiet = setTimeout(finish, 300);
    });
    observer.observe(root, { attributeFilter: ["data-state"] });
    const onChange = () => {
      started = performance.now();
    };
    addEventListener("change", onChange, { once: true, capture: true });
  });
};
