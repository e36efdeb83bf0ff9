// A worker that runs the peer and the site's own Python in turn, on the same puzzles.
const PYTHON = `
import wordsquare

def solve(rows, words):
    solution = wordsquare.solve(rows, words)
    solution.mask
    return sum([word.count for word in solution.words])
`;

function timed(work) {
  const started = performance.now();
  const matches = work();
  return [performance.now() - started, matches];
}

self.onmessage = async ({ data: { folder, runs } }) => {
  const { findMatches } = (await import("./peer.js")).default;
  const { loadPyodide } = await import(`${folder}pyodide.js`);
  const createPyodideModule = (await import(`${folder}pyodide.asm.js`)).default;
  const pyodide = await loadPyodide({ indexURL: folder, stdLibURL: `${folder}python.zip`, createPyodideModule });
  pyodide.runPython(PYTHON);
  const solve = pyodide.globals.get("solve");
  const results = {};
  for (const [name, [rows, words]] of Object.entries(await (await fetch("workloads.json")).json())) {
    const lists = [pyodide.toPy(rows), pyodide.toPy(words)];
    results[name] = Array.from({ length: runs }, () => [
      timed(() => findMatches(rows, words).length),
      timed(() => solve(...lists)),
    ]);
    for (const list of lists) list.destroy();
  }
  postMessage(results);
};
