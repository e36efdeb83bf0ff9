// A share link is "#v1." and the puzzle's JSON, deflated, in base64url. A fragment is never sent to a server.
/** @import { Puzzle } from "../types.js" */
import { fromBase64, toBase64 } from "../dom.js";
import { asPuzzle } from "../state/puzzle.js";

const MOST_BYTES = 2 * 1024 * 1024;
const LONGEST_LINK = 1_000_000; // Firefox opens no longer one

/** @param {Puzzle} puzzle */
export async function linkTo({ grid, words, options }) {
  const json = new Blob([JSON.stringify({ grid, words, options })]);
  const packed = await new Response(json.stream().pipeThrough(new CompressionStream("deflate-raw"))).blob();
  const base64 = await toBase64(packed);
  if (json.size > MOST_BYTES || base64.length > LONGEST_LINK) {
    throw new Error("This puzzle is too large for a link. Send its files instead.");
  }
  const fragment = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
  return `${location.origin}${location.pathname}#v1.${fragment}`;
}

/** @param {string} fragment @returns {Promise<Puzzle | undefined>} Nothing, if it is not a share link. */
export async function puzzleIn(fragment) {
  // Whatever follows is the punctuation of the sentence that the link stood in.
  const [, version, base64] = fragment.match(/^#v(\d+)\.([\w-]*)/) ?? [];
  if (!version) return undefined;
  if (version !== "1") throw new Error("This link was made by a newer Wordsquare. Reload the page to update it.");
  let size = 0;
  const bounded = new TransformStream({
    transform(chunk, controller) {
      size += chunk.length;
      if (size > MOST_BYTES) controller.error();
      else controller.enqueue(chunk);
    },
  });
  try {
    const packed = fromBase64(base64.replaceAll("-", "+").replaceAll("_", "/"));
    // Each piece is unpacked whole before it is counted, so the pieces are small.
    let at = 0;
    const pieces = new ReadableStream({
      pull(controller) {
        if (at < packed.length) controller.enqueue(packed.slice(at, at + 4096));
        else controller.close();
        at += 4096;
      },
    });
    return asPuzzle(
      await new Response(pieces.pipeThrough(new DecompressionStream("deflate-raw")).pipeThrough(bounded)).json(),
    );
  } catch {
    const cause = size > MOST_BYTES ? "unpacks to more than 2 MiB, which is the limit" : "is damaged or was cut short";
    throw new Error(`This link ${cause}.`);
  }
}
