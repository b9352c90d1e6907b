// @ts-check
/** @import { Hotel } from "./hotel.js" */
import { h } from "../common/dom.js";
import { say } from "./language.js";
import { outsideLink } from "./parts.js";

/**
 * The box that a guest must tick to book, if the hotel has terms or a privacy notice.
 * @param {Hotel} hotel
 */
export function consentBox({ property }) {
  const { terms_url, privacy_url } = property;
  if (!terms_url && !privacy_url) return false;
  const box = h("input", { type: "checkbox", name: "accept_terms", value: "true", required: true });
  const terms = terms_url && linked(say("accept_terms"), terms_url);
  const privacy = privacy_url && linked(say("accept_privacy"), privacy_url);
  return h("label", { class: "check" }, box, h("span", {}, terms, " ", privacy));
}

/**
 * @param {string} sentence The words in its square brackets become the link.
 * @param {string} url
 */
function linked(sentence, url) {
  const [before, words, after] = sentence.split(/[[\]]/);
  return [before, outsideLink(url, words), after];
}
