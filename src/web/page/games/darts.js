// Darts: a click, or the arrow keys and Enter, says where to aim. The engine says where the dart lands.

import { ARROWS, form, icon, select } from "../controls.js";
import { classes, h, svg } from "../dom.js";
import { clamp } from "../numbers.js";
import { paragraphs } from "../story.js";
import { minigameView } from "./minigame.js";

/** @import { DartsBoard, Point } from "../types.js" */
/** @import { Minigame } from "./minigame.js" */

/** The width of the surround, in cells. */
const RIM = 1.5;

/** The cell last chosen by a key or a click. It is always on the board. @type {Point | undefined} */
let chosen;
/** The cell under the pointer, which takes the sight with it while it is on the board. @type {Point | undefined} */
let hovered;

const isComputersTurn = (/** @type {DartsBoard} */ board) =>
  !board.is_over && board.players.some((player) => player.is_up && player.is_computer);

/**
 * @param {DartsBoard} board
 * @param {(line: string) => unknown} say
 */
export function dartboard(board, say) {
  const side = board.zones.length;
  const centre = (side + 1) / 2;
  const canThrow = !board.is_over && !isComputersTurn(board);
  // In the picture a cell's middle is at its own x, and at its y negated.
  const place = (/** @type {Point} */ { x, y }) => `translate(${clamp(0, x, side + 1)} ${-clamp(0, y, side + 1)})`;
  const aim = () => hovered ?? chosen ?? { x: centre, y: centre };
  const moveSight = (/** @type {Element} */ element) =>
    element.querySelector(".sight")?.setAttribute("transform", place(aim()));
  const throwAt = (/** @type {Point} */ { x, y }) => canThrow && say(`${x},${y}`);
  const cellUnder = (/** @type {MouseEvent} */ event) => {
    const { left, bottom, width } = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
    const cell = (/** @type {number} */ pixels) => Math.floor((pixels / width) * (side + 2 * RIM) - RIM) + 1;
    return { x: cell(event.clientX - left), y: cell(bottom - event.clientY) };
  };
  const isOnBoard = (/** @type {Point} */ { x, y }) => Math.min(x, y) >= 1 && Math.max(x, y) <= side;
  const follow = (/** @type {PointerEvent} */ event) => {
    const cell = cellUnder(event);
    hovered = event.type === "pointermove" && isOnBoard(cell) ? cell : undefined;
    moveSight(/** @type {Element} */ (event.currentTarget));
  };
  const onclick = (/** @type {MouseEvent} */ event) => {
    const cell = cellUnder(event);
    if (isOnBoard(cell)) chosen = cell;
    throwAt(cell);
  };
  const onkeydown = (/** @type {KeyboardEvent} */ event) => {
    const [element, arrow] = [/** @type {Element} */ (event.currentTarget), ARROWS[event.key]];
    if (!arrow && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!arrow) return void (event.repeat || throwAt(aim()));
    const to = { x: clamp(1, aim().x + arrow[0], side), y: clamp(1, aim().y - arrow[1], side) };
    [chosen, hovered] = [to, undefined];
    moveSight(element);
    element
      .querySelector("output")
      ?.replaceChildren(`${to.x},${to.y}: worth ${board.zones[side - to.y][to.x - 1].score}`);
  };

  const cells = board.zones.flatMap((row, top) => row.map((zone, left) => ({ ...zone, x: left + 1, y: side - top })));
  const scoring = cells.filter((cell) => cell.score > 0);
  const dart = (/** @type {DartsBoard["marks"][number]} */ { landed }, /** @type {number} */ index) =>
    svg(
      "g",
      { transform: place(landed), "data-key": `${index} ${landed.x} ${landed.y}` },
      svg(
        "g",
        { class: "dart" },
        svg("path", { d: "M0 0L1.1-1.1" }),
        svg("path", { class: "flight", d: "M.9-.9V-1.6L1.4-2.1 1.5-1.5 2.1-1.4 1.6-.9z" }),
        svg("circle", { r: 0.24 }),
      ),
    );
  const picture = svg(
    "svg",
    { viewBox: `${0.5 - RIM} ${-side - 0.5 - RIM} ${side + 2 * RIM} ${side + 2 * RIM}`, "aria-hidden": true },
    svg("rect", { class: "white", x: 0.5, y: -side - 0.5, width: side, height: side }),
    [...Map.groupBy(scoring, (cell) => cell.colour)].map(([colour, own]) =>
      svg("path", { class: colour, d: own.map(({ x, y }) => `M${x - 0.5} ${-y - 0.5}h1v1h-1z`).join("") }),
    ),
    svg("path", {
      class: "wires",
      d: board.zones.map((_, line) => `M${line + 0.5} -.5v${-side}M.5 ${-line - 0.5}h${side}`).join(""),
    }),
    scoring
      .filter(({ x, y }) => x === centre || y === centre)
      .map(({ x, y, score }) => svg("text", { x, y: -y }, score)),
    svg("g", {}, board.marks.map(dart)),
    svg("path", { class: "sight", transform: place(aim()), d: "M-.65-.65h1.3v1.3h-1.3z" }),
  );
  return h(
    "div",
    {
      class: classes("dartboard", canThrow && "ready"),
      role: "application",
      "aria-label": "Dartboard. The arrow keys aim, and Enter throws.",
      tabindex: 0,
      "data-first": "",
      onpointermove: follow,
      onpointerleave: follow,
      onclick,
      onkeydown,
    },
    picture,
    h("output", { class: "unseen" }),
  );
}

