// The view for playing the world.

import { button } from "../controls.js";
import { h, update } from "../dom.js";
import { Table } from "../table.js";
import { leftGames } from "./saves.js";
import { Stage } from "./stage.js";

/** @import { PlayView, Say } from "../types.js" */

export function playView() {
  const banner = h("div");
  /** @type {Say} */
  const say = (line) => table.send({ line });
  const stage = new Stage(say);
  stage.element.hidden = true;

  /** @type {Table<PlayView | null>} */
  const table = new Table("play", ({ view, entries, is_outdated, wants_editor }, isAnswer) => {
    stage.element.hidden = !view;
    stage.element.classList.toggle("under-left-games", Boolean(view?.left_games.length));
    update(
      banner,
      !view && unplayable(),
      is_outdated &&
        h(
          "p",
          { class: "banner" },
          "The world has been edited since this game began.",
          button("Start again in the edited world", () => table.send({ afresh: {} }), { class: "small" }),
        ),
      h("div", { class: "left-games" }, leftGames(view?.left_games ?? [], say)),
    );
    if (view) stage.show(view, entries, isAnswer);
    if (wants_editor) location.hash = "edit";
  });
  return { element: h("div", { class: "view" }, banner, stage.element), refresh: () => table.refresh() };
}

function unplayable() {
  return h(
    "div",
    { class: "blank" },
    h("h2", {}, "There is nothing to play yet"),
    h("p", {}, "This world has no rooms, or refers to a room that is missing."),
    h("a", { class: "button primary", href: "#edit" }, "Open the editor"),
  );
}
