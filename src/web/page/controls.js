// Icons, buttons and forms, alike on every view.

import { h, svg } from "./dom.js";

/** @import { Attributes, Child } from "./dom.js" */

/** Strokes on a grid of 24. */
const ICONS = {
  undo: "M9 5L4 10l5 5M4 10h10a5 5 0 010 10h-3",
  redo: "M15 5l5 5-5 5M20 10H10a5 5 0 000 10h3",
  hint: "M9 18h6M10 21h4M8.5 14.5a6 6 0 117 0V15h-7z",
  save: "M7 3h10v18l-5-4-5 4z",
  restore: "M4 12a8 8 0 102.5-5.8L4 8.5M4 4v4.5h4.5M12 8v4l3 2",
  restart: "M6 5v14M19 5v14L9 12z",
  look: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zM12 9a3 3 0 100 6 3 3 0 000-6",
  wait: "M7 3h10M7 21h10M8 3c0 6 8 12 8 18M16 3c0 6-8 12-8 18",
  play: "M7 4l13 8-13 8z",
  pause: "M8 5v14M16 5v14",
  back: "M15 5l-7 7 7 7",
  next: "M9 5l7 7-7 7",
  up: "M5 15l7-7 7 7",
  down: "M5 9l7 7 7-7",
  rule: "M4 20h16M8 20a4 4 0 018 0M12 16l5-9M18 3a2 2 0 100 4 2 2 0 000-4",
  close: "M6 6l12 12M18 6L6 18",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  download: "M12 4v11M7 10l5 5 5-5M5 20h14",
  folder: "M3 19V5h7l2 3h9v11z",
  publish: "M12 16V5M7 10l5-5 5 5M5 20h14",
  route: "M5 21a2 2 0 100-4 2 2 0 000 4M7 19h8a3.5 3.5 0 000-7H9a3.5 3.5 0 010-7h7M17 3l4 4m0-4l-4 4",
  "dead-end": "M12 21V8M5 4h14v4H5z",
  sound: "M4 9v6h4l5 4V5L8 9zM16.5 9a4 4 0 010 6M19 6a8 8 0 010 12",
  silent: "M4 9v6h4l5 4V5L8 9zM17 10l4 4m0-4l-4 4",
  moon: "M20 14A8 8 0 1110 4a6.5 6.5 0 0010 10z",
  start: "M6 21V4h12l-3 4 3 4H6",
  item: "M9.5 8L7.5 3h9l-2 5c4 2.5 6 6 6 9 0 3-3 4-8.5 4S3.5 20 3.5 17c0-3 2-6.5 6-9h5",
  treasure: "M7 4h10l5 6-10 11L2 10zM2 10h20",
  obstacle: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 018 0v4",
  patrol: "M20 12a8 8 0 11-2.5-5.8L20 8.5M20 4v4.5h-4.5",
  challenge: "M12 3a9 9 0 100 18 9 9 0 000-18M12 9a3 3 0 100 6 3 3 0 000-6",
  heart: "M12 20S3 14.5 3 9a4.5 4.5 0 019-1 4.5 4.5 0 019 1c0 5.5-9 11-9 11z",
  dart: "M3 21l10-10M13 11V6l4-4 1 4 4 1-4 4z",
};

/** @typedef {keyof typeof ICONS} Icon */

/** @param {Icon} name */
export function icon(name) {
  return svg(
    "svg",
    { class: `icon icon-${name}`, viewBox: "0 0 24 24", "aria-hidden": true },
    svg("path", { d: ICONS[name] }),
  );
}

/**
 * @param {Child | Child[]} label
 * @param {() => unknown} onclick
 * @param {Attributes & { icon?: Icon }} [attributes]
 */
export function button(label, onclick, { icon: name, ...attributes } = {}) {
  return h("button", { type: "button", onclick: () => void onclick(), ...attributes }, name && icon(name), label);
}

/**
 * @param {Icon} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Attributes} [attributes]
 */
export function iconButton(name, label, onclick, attributes = {}) {
  return button(null, onclick, { icon: name, class: "bare", "aria-label": label, title: label, ...attributes });
}

/**
 * @param {Icon} name
 * @param {string} label
 */
export function submitButton(name, label) {
  return iconButton(name, label, () => {}, { type: "submit" });
}

/**
 * @param {(values: Record<string, string>, form: HTMLFormElement) => unknown} submit
 * @param {Attributes} attributes
 * @param {...(Child | Child[])} children
 */
export function form(submit, attributes, ...children) {
  const onsubmit = (/** @type {SubmitEvent} */ event) => {
    event.preventDefault();
    const element = /** @type {HTMLFormElement} */ (event.currentTarget);
    submit(Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, String(value)])), element);
  };
  return h("form", { autocomplete: "off", onsubmit, ...attributes }, ...children);
}

/**
 * @param {Attributes} attributes
 * @param {[value: string | number, label: string][]} options
 * @param {string | number} [chosen]
 */
export function select(attributes, options, chosen) {
  return h(
    "select",
    attributes,
    options.map(([value, label]) => h("option", { value, selected: value === chosen }, label)),
  );
}

/**
 * @param {string} label
 * @param {Attributes} attributes
 */
export function checkbox(label, attributes) {
  return h("label", { class: "check" }, h("input", { type: "checkbox", ...attributes }), label);
}

/** The way that an arrow key points, as a step east and a step south. @type {Record<string, [number, number] | undefined>} */
export const ARROWS = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

/**
 * A handler for the arrow keys. With Alt they belong to the whole game.
 * @param {(arrow: [number, number], key: string) => unknown} step
 */
export function onArrow(step) {
  return (/** @type {KeyboardEvent} */ event) => {
    const arrow = ARROWS[event.key];
    if (!arrow || event.altKey) return;
    event.preventDefault();
    step(arrow, event.key);
  };
}
