// What waits for the author's answer. Each banner stays under the toolbar until it has had one.

import { button } from "../controls.js";
import { classes, h, update } from "../dom.js";
import { downloadWorld } from "./toolbar.js";
import { unfold } from "./unsent.js";

/** @import { Child } from "../dom.js" */
/** @import { DraftOffer, EditView, FileTrouble, State } from "../types.js" */
/** @import { Held, Unsent } from "./unsent.js" */
/** @import { Command } from "./view.js" */

/** @type {Record<FileTrouble, string>} */
const TROUBLES = {
  changed: "The file has changed on disk.",
  taken: "A file has the name that this world would be saved under.",
  gone: "The file is gone from the disk. Save writes it again.",
  unreadable: "The file can no longer be read.",
  unwritable: "The file could not be written.",
};

export class Banners {
  element = h("div", { class: "banners", role: "alert" });
  #command;
  #showDifference;
  #unsent;
  #isConfirmingRecovery = false;
  /** Why the last save was refused, while the trouble with the file lasts. */
  saveRefusal = "";

  /**
   * @param {Command} command
   * @param {() => unknown} showDifference
   * @param {Unsent} unsent
   */
  constructor(command, showDifference, unsent) {
    this.#command = command;
    this.#showDifference = showDifference;
    this.#unsent = unsent;
  }

  /** @param {State<EditView>} state */
  show(state) {
    const { draft, file_trouble } = state.view;
    if (!draft?.would_replace_edits) this.#isConfirmingRecovery = false;
    if (!file_trouble) this.saveRefusal = "";
    const overlooked = this.#unsent.all.filter((held) => held.why || !this.#unsent.fieldFor(held));
    update(
      this.element,
      draft && this.#aboutDraft(state, draft),
      file_trouble && this.#aboutFile(state, file_trouble),
      overlooked.map((held) => this.#aboutText(held)),
    );
  }

  /**
   * @param {State<EditView>} state
   * @param {DraftOffer} draft
   */
  #aboutDraft(state, { is_behind_file, would_replace_edits }) {
    const setConfirming = (/** @type {boolean} */ isConfirming) => {
      this.#isConfirmingRecovery = isConfirming;
      this.show(state);
    };
    if (this.#isConfirmingRecovery) {
      return banner("That would replace your newer edits. Undo would bring them back.", [
        answer("Keep my newer edits", () => setConfirming(false)),
        answer("Replace them", () => this.#command("recover!")),
      ]);
    }
    return banner(`Edits to this world were left unsaved${is_behind_file ? ", and the file has changed since" : ""}.`, [
      answer("Recover the unsaved edits", () => (would_replace_edits ? setConfirming(true) : this.#command("recover"))),
      answer("Discard them", () => this.#command("discard")),
    ]);
  }

  /**
   * @param {State<EditView>} state
   * @param {FileTrouble} trouble
   */
  #aboutFile(state, trouble) {
    const download = downloadWorld(state, { class: "small" });
    if (trouble !== "changed" && trouble !== "taken") {
      return banner(this.saveRefusal || TROUBLES[trouble], [download], true);
    }
    const answers = [
      answer("Show the difference", this.#showDifference),
      download,
      answer("Take the file's version", () => this.#command("reload")),
      answer("Overwrite the file", () => this.#command("save!")),
    ];
    return banner(`${this.saveRefusal && "Nothing was saved. "}${TROUBLES[trouble]}`, answers, true);
  }

  /** @param {Held} held */
  #aboutText(held) {
    const { room, title, texts, why } = held;
    const goThere = async () => {
      if (room !== undefined) await this.#command(undefined, room);
      const field = this.#unsent.fieldFor(held);
      if (field) unfold(field);
      field?.focus({ preventScroll: true });
      // On a phone the banners can cover the upper half of the screen.
      field?.scrollIntoView({ block: "end" });
    };
    const words = [
      `The ${title}${room === undefined ? "" : ` in room ${room}`} is not in the world yet`,
      ...(this.#unsent.fieldFor(held) ? [] : [": ", h("q", {}, texts.filter(Boolean).join(" | "))]),
      `. ${why}`,
    ];
    return banner(words, [answer("Go to it", goThere), answer("Drop it", () => this.#unsent.drop(held))], Boolean(why));
  }
}

/**
 * @param {Child | Child[]} words
 * @param {Child[]} answers
 */
function banner(words, answers, isTrouble = false) {
  return h(
    "div",
    { class: classes("banner", isTrouble && "urgent") },
    h("p", {}, words),
    h("div", { class: "answers" }, answers),
  );
}

/**
 * @param {string} label
 * @param {() => unknown} onclick
 */
function answer(label, onclick) {
  return button(label, onclick, { class: "small" });
}
