// Pictures to pixels and back. The browser knows a picture by its content, and turns it as its camera asks.
/** @import { Point } from "./types.js" */
import { filled } from "./canvas.js";
import { fromBase64, toBase64 } from "./dom.js";
import { Fault } from "./runtime/python.js";

/** @typedef {{id: string, name: string, width: number, height: number, pixels: Uint8ClampedArray}} Pixels What Python reads. */

/** @typedef {{bitmap: ImageBitmap, image: Pixels, jpeg: Promise<string>}} Picture Its JPEG is in base64. */

const THUMBNAIL = 96;
/** @type {Worker | undefined} */
let darkroom;

/**
 * Reads only as far as the size: a browser decodes a picture when it is drawn.
 * @param {Blob} file @returns {Promise<HTMLImageElement | undefined>} Nothing, if this browser sees no picture in it.
 */
export function asImage(file) {
  const image = Object.assign(new Image(), { alt: "", decoding: "async", draggable: false });
  image.src = URL.createObjectURL(file.slice()); // without the type that its name gave it
  return new Promise((resolve) => {
    image.onload = image.onerror = () => {
      URL.revokeObjectURL(image.src);
      resolve(image.naturalWidth ? image : undefined);
    };
  });
}

/**
 * @param {string} name @param {Blob | ImageBitmap} source @param {number[]} size
 * @param {(thumbnail: Uint8ClampedArray) => Promise<string>} groundFor Asked if some of the picture is transparent.
 * @returns {Promise<Picture>}
 */
export async function decode(name, source, [width, height], groundFor = async () => "#fff") {
  let [picture, jpeg] = develop({ source, width, height, ground: "transparent" });
  const { thumbnail } = (await picture) ?? {};
  if (thumbnail) [picture, jpeg] = develop({ source, width, height, ground: await groundFor(thumbnail) });
  const { bitmap, pixels } = (await picture) ?? {};
  if (!bitmap) throw new Error(`${name} is damaged, or too large for this browser.`);
  const image = { id: String(Math.random()), name, width, height, pixels };
  return { bitmap, image, jpeg: jpeg.then((file) => (file ? toBase64(file) : "")) };
}

/** @param {object} request @returns {Promise<any>[]} The picture, and its JPEG. */
function develop(request) {
  darkroom ??= new Worker(new URL("runtime/darkroom.js", import.meta.url), { type: "module" });
  const [worker, channels] = [darkroom, [new MessageChannel(), new MessageChannel()]];
  const [picture, jpeg] = channels.map(({ port1 }) => replyOn(port1));
  worker.postMessage(
    request,
    channels.map(({ port2 }) => port2),
  );
  const failure = new Promise((_, reject) => {
    const fail = () => {
      darkroom = undefined;
      reject(new Fault("The reader for pictures could not be downloaded. Check the connection."));
    };
    worker.addEventListener("error", fail);
    jpeg.then(() => worker.removeEventListener("error", fail));
  });
  return [Promise.race([picture, failure]), jpeg];
}

/** @param {MessagePort} port */
const replyOn = (port) =>
  new Promise((resolve) => {
    port.onmessage = ({ data }) => resolve(data);
  }).finally(() => port.close());

/** @param {string} jpeg */
export const fromJpeg = (jpeg) => createImageBitmap(new Blob([fromBase64(jpeg)]));

/** @param {CanvasImageSource} picture @param {number} width @param {number} height */
export const scaled = (picture, width, height) =>
  filled(Object.assign(document.createElement("canvas"), { width, height }), picture);

/** The part of a kept picture that holds its grid, small. @param {string} jpeg @param {Point[][]} corners */
export async function thumbnail(jpeg, corners) {
  const bitmap = await fromJpeg(jpeg);
  const [[left, width], [top, height]] = [bitmap.width, bitmap.height].map((side, axis) => {
    const all = corners.flat().map((point) => point[axis] * side);
    return [Math.min(...all), Math.max(...all) - Math.min(...all)];
  });
  return scaled(await createImageBitmap(bitmap, left, top, width, height), THUMBNAIL, THUMBNAIL);
}
