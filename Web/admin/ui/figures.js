// @ts-check

import { h } from "../../common/dom.js";

/** @param {[label: string, value: string | number, note?: string][]} items The headline numbers of a page. */
export function figures(items) {
  const tiles = items.map(([label, value, note]) => {
    return h("div", {}, h("dt", {}, label), h("dd", {}, h("b", {}, value), note && h("small", {}, note)));
  });
  return h("dl", { class: "figures" }, tiles);
}
