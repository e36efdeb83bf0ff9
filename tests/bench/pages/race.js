// A worker that runs the peer and the site's own Python in turn, on one puzzle.
const PYTHON = `
import wordsquare, wordsquare.web.modules

def solve(rows, words):
    solution = wordsquare.solve(rows, words)
    solution.mask
    return sum([word.count for word in solution.words])

def add_numpy(archive):
    wordsquare.web.modules.add_reader(archive.to_bytes())
    import numpy
`;
/** The browser compiles what is used most a second time, for speed, and this gives it the time. */
const WARM_UP_MS = 2500;

async function timed(work) {
  const started = performance.now();
  const matches = await work();
  return [performance.now() - started, matches];
}

self.onmessage = async ({ data: { folder, name, runs } }) => {
  const { findMatches } = (await import("./peer.js")).default;
  const { loadPyodide } = await import(`${folder}pyodide.js`);
  const createPyodideModule = (await import(`${folder}pyodide.asm.js`)).default;
  const pyodide = await loadPyodide({ indexURL: folder, stdLibURL: `${folder}python.zip`, createPyodideModule });
  pyodide.runPython(PYTHON);
  const [rows, words] = (await (await fetch("workloads.json")).json())[name];
  const [python, lists] = [pyodide.globals.get("solve"), [pyodide.toPy(rows), pyodide.toPy(words)]];
  const solve = () => python(...lists);
  const addNumpy = async () =>
    pyodide.globals.get("add_numpy")(
      new Uint8Array(await (await fetch(`${folder}../readers/sieve.zip`)).arrayBuffer()),
    );

  async function race() {
    const results = [];
    for (const end = performance.now() + WARM_UP_MS; performance.now() < end;) findMatches(rows, words) && solve();
    while (results.length < runs)
      results.push([await timed(() => findMatches(rows, words).length), await timed(solve)]);
    return results;
  }

  // As in the page, NumPy comes only when the search asks for it.
  let needsNumpy = false;
  const first = await timed(async () => {
    try {
      return solve();
    } catch (error) {
      if (error.type !== "ModuleNotFoundError") throw error;
      needsNumpy = true;
      await addNumpy();
      return solve();
    }
  });
  const warm = await race();
  if (!needsNumpy) await addNumpy();
  postMessage({ first, needsNumpy, warm, withNumpy: needsNumpy ? warm : await race() });
};
