// Drawing on a canvas of the page, or of a worker.

/** In memory, and not on the graphics card, since the pixels are read back. @param {HTMLCanvasElement | OffscreenCanvas} canvas */
export const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));

/**
 * @template {HTMLCanvasElement | OffscreenCanvas} Canvas
 * @param {Canvas} canvas @param {CanvasImageSource} picture @param {string} ground What is put behind it.
 */
export function filled(canvas, picture, ground = "#fff") {
  const context = Object.assign(contextOf(canvas), { fillStyle: ground, imageSmoothingQuality: "high" });
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.drawImage(picture, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** @param {HTMLCanvasElement | OffscreenCanvas} canvas */
export const rgbaOf = (canvas) => contextOf(canvas).getImageData(0, 0, canvas.width, canvas.height).data;
