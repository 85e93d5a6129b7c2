// The view for editing the world. Every control types a command that the author could have typed.

import { repeatable } from "../clicks.js";
import { button, form, icon, iconButton } from "../controls.js";
import { classes, h, isField, isTouched, update } from "../dom.js";
import { complain } from "../notices.js";
import { Stage } from "../play/stage.js";
import { Prompt } from "../prompt.js";
import { Story, spans } from "../story.js";
import { Table } from "../table.js";
import { findingList } from "./findings.js";
import { roomForm } from "./room.js";
import { Site } from "./site.js";
import { Tour } from "./tour.js";

/** @import { EditView, PlayView, State } from "../types.js" */

/**
 * Carries out a line in a room, or just goes there, and tells whether the editor did as it was told.
 * @typedef {(line: string | undefined, room?: number) => Promise<boolean>} Command
 */

export function editView() {
  /** @type {Command} */
  const command = async (line, room) => {
    const state = await table.send({ line, room });
    const refusal = state?.entries.find((entry) => entry.has_failed);
    if (refusal)
      complain(refusal.lines.map((said) => said.spans.map(([, text]) => text.replaceAll("`", "")).join("")).join(" "));
    return Boolean(state) && !refusal;
  };

  /** @param {string} direction @param {number} room */
  const dig = async (direction, room) => {
    if (await command(`dig ${direction}`, room))
      /** @type {HTMLTextAreaElement | null} */ (side.querySelector(".description"))?.select();
  };

  const verdict = h("p", { class: "verdict", role: "status" });
  const actions = h("div", { class: "actions" });
  const findings = h("section", { class: "findings", "aria-label": "Findings", tabindex: 0 });
  const side = h("section", { class: "inspector", "aria-label": "Room" });
  const site = new Site(command, dig);
  const tour = new Tour(site.chart);
  const log = new Story("What the editor said", command);
  const prompt = new Prompt(
    "Any editor command, such as help",
    (line) => table.send({ line, is_answer: true }),
    () => command(undefined),
  );
  const terminal = h("div", { class: "terminal" }, log.element, prompt.element);
  const toolbar = h("div", { class: "toolbar" }, verdict, actions);
  const desk = h(
    "div",
    { class: "desk", hidden: true },
    toolbar,
    h("div", { class: "site" }, site.chart.element, tour.element),
    findings,
    side,
    terminal,
  );

  const stage = new Stage((line) => table.send({ line }));
  const back = button("Back to the editor", () => command("edit"), { class: "small" });
  const trial = h(
    "div",
    { class: "view", hidden: true },
    h("p", { class: "banner" }, "You are trying the world as it now stands.", back),
    stage.element,
  );

  /** @type {Table<EditView | PlayView>} */
  const table = new Table("edit", (state, isAnswer) => {
    const { view, entries } = state;
    const isNewTrial = view.mode === "play" && trial.hidden;
    const isBack = view.mode === "edit" && !trial.hidden;
    [desk.hidden, trial.hidden] = [view.mode === "play", view.mode === "edit"];
    log.add(entries.filter((entry) => !entry.is_play));
    if (view.mode === "play") {
      if (isNewTrial) stage.clear();
      stage.show(view, entries.slice(entries.findLastIndex((entry) => !entry.is_play) + 1), isAnswer);
      if (isNewTrial && isAnswer) back.focus();
      return;
    }
    tour.close();
    // Text that was typed over an older version must not go out when its field is left.
    if (!isAnswer) for (const field of side.querySelectorAll("textarea")) field.value = field.defaultValue;
    verdict.dataset.role = ["error", "warning", "good"].find((role) =>
      view.verdict.spans.some((span) => span[0] === role),
    );
    update(verdict, h("span", {}, spans(view.verdict)));
    update(actions, toolbarActions(state, view, command, tour));
    update(findings, findingList(view, command));
    update(side, view.room ? roomForm(view, view.room, command, dig) : firstRoom(command));
    site.show(view);
    prompt.ask(view.question);
    if (isBack && isAnswer) site.chart.rooms.get(view.room?.number ?? -1)?.element.focus();
  });

  addEventListener("keydown", (event) => {
    if (!desk.checkVisibility() || !(event.ctrlKey || event.metaKey)) return;
    const [key, field] = [event.key.toLowerCase(), document.activeElement];
    const line = key === "s" ? "save" : key === "z" && !isField(field) ? (event.shiftKey ? "redo" : "undo") : "";
    if (!line) return;
    event.preventDefault();
    // Leaving a field sends its text, which must go before the save.
    if (isField(field)) [field.blur, field.focus].forEach((step) => step.call(field));
    command(line);
  });

  // While text is half typed, another tab's edit is not shown. The text is then refused, rather than put over that edit.
  const isHalfTyped = () =>
    [...side.querySelectorAll("input, textarea")].some((field) => isField(field) && isTouched(field));
  addEventListener("beforeunload", (event) => isHalfTyped() && event.preventDefault());
  return { element: h("div", { class: "view" }, desk, trial), refresh: () => table.refresh(isHalfTyped) };
}

/**
 * @param {State<unknown>} state
 * @param {EditView} view
 * @param {Command} command
 * @param {Tour} tour
 */
function toolbarActions({ has_file, name }, view, command, tour) {
  const download = { href: "api/file", download: has_file ? name.split(/[\\/]/).at(-1) : `${name}.txt` };
  return [
    button("Walkthrough", () => tour.open("walkthrough"), { icon: "route", disabled: !view.can_be_won }),
    view.has_dead_end && button("Dead end", () => tour.open("dead-end"), { icon: "dead-end" }),
    button("Try it", () => command("play"), { icon: "play", disabled: !view.room }),
    h("span", { class: "gap" }),
    iconButton("undo", "Undo", () => command("undo"), repeatable("undo")),
    iconButton("redo", "Redo", () => command("redo"), repeatable("redo")),
    has_file
      ? button(view.is_unsaved ? "Save" : "Saved", () => command("save"), {
          icon: "save",
          class: classes("save", view.is_unsaved && "primary"),
        })
      : h(
          "a",
          {
            class: classes("button", view.is_unsaved && "primary"),
            title: "This world is built in, so it has no file to save to.",
            ...download,
          },
          icon("download"),
          "Download",
        ),
  ];
}

/** @param {Command} command */
function firstRoom(command) {
  return form(
    ({ text }) => command(`add ${text}`),
    { class: "first-room" },
    h("h2", {}, "A new world"),
    h(
      "label",
      {},
      "Where does the player start?",
      h("input", { name: "text", required: true, placeholder: "A windy hilltop." }),
    ),
    h("button", { class: "primary" }, "Make the first room"),
  );
}
