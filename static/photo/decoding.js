// Pictures to pixels and back. The browser knows a picture by its content, and turns it as its camera asks.

/** @typedef {{id: string, name: string, width: number, height: number, pixels: Uint8ClampedArray}} Pixels What Python reads. */

const [KEPT_SIDE, KEPT_QUALITY] = [2000, 0.8];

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

/** On white, as what is transparent would be printed. @param {CanvasImageSource} picture @param {number} width @param {number} height */
export function scaled(picture, width, height) {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  // In memory, and not on the graphics card, since the pixels are read back.
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
  Object.assign(context, { fillStyle: "#fff", imageSmoothingQuality: "high" });
  context.fillRect(0, 0, width, height);
  context.drawImage(picture, 0, 0, width, height);
  return canvas;
}

/** @param {Blob} file @param {number} width @param {number} height */
export async function decode(file, width, height) {
  const bitmap = await createImageBitmap(file);
  const canvas = scaled(bitmap, width, height);
  bitmap.close();
  return canvas;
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
  const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(jpeg), (char) => char.charCodeAt(0))]));
  return scaled(bitmap, bitmap.width, bitmap.height);
}
