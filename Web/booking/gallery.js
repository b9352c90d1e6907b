// @ts-check
// Photos: the tiles that show a few, and the dialog that pages through them all.
import { byId, fill, h } from "../common/dom.js";
import { say } from "./language.js";
import { button, mayLoad, picture } from "./parts.js";

/** @type {Record<string, number>} */
const STEP_OF_KEY = { ArrowLeft: -1, ArrowRight: 1 };

/**
 * The first few photos, each of which opens the gallery. A tile whose photo cannot be loaded goes away.
 * @param {string} name What they show.
 * @param {string[]} addresses
 * @param {number} tileCount
 */
export function photoTiles(name, addresses, tileCount) {
  const images = addresses.filter(mayLoad);
  if (!images.length) return false;
  const shown = images.slice(0, tileCount);
  const tiles = shown.map((image, index) => {
    const hasMore = index === shown.length - 1 && images.length > shown.length;
    const badge = hasMore && h("span", { "aria-hidden": "true" }, say("photo_count", { n: images.length }));
    const label = `${say("photos_of", { name })} · ${say("photo_number", { n: index + 1, count: images.length })}`;
    const photo = picture(image, () => tile.remove());
    const tile = button({ "aria-label": label }, () => openGallery(name, images, index), photo, badge);
    return tile;
  });
  return h("div", { class: "photos" }, tiles);
}

/**
 * @param {string} name
 * @param {string[]} images
 * @param {number} index
 */
function openGallery(name, images, index) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("gallery"));
  const frame = h("div", { class: "frame" });
  const position = h("p", { role: "status" });
  /** @param {number} step */
  const turn = (step) => {
    index = (index + step + images.length) % images.length;
    fill(frame, picture(images[index]));
    fill(position, say("photo_number", { n: index + 1, count: images.length }));
  };
  const arrows = [
    button({ class: "quiet previous", "aria-label": say("previous_photo") }, () => turn(-1), "←"),
    position,
    button({ class: "quiet next", "aria-label": say("next_photo") }, () => turn(1), "→"),
  ];
  const close = button({ class: "quiet close" }, () => dialog.close(), say("close"));
  const heading = h("div", { class: "bar" }, h("h2", { id: "gallery-title" }, name), close);
  fill(dialog, heading, frame, images.length > 1 && h("div", { class: "bar" }, arrows));
  dialog.onkeydown = ({ key }) => {
    if (key in STEP_OF_KEY) turn(STEP_OF_KEY[key]);
  };
  turn(0);
  dialog.showModal();
}