/** @param {DartsBoard} board */
export function scoreboard({ players, goal, darts_left, is_over }) {
  const inHand = () =>
    h(
      "span",
      { class: "in-hand", role: "img", "aria-label": `Darts left: ${darts_left}` },
      Array.from({ length: darts_left }, () => icon("dart")),
    );
  const card = (/** @type {DartsBoard["players"][number]} */ { name, score, is_up }) =>
    h(
      "li",
      { class: classes(is_up && "up") },
      h("span", {}, name),
      h("strong", {}, score),
      h("span", { class: "bar", vars: { share: Math.min(1, score / goal) } }),
      is_up && !is_over && inHand(),
    );
  return h("ul", { class: "scoreboard" }, players.map(card));
}

/** @param {Minigame<DartsBoard>} minigame */
function draw({ board, choices, say, begin }) {
  const up = board.players.find((player) => player.is_up)?.name;
  const settings = form(
    ({ opponent, spread }) => begin({ has_computer: opponent === "computer", spread: Number(spread) }),
    { class: "settings" },
    h(
      "label",
      {},
      "Against",
      select(
        { name: "opponent" },
        [
          ["friend", "a friend"],
          ["computer", "the computer"],
        ],
        choices.has_computer ? "computer" : "friend",
      ),
    ),
    h(
      "label",
      {},
      "Spread, in cells",
      h("input", {
        name: "spread",
        type: "number",
        min: 0,
        max: 10,
        step: 0.25,
        required: true,
        value: choices.spread,
      }),
    ),
    h("button", { class: classes(board.is_over && "primary") }, "New match"),
  );
  const panel = h(
    "div",
    { class: "panel" },
    h(
      "header",
      {},
      h("p", { class: "eyebrow" }, `Darts · first to ${board.goal}`),
      h("h2", { "aria-live": "polite" }, board.is_over ? `${up} wins!` : `${up}'s turn`),
    ),
    scoreboard(board),
    h(
      "div",
      { class: "said", role: "status" },
      board.said
        ? paragraphs([board.said])
        : h("p", {}, "Click where you aim, or use the arrow keys and Enter. A dart off the board ends the turn."),
    ),
    settings,
  );
  return [h("div", { class: "game darts" }, h("div", { class: "picture" }, dartboard(board, say)), panel)];
}

export function dartsView() {
  const soundOf = (/** @type {DartsBoard} */ { is_over, marks }) =>
    is_over ? "win" : marks.length === 0 ? null : marks.at(-1)?.score ? "take" : "bump";
  return minigameView("darts", { draw, soundOf, goesOn: isComputersTurn });
}
