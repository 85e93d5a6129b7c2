// The view for editing the world. Every control types a command that the author could have typed.

import { button } from "../controls.js";
import { h, isField, isTouched, update } from "../dom.js";
import { complain } from "../notices.js";
import { Stage } from "../play/stage.js";
import { Prompt } from "../prompt.js";
import { Story, spans } from "../story.js";
import { Table } from "../table.js";
import { Asking } from "./asking.js";
import { Banners } from "./banners.js";
import { storySection } from "./extras.js";
import { findingList } from "./findings.js";
import { isPressed, released, watchPointer } from "./pointer.js";
import { propsSection } from "./props.js";
import { firstRoomForm, roomForm } from "./room.js";
import { beginRule, rulesSection } from "./rules.js";
import { listenForShortcuts } from "./shortcuts.js";
import { Site } from "./site.js";
import { toolbarActions } from "./toolbar.js";
import { Tour } from "./tour.js";
import { trialTools } from "./trial.js";
import { Unsent } from "./unsent.js";

/** @import { EditView, Entry, PlayView, State } from "../types.js" */

/** The table has said why in a notice of its own. */
const NO_ANSWER = "The editor did not get it.";

/**
 * Carries out a line in a room, or just goes there, and tells whether the editor did as it was told.
 * `source` is the field or form whose texts are in the line.
 * @typedef {(line: string | undefined, room?: number, source?: HTMLElement) => Promise<boolean>} Command
 */
/** @typedef {(direction: string, room: number, isOneWay?: boolean) => unknown} Dig */

export function editView() {
  /** What the desk shows. @type {State<EditView> | undefined} */
  let shown;

  /** Once the answer is on the screen, gives why the line was refused, or null. */
  const tell = async (/** @type {string | undefined} */ line, /** @type {number | undefined} */ room) => {
    const state = await table.send({ line, room });
    await released();
    if (!state) return NO_ANSWER;
    const refusal = state.entries.find((entry) => entry.has_failed);
    return refusal ? inPlainWords(refusal) : null;
  };

  /** @type {Command} */
  const command = async (line, room, source) => {
    if (source) return unsent.send(source, () => tell(line, room));
    const why = await tell(line, room);
    if (why && why !== NO_ANSWER) complain(why);
    return why === null;
  };

  /** @type {Dig} */
  const dig = async (direction, room, isOneWay) => {
    if (!(await command(`dig ${isOneWay ? "one-way " : ""}${direction}`, room))) return;
    const description = /** @type {HTMLTextAreaElement | null} */ (side.querySelector(".description"));
    description?.select();
    description?.scrollIntoView({ block: "nearest" });
  };

  const save = async () => {
    const why = await tell("save", undefined);
    if (why === NO_ANSWER) return;
    if (why && shown?.view.file_trouble) banners.saveRefusal = why;
    else if (why) complain(why);
    unsent.pointOut("So it is not saved either.");
  };

  const showDifference = async () => (await command("diff")) && terminal.scrollIntoView({ block: "nearest" });

  const consult = async (/** @type {string} */ line) => {
    const state = await table.send({ line });
    await released();
    return state?.entries.at(-1)?.lines ?? [];
  };

  /** The editor comes back in the room where the trial was left, and lists that room first. */
  const makeRule = async (/** @type {string} */ phrase) => {
    if (await command("edit"))
      beginRule(side, { on: phrase, if: `player is in ${shown?.view.rulebook.vocabulary.ROOM[0]}` });
  };

  const verdict = h("p", { class: "verdict", role: "status" });
  const actions = h("div", { class: "actions" });
  const findings = h("section", { class: "findings", "aria-label": "Findings", tabindex: 0 });
  const forms = h("div", {});
  const asking = new Asking(consult);
  const side = h("section", { class: "inspector", "aria-label": "Room" }, forms, asking.element);
  const unsent = new Unsent(side, showToolbar);
  const banners = new Banners(command, showDifference, unsent);
  const site = new Site(command, dig);
  const tour = new Tour(site.chart);
  const log = new Story("What the editor said", command);
  const prompt = new Prompt(
    "Any editor command, such as help",
    (line) => table.send({ line, is_answer: true }),
    () => command(undefined),
  );
  const terminal = h("div", { class: "terminal" }, log.element, prompt.element);
  const toolbar = h("div", { class: "toolbar" }, verdict, actions, banners.element);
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
  const tools = h("div", { class: "trial-tools" });
  const trial = h(
    "div",
    { class: "view", hidden: true },
    h("div", { class: "banner" }, "You are trying the world as it now stands.", back, tools),
    stage.element,
  );

  /** @type {Table<EditView | PlayView>} */
  const table = new Table("edit", (state, isAnswer) => released().then(() => show(state, isAnswer)));

  /**
   * @param {State<EditView | PlayView>} state
   * @param {boolean} isAnswer
   */
  function show(state, isAnswer) {
    const { view, entries } = state;
    const isNewTrial = view.mode === "play" && trial.hidden;
    const isBack = view.mode === "edit" && !trial.hidden;
    [desk.hidden, trial.hidden] = [view.mode === "play", view.mode === "edit"];
    log.add(entries.filter((entry) => !entry.is_play));
    if (view.mode === "play") {
      if (isNewTrial) stage.clear();
      update(tools, trialTools(view, command, makeRule));
      stage.show(view, entries.slice(entries.findLastIndex((entry) => !entry.is_play) + 1), isAnswer);
      if (isNewTrial && isAnswer) back.focus();
      return;
    }
    tour.close();
    shown = { ...state, view };
    verdict.dataset.role = ["error", "warning", "good"].find((role) =>
      view.verdict.spans.some((span) => span[0] === role),
    );
    update(verdict, h("span", {}, spans(view.verdict)));
    update(findings, findingList(view, command));
    const { room, rulebook } = view;
    if (room)
      update(
        forms,
        roomForm(view, room, command, dig),
        storySection(view.extras, command),
        rulesSection(rulebook, command),
        propsSection(rulebook, command),
      );
    else update(forms, firstRoomForm(command));
    asking.element.hidden = !room;
    asking.show(rulebook);
    // A box that was ticked keeps its tick by itself, even if the edit was refused or undone.
    for (const box of side.querySelectorAll("input")) if (!box.form) box.checked = box.defaultChecked;
    unsent.show();
    site.show(view);
    prompt.ask(view.question);
    if (isBack && isAnswer) site.chart.rooms.get(view.room?.number ?? -1)?.element.focus();
  }

  function showToolbar() {
    if (!shown) return;
    update(actions, toolbarActions(shown, { command, save, tour, hasUnsentText: unsent.all.length > 0 }));
    banners.show(shown);
  }

  // Another tab's edit is not shown during typing. The text is then refused, rather than put over that edit.
  const mustKeepStill = () => {
    const field = document.activeElement;
    return isPressed() || (isField(field) && side.contains(field) && isTouched(field) && !field.ariaInvalid);
  };
  watchPointer();
  listenForShortcuts(desk, command, save);
  addEventListener("beforeunload", (event) => unsent.all.length > 0 && event.preventDefault());
  return { element: h("div", { class: "view" }, desk, trial), refresh: () => table.refresh(mustKeepStill) };
}

/** An aside after a refusal is advice for the command line. @param {Entry} entry */
function inPlainWords({ lines }) {
  const said = lines.filter((line, index) => index === 0 || line.spans[0]?.[0] !== "aside");
  return said.map((line) => line.spans.map(([, text]) => text.replaceAll("`", "")).join("")).join(" ");
}
