// Runs runtime.py inside Pyodide, because compiled modules only suit the Python that compiled them.
import { loadPyodide } from "pyodide";

const [build, wordsquare, charsetNormalizer, wheels, output] = process.argv.slice(2);
const pyodide = await loadPyodide({
  env: { PYTHONDONTWRITEBYTECODE: "1", PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" },
});
pyodide.mountNodeFS("/source/wordsquare", wordsquare);
pyodide.mountNodeFS("/source/charset_normalizer", charsetNormalizer);
pyodide.mountNodeFS("/wheels", wheels);
pyodide.mountNodeFS("/output", output);
pyodide.mountNodeFS("/build", build);
pyodide.runPython(pyodide.FS.readFile("/build/runtime.py", { encoding: "utf8" }));
