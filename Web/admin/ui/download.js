// @ts-check

import { h } from "../../common/dom.js";

/** @type {(name: string, text: string) => void} */
export function saveCSV(name, text) {
  // The byte-order mark tells Excel that this is UTF-8.
  const href = URL.createObjectURL(new Blob(["\ufeff", text], { type: "text/csv" }));
  h("a", { href, download: name }).click();
  URL.revokeObjectURL(href);
}
