// Pictures to pixels and back. The browser knows a picture by its content, and turns it as its camera asks.
/** @import { Point } from "./types.js" */
import { fromBase64 } from "./dom.js";

/** @typedef {{id: string, name: string, width: number, height: number, pixels: Uint8ClampedArray}} Pixels What Python reads. */

const [KEPT_SIDE, KEPT_QUALITY] = [2000, 0.8];
const [THUMBNAIL, JPEG_START] = [96, 0xff];

/**
 * Reads only as far as the size: a browser decodes a picture when it is drawn.
 * @param {Blob} file @returns {Promise<HTMLImageElement | undefined>} Nothing, if this browser sees no picture in it.
 */
export function asImage(file) {
  const image = new Image();
  image.src = URL.createObjectURL(file.slice()); // without the type that its name gave it
  return new Promise((resolve) => {
    image.onload = image.onerror = () => {
      URL.revokeObjectURL(image.src);
      resolve(image.naturalWidth ? image : undefined);
    };
  });
}

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) => /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {CanvasImageSource} picture @param {number} width @param {number} height @param {string} ground What is put behind it. */
export function scaled(picture, width, height, ground = "#fff") {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // In memory, and not on the graphics card, since the pixels are read back.
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  Object.assign(context, { fillStyle: ground, imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  return canvas;
}

/**
 * @param {Blob} file @param {number} width @param {number} height
 * @param {(thumbnail: Uint8ClampedArray) => Promise<string>} groundFor Asked if some of the picture is transparent.
 */
export async function decode(file, width, height, groundFor) {
  const bitmap = await createImageBitmap(file);
  const canvas = scaled(bitmap, width, height, "transparent");
  bitmap.close();
  const [first] = new Uint8Array(await file.slice(0, 1).arrayBuffer());
  if (first === JPEG_START) return canvas; // which is never transparent
  const { pixels } = pixelsOf("", scaled(canvas, THUMBNAIL, THUMBNAIL, "transparent"));
  const isOpaque = pixels.every((value, at) => at % 4 < 3 || value === 255);
  return isOpaque ? canvas : scaled(canvas, width, height, await groundFor(pixels));
}

/** @param {string} name @param {HTMLCanvasElement} canvas @returns {Pixels} */
export function pixelsOf(name, canvas) {
  const { width, height, data } = contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height);
  return { id: String(Math.random()), name, width, height, pixels: data };
}

/** In base64. It is made from pixels alone, so it says nothing of where it was taken. @param {HTMLCanvasElement} canvas */
export function toJpeg(canvas) {
  const scale = KEPT_SIDE / Math.max(canvas.width, canvas.height);
  const small = scale < 1 ? scaled(canvas, Math.ceil(canvas.width * scale), Math.ceil(canvas.height * scale)) : canvas;
  return small.toDataURL("image/jpeg", KEPT_QUALITY).split(",")[1];
}

/** @param {string} jpeg */
export async function fromJpeg(jpeg) {
  const bitmap = await createImageBitmap(new Blob([fromBase64(jpeg)]));
  return scaled(bitmap, bitmap.width, bitmap.height);
}

/** The part of a kept picture that holds its grid, small. @param {string} jpeg @param {Point[][]} corners */
export async function thumbnail(jpeg, corners) {
  const bitmap = await createImageBitmap(new Blob([fromBase64(jpeg)]));
  const [[left, width], [top, height]] = [bitmap.width, bitmap.height].map((side, axis) => {
    const all = corners.flat().map((point) => point[axis] * side);
    return [Math.min(...all), Math.max(...all) - Math.min(...all)];
  });
  return scaled(await createImageBitmap(bitmap, left, top, width, height), THUMBNAIL, THUMBNAIL);
}
