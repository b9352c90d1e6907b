// @ts-check
// The controls for a gallery and for the logo. A picture is uploaded at once, and is on show once it is saved.

import { asRefusal } from "../../common/api.js";
import { busyWith } from "../../common/busy.js";
import { h } from "../../common/dom.js";
import { settingSchema } from "../core/schema.js";
import { upload } from "../core/server.js";
import { assign, pathTo } from "../settings/inputs.js";
import { button } from "../ui/controls.js";
import { icon } from "../ui/icons.js";
import { announce, toast } from "../ui/toast.js";
import { say } from "../words/face.js";
import { LOGO, PHOTO, scaledDown } from "./scaling.js";
/** @import { Form, Input } from "../settings/inputs.js" */
/** @import { IconName } from "../ui/icons.js" */
/** @import { Format } from "./scaling.js" */

/** @type {Input} */
export function gallery(owner, form, path) {
  const place = pathTo(path, "images");
  const most = settingSchema(place)?.maxItems ?? Infinity;
  /** @type {() => string[]} */
  const images = () => owner.images ?? [];

  /**
   * @param {string[]} changed
   * @param {string} [focus] The control that goes on from here, since the one that was pressed has moved or gone.
   */
  function replace(changed, focus) {
    assign(owner, "images", changed.length > 0 ? changed : undefined);
    form.redraw();
    if (focus) focusOn(focus);
  }

  /** @type {(index: number, by: -1 | 1) => void} */
  function move(index, by) {
    const count = images().length;
    const target = index + by;
    const isAtEnd = target === 0 || target === count - 1;
    const moved = images().toSpliced(index, 1).toSpliced(target, 0, images()[index]);
    replace(moved, `${place}[${target}] ${isAtEnd ? -by : by}`);
    announce(say("moved", { n: target + 1, count }));
  }

  const tiles = images().map((address, index, all) => {
    const n = index + 1;
    const remove = () => replace(all.toSpliced(index, 1), place);
    const tools = [
      index > 0 && tool("left", say("earlier", { n }), () => move(index, -1), `${place}[${index}] -1`),
      n < all.length && tool("right", say("later", { n }), () => move(index, 1), `${place}[${index}] 1`),
      tool("close", say("remove_picture", { n }), remove, `${place}[${index}]`),
    ];
    return h("li", {}, thumbnail(address, say("picture", { n })), h("p", {}, tools));
  });

  const chooser = fileChooser(say("add_pictures"), { multiple: true, "data-path": place }, async (files, status) => {
    const taken = files.slice(0, most - images().length);
    const { addresses, faults } = await uploadAll(form, taken, PHOTO, status);
    if (taken.length < files.length) faults.push(say("too_many_pictures", { n: most }));
    replace([...new Set([...images(), ...addresses])]);
    announce(say("pictures_added", { n: addresses.length }));
    return faults;
  });
  return h(
    "fieldset",
    { class: "long pictures" },
    h("legend", {}, say("pictures")),
    tiles.length > 0 && h("ol", { class: "gallery" }, tiles),
    chooser,
    h("small", {}, say("pictures_hint")),
  );
}

/** @type {Input} */
export function logo(owner, form) {
  /** @param {string} [address] */
  function replace(address) {
    assign(owner, "logo", address);
    form.redraw();
    focusOn("logo");
  }
  const chooser = fileChooser(say("choose_a_logo"), { "data-path": "logo" }, async (files, status) => {
    const { addresses, faults } = await uploadAll(form, files, LOGO, status);
    replace(addresses[0] ?? owner.logo);
    return faults;
  });
  const remove = tool("close", say("remove_logo"), () => replace(), "logo remove");
  const shown = owner.logo && h("p", { class: "logo" }, thumbnail(owner.logo, say("logo")), remove);
  return h("fieldset", { class: "pictures" }, h("legend", {}, say("logo")), shown, chooser);
}

/**
 * One bad file does not keep the others out.
 * @param {Form} form
 * @param {File[]} files
 * @param {Format} format
 * @param {HTMLElement} status
 */
async function uploadAll({ hotel }, files, format, status) {
  /** @type {string[]} */
  const addresses = [];
  /** @type {string[]} */
  const faults = [];
  for (const [index, file] of files.entries()) {
    status.textContent = say("uploading", { n: index + 1, count: files.length });
    const picture = await scaledDown(file, format);
    try {
      if (picture) addresses.push((await upload(`${hotel.path}/images`, {}, picture, () => {})).url);
      else faults.push(say("not_a_picture", { file: file.name }));
    } catch (error) {
      faults.push(asRefusal(error).message);
    }
  }
  return { addresses, faults };
}

/**
 * @param {string} label
 * @param {import("../../common/dom.js").Attributes} attributes
 * @param {(files: File[], status: HTMLElement) => Promise<string[]>} take Gives what went wrong.
 */
function fileChooser(label, attributes, take) {
  const input = h("input", { type: "file", accept: "image/*", class: "unseen", ...attributes });
  const status = h("small", { role: "status" });
  input.addEventListener("change", async () => {
    const faults = await busyWith(take([...input.files ?? []], status));
    if (faults.length > 0) toast([...new Set(faults)].join(" "), { isError: true });
  });
  return h("p", { class: "badges" }, h("label", { class: "chooser" }, icon("plus"), label, input), status);
}

/**
 * The console loads nothing from other hosts, so it can only name a picture that is kept at one.
 * @param {string} address
 * @param {string} alt
 */
function thumbnail(address, alt) {
  if (address.startsWith("/")) return h("img", { class: "thumbnail", src: address, alt, loading: "lazy" });
  const link = h("a", { href: address, target: "_blank" }, say("kept_elsewhere", { host: address.split("/")[2] }));
  return h("small", { class: "thumbnail" }, link);
}

/** @type {(name: IconName, label: string, action: () => void, path: string) => HTMLElement} */
function tool(name, label, action, path) {
  return button(icon(name), action, { class: "quiet square", "aria-label": label, title: label, "data-path": path });
}

/** @param {string} path */
function focusOn(path) {
  const control = document.querySelector(`[data-path="${CSS.escape(path)}"]`);
  if (control instanceof HTMLElement) control.focus();
}
