// Hands the reader a file.

import { button } from "./controls.js";
import { h } from "./dom.js";
import { callEngine } from "./table.js";

/** @import { Attributes } from "./dom.js" */

const MILLISECONDS_TO_BEGIN = 60_000;

/**
 * @param {string} name
 * @param {Blob} contents
 */
export function download(name, contents) {
  const href = URL.createObjectURL(contents);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), MILLISECONDS_TO_BEGIN);
}

/**
 * Gives the world as the editor now has it.
 * @param {() => string} name
 * @param {Attributes} attributes
 */
export function downloadButton(name, attributes) {
  const onclick = async () => {
    const response = await callEngine("file");
    if (response?.ok) download(name(), await response.blob());
  };
  return button("Download", onclick, { icon: "download", ...attributes });
}
