// @ts-check
// The page in the hotel's colour. Any colour may be chosen, so each use of it is darkened or lightened until it reads.
import { styled } from "../common/dom.js";

/** @typedef {number[]} Color Red, green and blue, from 0 to 255. */

const BLACK = [0, 0, 0];
const WHITE = [255, 255, 255];
/** `--page` and the dark theme's `--card`, of page.css. */
const LIGHT_PAGE = [246, 244, 239];
const DARK_CARD = [30, 31, 32];

/** WCAG asks 4.5 of text. The rest is for a button's brightening under the pointer. */
const TEXT_CONTRAST = 5.5;
/** The masthead also has text that is fainter than white. */
const MASTHEAD_CONTRAST = 9;
/** Keeps a tint in the dark theme dark enough for the page's grey text. */
const DARK_TINT_CONTRAST = 11.5;

/** @param {string} accent As "#rrggbb". */
export function useAccent(accent) {
  const color = [1, 3, 5].map((start) => parseInt(accent.slice(start, start + 2), 16));
  const lightTint = mix(WHITE, color, 0.1);
  const darkTint = shift(mix(DARK_CARD, color, 0.3), BLACK, WHITE, DARK_TINT_CONTRAST);
  const darkestLightGround = luminance(lightTint) < luminance(LIGHT_PAGE) ? lightTint : LIGHT_PAGE;
  const lightestDarkGround = luminance(darkTint) > luminance(DARK_CARD) ? darkTint : DARK_CARD;
  const colors = {
    "--masthead": shift(color, BLACK, WHITE, MASTHEAD_CONTRAST),
    "--light-accent": shift(color, BLACK, darkestLightGround, TEXT_CONTRAST),
    "--light-tint": lightTint,
    "--dark-accent": shift(color, WHITE, lightestDarkGround, TEXT_CONTRAST),
    "--dark-tint": darkTint,
  };
  const styles = Object.entries(colors).map(([name, channels]) => [name, `rgb(${channels.join(" ")})`]);
  styled(document.documentElement, Object.fromEntries(styles));
}

/**
 * Moves a colour towards black or white, no further than it takes to have a contrast with another.
 * @type {(color: Color, towards: Color, other: Color, wanted: number) => Color}
 */
function shift(color, towards, other, wanted) {
  for (let percent = 0; percent < 100; percent += 2) {
    const shifted = mix(color, towards, percent / 100);
    if (contrast(shifted, other) >= wanted) return shifted;
  }
  return towards;
}

/** @type {(base: Color, added: Color, share: number) => Color} */
const mix = (base, added, share) =>
  base.map((channel, index) => Math.round(channel + (added[index] - channel) * share));

/** @type {(one: Color, other: Color) => number} */
function contrast(one, other) {
  const levels = [luminance(one) + 0.05, luminance(other) + 0.05];
  return Math.max(...levels) / Math.min(...levels);
}

/** @param {Color} color Gives its relative luminance, as WCAG defines it. */
function luminance(color) {
  const [red, green, blue] = color.map((channel) => {
    const share = channel / 255;
    return share <= 0.04045 ? share / 12.92 : ((share + 0.055) / 1.055) ** 2.4;
  });
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}
