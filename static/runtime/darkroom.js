// A worker that decodes, scales and encodes pictures. On a phone each of these would freeze the page for too long.
import { filled, rgbaOf } from "../canvas.js";

const [KEPT_SIDE, KEPT_QUALITY, THUMBNAIL] = [2000, 0.8, 96];

/** The picture goes to the first port, and the JPEG to keep follows on the second. A failure is nothing on both. */
self.onmessage = async ({ data: { source, width, height, ground }, ports: [forPicture, forJpeg] }) => {
  try {
    const whole = await createImageBitmap(source);
    const canvas = filled(new OffscreenCanvas(width, height), whole, ground);
    whole.close();
    const [pixels, bitmap] = [rgbaOf(canvas), await createImageBitmap(canvas)];
    const thumbnail = isOpaque(pixels) ? undefined : rgbaOf(scaled(canvas, THUMBNAIL, THUMBNAIL));
    forPicture.postMessage({ bitmap, pixels, thumbnail }, [bitmap, pixels.buffer]);
    forJpeg.postMessage(thumbnail ? undefined : await jpegOf(canvas));
  } catch {
    for (const port of [forPicture, forJpeg]) port.postMessage(undefined);
  }
};

/** @param {OffscreenCanvas} canvas @param {number} width @param {number} height */
const scaled = (canvas, width, height) => filled(new OffscreenCanvas(width, height), canvas, "transparent");

/** @param {Uint8ClampedArray} pixels */
function isOpaque(pixels) {
  for (let at = 3; at < pixels.length; at += 4) if (pixels[at] < 255) return false;
  return true;
}

/** It is made from pixels alone, so it says nothing of where it was taken. @param {OffscreenCanvas} canvas */
function jpegOf(canvas) {
  const scale = KEPT_SIDE / Math.max(canvas.width, canvas.height);
  const small = scale < 1 ? scaled(canvas, Math.ceil(canvas.width * scale), Math.ceil(canvas.height * scale)) : canvas;
  return small.convertToBlob({ type: "image/jpeg", quality: KEPT_QUALITY });
}
