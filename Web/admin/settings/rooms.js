// @ts-check
// The form of a room type.

import { ROOM_FACE } from "../face/forms.js";
import { say } from "../words/settings.js";
import { each, folded, row, within } from "./groups.js";
import { note, text, when, whole } from "./inputs.js";
import { CODE, NAME, others } from "./section.js";
import { prose } from "./texts.js";
import { unitsInput } from "./units.js";
/** @import { Draft, Input } from "./inputs.js" */

/** @type {(settings: Draft, room: Draft) => Input[]} */
const parts = (settings, room) => {
  return [within("made_of", others("rooms")(settings, room).map(([code, name]) => whole(code, name)))];
};

/** @type {import("./section.js").Section} */
export const ROOMS = {
  key: "rooms",
  title: say("rooms"),
  codeStem: "ROOM",
  about: say("kinds_room_you_sell"),
  blank: { name: say("new_room_type"), count: 1, max_guests: 2, standard_guests: 2 },
  summary: (room) => say("room_summary", { n: room.count ?? 0, guests: room.max_guests ?? 2 }),
  inputs: [
    NAME,
    row([
      whole("count", say("how_many")),
      whole("max_guests", say("most_guests")),
      whole("max_adults", say("most_adults"), say("empty_means_as_guests")),
      whole("standard_guests", say("guests_in_the_price")),
    ], "narrow"),
    unitsInput,
    prose("description", say("description")),
    ...ROOM_FACE,
    folded(say("infants_turnover_and_gaps"), [
      whole("max_infants", say("most_infants")),
      whole("turnover_nights", say("nights_kept_free_after")),
      whole("gap_min_nights", say("minimum_stay_in_a_gap")),
      // Uploaded pictures have taken its place, so it is offered only where a file has set it.
      when((room) => "image_url" in room, text("image_url", say("pictures_address"))),
    ]),
    folded(say("made_of_other_rooms"), [note(say("about_made_of")), each(parts)]),
    CODE,
  ],
};
