// @ts-check
// Draws a picture afresh before it is uploaded. Only its pixels survive: not where or with what it was taken.

/** @typedef {{ longestSide: number, type: "image/jpeg" | "image/png" }} Format */

/** @type {Format} */
export const PHOTO = { longestSide: 2000, type: "image/jpeg" };
/** It may be transparent. @type {Format} */
export const LOGO = { longestSide: 600, type: "image/png" };

const JPEG_QUALITY = 0.85;

/**
 * @param {File} file
 * @param {Format} format
 * @returns {Promise<Blob | null>} Null if the browser cannot read the file as a picture.
 */
export async function scaledDown(file, { longestSide, type }) {
  const image = await decoded(file).catch(() => null);
  if (!image?.naturalWidth || !image.naturalHeight) return null;
  const scale = Math.min(1, longestSide / Math.max(image.naturalWidth, image.naturalHeight));
  const canvas = document.createElement("canvas");
  canvas.width = Math.ceil(image.naturalWidth * scale);
  canvas.height = Math.ceil(image.naturalHeight * scale);

  const context = canvas.getContext("2d");
  if (!context) return null;
  if (type === "image/jpeg") {
    // What is transparent would otherwise turn black.
    context.fillStyle = "white";
    context.fillRect(0, 0, canvas.width, canvas.height);
  }
  context.imageSmoothingQuality = "high";
  context.drawImage(image, 0, 0, canvas.width, canvas.height);
  return await new Promise((resolve) => canvas.toBlob(resolve, type, JPEG_QUALITY));
}

/** @param {File} file An image element turns a photo upright, and reads SVG too. */
async function decoded(file) {
  const reader = new FileReader();
  await new Promise((resolve) => {
    reader.onloadend = resolve;
    // The Content-Security-Policy allows pictures from `data:`, and not from `blob:`.
    reader.readAsDataURL(file);
  });
  const image = new Image();
  image.src = String(reader.result ?? "");
  await image.decode();
  return image;
}
