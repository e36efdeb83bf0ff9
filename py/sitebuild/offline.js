// Writes the service worker for the site in the given folder. It keeps the site in one versioned cache.
import { generateSW } from "workbox-build";

const site = process.argv[2];
const { warnings } = await generateSW({
  globDirectory: site,
  globPatterns: ["**/*"],
  globIgnores: ["**/*.map", "*/readers/*"], // static/runtime/readers.js keeps those that are used
  swDest: `${site}/sw.js`,
  cacheId: "wordsquare",
  clientsClaim: true,
  dontCacheBustURLsMatching: /^static-/,
  ignoreURLParametersMatching: [/.*/],
  inlineWorkboxRuntime: true,
  maximumFileSizeToCacheInBytes: 32 * 1024 * 1024,
  sourcemap: false,
});
if (warnings.length) throw new Error(warnings.join("\n"));
