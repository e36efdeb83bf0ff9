// Joins the page's modules into one file, and its styles into another. Fifty requests would delay Python's start.
import { build } from "esbuild";

/** The worker imports it too, so it stays a file of its own. */
const READERS = { path: "./runtime/readers.js", external: true };

const [source, output, sampleAnswer] = process.argv.slice(2);
await build({
  absWorkingDir: source,
  entryPoints: ["main.js", "main.css"],
  plugins: [{ name: "shared", setup: ({ onResolve }) => onResolve({ filter: /\/readers\.js$/ }, () => READERS) }],
  define: { BUILT_SAMPLE_ANSWER: sampleAnswer },
  outdir: output,
  bundle: true,
  format: "esm",
  charset: "utf8",
  minify: true,
  sourcemap: "linked",
  logLevel: "warning",
});
// These come with the first picture: Python's worker imports one, and the other is a worker itself.
await build({
  absWorkingDir: source,
  entryPoints: ["runtime/convolutions.js", "runtime/darkroom.js"],
  outdir: `${output}/runtime`,
  bundle: true,
  format: "esm",
  minify: true,
  logLevel: "warning",
});
