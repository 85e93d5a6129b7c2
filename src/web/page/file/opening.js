// The dialog that opens a world, from a file or from among those that are kept in the browser.

import { button } from "../controls.js";
import { h, update } from "../dom.js";
import { openDialog } from "../play/dialog.js";

/** @import { Answer, Call } from "../table.js" */

/**
 * With no bytes, it is a world that is kept already. The answer says why it was refused, or what it lost on its way in.
 * @typedef {(name: string, base64?: string) => Promise<Answer>} TurnTo
 */

const MOST_BYTES = 32 * 1024 * 1024;
const OLD_ENCODING = "windows-1252";

/**
 * The dialog stays open until a world is.
 * @param {Call} call
 * @param {TurnTo} turnTo
 */
export async function askForWorld(call, turnTo) {
  /** @type {string[]} */
  const names = await (await call("worlds")).json();
  openDialog("Open a world", (close) => {
    const trouble = h("div", { class: "trouble", role: "alert" });

    /** @type {(name: string, file?: Blob) => Promise<void>} */
    const open = async (name, file) => {
      const answer = await turnTo(name, file && (await inBase64(file)));
      const said = await answer.text();
      if (!answer.ok) {
        const mayBeOld = file && said.includes(`--encoding ${OLD_ENCODING}`);
        return update(trouble, report(said), mayBeOld && readAgainButton(file, (text) => open(name, text)));
      }
      close();
      if (said) openDialog("Not all of it came along", () => [report(said)]);
    };

    const onchange = () => {
      const file = chooser.files?.[0];
      if (!file) return;
      // The same file may be chosen again, once it is mended.
      chooser.value = "";
      const refuse = (/** @type {string} */ why) => update(trouble, h("p", {}, h("bdi", {}, file.name), ` ${why}`));
      if (file.size > MOST_BYTES) refuse("is too large to open here.");
      else if (/\.html?$/i.test(file.name)) refuse("is a web page. Open a world's own file, such as Download gives.");
      else open(file.name, file).catch(() => refuse("cannot be read."));
    };
    const chooser = h("input", { type: "file", onchange });
    const row = (/** @type {string} */ name) => h("li", {}, button(h("bdi", {}, name), () => open(name)));
    return [
      h("label", { class: "stack" }, "From a file", chooser),
      trouble,
      h("p", {}, "Or one that is kept in this browser:"),
      h("ul", { class: "saves" }, names.map(row)),
    ];
  });
}

/** @param {string} text */
const report = (text) => h("pre", { class: "report" }, text);

/**
 * At the command line, a flag does this.
 * @param {Blob} file
 * @param {(text: Blob) => unknown} open
 */
function readAgainButton(file, open) {
  const decoded = async () => new Blob([new TextDecoder(OLD_ENCODING).decode(await file.arrayBuffer())]);
  return button(`Read it as ${OLD_ENCODING}`, () => decoded().then(open), { class: "primary" });
}

/**
 * @param {Blob} file
 * @returns {Promise<string>}
 */
function inBase64(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}
