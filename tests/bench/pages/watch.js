// Stopwatches that are added to the real page.
const afterPaint = () =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(() => resolve(performance.now()))));

/** When the page has painted a change that makes the test true. */
window.painted = (test) =>
  new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!test()) return;
      observer.disconnect();
      resolve(afterPaint());
    });
    observer.observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
  });

window.isSettled = () => ["solved", "error"].includes(document.documentElement.dataset.state);

/** The second name is that of the last release, which is timed too. */
window.hasBoard = () => !document.querySelector("#answer.outdated, #board-and-lists.outdated");

window.paste = (grid, words) => {
  for (const [id, text] of Object.entries({ words, grid })) {
    document.getElementById(id).value = text;
    document.getElementById(id).dispatchEvent(new Event("input", { bubbles: true }));
  }
};

/** Times the next key press: until the next frame, until the board is painted, and until all is. */
window.timeKey = () =>
  new Promise((resolve) => {
    const onKey = async ({ timeStamp }) => {
      const ends = [afterPaint(), window.painted(window.hasBoard), window.painted(window.isSettled)];
      resolve((await Promise.all(ends)).map((end) => end - timeStamp));
    };
    addEventListener("keydown", onKey, { once: true, capture: true });
  });

/** The longest that the page has been unable to answer, since this was last called. */
let longest = 0;
new PerformanceObserver((list) => {
  longest = Math.max(longest, ...list.getEntries().map(({ duration }) => duration));
}).observe({ type: "long-animation-frame" });
window.longestFreeze = () => {
  const result = longest;
  longest = 0;
  return result;
};

/** Times the next file that is chosen: until its board is painted, and until all is. */
window.timeFile = () => {
  window.timing = new Promise((resolve) => {
    const onChange = async () => {
      const [started, grid] = [performance.now(), document.getElementById("grid")];
      const before = grid.value;
      const isRead = () => grid.value !== before && !document.querySelector("#stage:not([hidden])");
      const hasFailed = () => document.documentElement.dataset.state === "error";
      const ends = [
        window.painted(() => hasFailed() || (isRead() && window.hasBoard())),
        window.painted(() => hasFailed() || (isRead() && window.isSettled())),
      ];
      resolve([...(await Promise.all(ends)).map((end) => end - started), hasFailed()]);
    };
    addEventListener("change", onChange, { once: true, capture: true });
  });
};
