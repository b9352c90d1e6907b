// @ts-check

/** @param {Record<string, string>} colors */
const palette = (colors) =>
  Object.entries(colors).map(([name, color]) => `--_${name}: var(--vacancy-${name}, ${color});`).join("");

const LIGHT = palette({
  background: "#fff",
  text: "#1c2826",
  muted: "#5a6663",
  line: "#dde1de",
  accent: "#14584f",
  "on-accent": "#fff",
  band: "#e0efea",
  warning: "#a2430f",
});

const DARK = palette({
  background: "#1a2120",
  text: "#ecf0ee",
  muted: "#a5b1ad",
  line: "#37423f",
  accent: "#86d5c3",
  "on-accent": "#0b221e",
  band: "#223d37",
  warning: "#f5ad7b",
});

export const STYLES = `
:host { ${LIGHT} --_radius: var(--vacancy-radius, 12px); display: block; min-width: 16em;
  padding: .5em; border-radius: var(--_radius);
  background: var(--_background); color: var(--_text); -webkit-tap-highlight-color: transparent }
:host([theme=dark]) { ${DARK} }
@media (prefers-color-scheme: dark) { :host(:not([theme=light])) { ${DARK} } }
:host([hidden]), [hidden] { display: none !important }
:host(:disabled) { opacity: .55 }
[part], td > div { box-sizing: border-box }
:focus-visible { outline: 2px solid var(--_text); outline-offset: -1px }
button { font: inherit; color: inherit; background: none; border: 0; padding: 0; cursor: pointer }
[part=frame] { position: relative; line-height: 1.25 }
[part=months] { display: flex; gap: 2em; align-items: start; touch-action: pan-y pinch-zoom;
  -webkit-user-select: none; user-select: none; -webkit-touch-callout: none }
[part=month] { flex: 1; min-width: 0 }
[part=title] { height: 44px; display: grid; place-items: center; font-weight: 600; font-size: 1.06em }
[part~=arrow] { position: absolute; z-index: 1; top: 0; width: 44px; height: 44px; border-radius: 50%;
  display: grid; place-items: center; touch-action: manipulation; --_turn: 45deg }
[part~=arrow]::before { content: ""; width: 10px; height: 10px; border: solid; border-width: 2px 2px 0 0;
  transform: rotate(var(--_turn)) translate(-1px, 1px) }
[part~=previous] { inset-inline-start: 0; --_turn: 225deg }
[part~=next] { inset-inline-end: 0 }
[part~=arrow]:dir(rtl) { scale: -1 1 }
[part~=arrow][aria-disabled=true] { opacity: .25; cursor: default }
table { width: 100%; table-layout: fixed; border-spacing: 0 3px; font: inherit; color: inherit }
th { padding: .4em 0; font-size: .75em; font-weight: 500; color: var(--_muted) }
td { padding: 0; text-align: center; font-variant-numeric: tabular-nums }
td:focus-visible { outline: 0 }
td > div { position: relative; height: var(--vacancy-cell-height, 3.5em); border-radius: var(--_radius);
  display: grid; grid-template: 1fr auto 1.35fr / minmax(0, 1fr); justify-items: center }
[part~=day] { cursor: pointer }
[part=label], [part=price] { max-width: 100%; overflow: hidden; white-space: nowrap; text-overflow: ellipsis }
[part=label] { padding: 0 2px; align-self: end; font-size: .56em; line-height: 1.15; color: var(--_accent) }
[part=number] { font-weight: 600; font-size: .95em }
[part=price] { font-size: .7em; color: var(--_muted) }
[part~=outside], [part~=disabled] { color: var(--_muted) }
:is([part~=outside], [part~=disabled]) [part=number] { font-weight: 400 }
[part~=outside] [part=number] { font-size: .8em; line-height: 1.48 }
[part~=disabled] { cursor: not-allowed }
[part~=disabled]:not([part~=selected], [part~=band]) [part=number] { opacity: .7 }
[part~=past] > div { opacity: .55 }
[part~=sold-out] [part=number] { text-decoration: line-through }
[part~=closed] > div { margin: 0 1px;
  background: repeating-linear-gradient(135deg, var(--_line) 0 1px, transparent 1px 6px) }
[part~=check-out-only] > div { margin: 0 1px; outline-offset: -3px;
  outline: 1px dashed color-mix(in srgb, var(--_muted) 55%, transparent) }
[part~=today] > div { box-shadow: inset 0 0 0 1.5px var(--_accent) }
[part~=few] > div::after { content: ""; position: absolute; top: 36%; inset-inline-start: calc(50% + .8em);
  width: 5px; height: 5px; rotate: 45deg; background: var(--_warning) }
[part~=band] { background: var(--_band) }
[part~=band-start] { border-start-start-radius: var(--_radius); border-end-start-radius: var(--_radius) }
[part~=band-end] { border-start-end-radius: var(--_radius); border-end-end-radius: var(--_radius) }
@media (hover: hover) {
  [part~=day]:not([part~=disabled]):hover > div { box-shadow: inset 0 0 0 2px var(--_accent) }
  [part~=arrow][aria-disabled=false]:hover { background: var(--_band) }
}
[part~=selected] > div { margin: 0; background: var(--_accent); outline: 0; opacity: 1 }
td:focus-visible > div { outline: 2px solid var(--_text); outline-offset: 1px; z-index: 1 }
[part~=selected] span { color: var(--_on-accent) }
[part~=selected] > div::after { background: var(--_on-accent) }
[part~=invalid] { --_accent: var(--_warning); --_band: color-mix(in srgb, var(--_warning) 10%, transparent) }
[part~=loading] [part=price] { width: 55%; height: .8em; margin-top: .3em; border-radius: 1em;
  background: var(--_line); animation: pulse 1s infinite alternate }
.failed [part=price] { animation: none }
[part=tip] { position: absolute; z-index: 2; width: max-content; max-width: min(100%, 20em); padding: .5em .75em;
  translate: 0 -100%; border-radius: 8px; background: var(--_text); color: var(--_background); font-size: .8em;
  text-align: center; white-space: pre-line; overflow-wrap: anywhere; pointer-events: none }
[part=arrivals] { margin: .5em 0; padding: .6em 1em; border-radius: var(--_radius); background: var(--_band);
  font-size: .9em; font-weight: 500; white-space: pre-line }
[part=notice] { display: flex; flex-wrap: wrap; gap: .5em 1em; align-items: center; justify-content: space-between }
[part=notice].shown { margin: .5em 0; padding: .75em 1em; border-radius: var(--_radius); background: var(--_band) }
[part=action], [part=clear] { min-height: 2em; flex: none; font-size: .9em; font-weight: 600; color: var(--_accent);
  text-decoration: underline; text-underline-offset: 3px }
[part=footer] { display: flex; flex-wrap: wrap; gap: 0 1em; align-items: center; min-height: 3.5em;
  margin-top: .4em; padding: .5em 0; border-top: 1px solid var(--_line) }
[part~=status] { flex: 1 1 13em; font-weight: 500; font-size: .95em }
[part~=refusal] { color: var(--_warning) }
[part=legend] { display: flex; flex-wrap: wrap; gap: .5em 1.4em; font-size: .75em; color: var(--_muted) }
[part=legend] > * { display: flex; gap: .5em; align-items: center }
[data-key]::before { content: ""; width: 1.1em; height: 1.1em; border-radius: 3px }
[data-key=few_rooms]::before { width: 5px; height: 5px; border-radius: 0; rotate: 45deg; background: var(--_warning) }
[data-key=check_out_only]::before { border: 1px dashed }
[data-key=closed]::before { background: repeating-linear-gradient(135deg, currentColor 0 1px, transparent 1px 4px) }
[data-key=sold_out]::before { content: "12" / ""; width: auto; height: auto; text-decoration: line-through }
.unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip-path: inset(50%) }
@keyframes pulse { to { opacity: .35 } }
@media (prefers-reduced-motion: reduce) { * { animation: none !important } }
@media (forced-colors: active) {
  [part~=band], [part~=selected] { forced-color-adjust: none; --_band: Highlight; --_accent: Highlight }
  :is([part~=band], [part~=selected]) span { color: HighlightText }
  [part~=today] [part=number] { text-decoration: underline }
  [part~=few] > div::after, [data-key=few_rooms]::before { border: 3px solid }
  [part~=disabled] { color: GrayText }
}`;
