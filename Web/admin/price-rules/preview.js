// @ts-check
// What the rules in a draft of the settings would make of the coming nights. The server works it out.

import { ApiError } from "../../common/api.js";
import { debounced } from "../../common/busy.js";
import { h } from "../../common/dom.js";
import { send } from "../core/server.js";
import { nameOf } from "../core/text.js";
import { card, empty, select } from "../ui/controls.js";
import { refresher } from "../ui/refresh.js";
import { say } from "../words/price-rules.js";
import { previewView } from "./preview-view.js";
/** @import { Draft, Form } from "../settings/inputs.js" */

/** A form is redrawn as it is edited, and keeps its preview meanwhile. @type {WeakMap<Form, Preview>} */
const previews = new WeakMap();

/** @param {Form} form */
export function previewOf(form) {
  const preview = previews.get(form) ?? new Preview(form);
  previews.set(form, preview);
  return preview;
}

class Preview {
  #results = h("div", { class: "stack" });
  /** The room type on show. @type {Draft | undefined} */
  #room;

  /** @param {Form} form */
  constructor(form) {
    this.form = form;
    this.runSoon = debounced(300, refresher(this.#results, () => this.#load()));
  }

  draw() {
    const { settings } = this.form;
    /** @type {Draft[]} */
    const rooms = settings.rooms ?? [];
    if (!this.#room || !rooms.includes(this.#room)) this.#room = rooms[0];
    /** @type {[string, string][]} */
    const options = rooms.map((
      { code = "", name },
      index,
    ) => [String(index), nameOf({ code, name }, settings.language)]);
    const attributes = { "aria-label": say("room_type_previewed"), "data-path": "preview" };
    const chooser = select(options, String(rooms.indexOf(this.#room)), attributes);
    chooser.addEventListener("input", () => this.#room = rooms[Number(chooser.value)]);
    this.runSoon();
    return card(say("the_next_90_days"), rooms.length > 1 && chooser, this.#results);
  }

  async #load() {
    const { hotel, settings } = this.form;
    if (!this.#results.isConnected) return null;
    try {
      const options = { query: { room: this.#room?.code }, body: settings };
      return previewView(hotel, settings, await send("POST", `${hotel.path}/rates/preview`, options));
    } catch (error) {
      // The trial quote lists the faults.
      if (error instanceof ApiError && error.problem.faults) return empty(say("preview_returns"));
      throw error;
    }
  }
}
