// The map: rooms as buttons, on ground that pans and zooms. The engine lays it out.

import { repeatable } from "../clicks.js";
import { ARROWS, icon, iconButton } from "../controls.js";
import { classes, h } from "../dom.js";
import { Camera } from "./camera.js";
import { drawFloors, withFloorsApart } from "./floors.js";
import { PITCH, middle } from "./geometry.js";
import { Ways } from "./ways.js";

/** @import { Icon } from "../controls.js" */
/** @import { MapRoom, Sheet } from "../types.js" */

/** @type {Record<string, Icon | undefined>} */
const MARKS = {
  start: "start",
  obstacle: "obstacle",
  treasure: "treasure",
  item: "item",
  dark: "moon",
  patrol: "patrol",
  challenge: "challenge",
};

/** All that a room's element shows, but for its place. @param {MapRoom} room */
const looksOf = ({ label, marks, contents, exits }) =>
  JSON.stringify([label, marks, contents, exits.map((exit) => [exit.direction, exit.is_locked])]);

export class Chart {
  #underRooms = h("div");
  #drawnRooms = h("div");
  #omissions = h("p", { class: "omissions" });
  /** For whatever is to pan and zoom with the rooms. */
  overlay = h("div");
  #land = h("div", { class: "land" }, h("div", { class: "ground" }), this.#underRooms, this.#drawnRooms, this.overlay);
  frame = h("div", { class: "frame" }, this.#land);
  camera = new Camera(this.frame, this.#land);
  /** @type {Map<number, { room: MapRoom, element: HTMLElement }>} */
  rooms = new Map();
  #ways = new Ways([], false);
  #drawn = "";
  #far = { x: 0, y: 0 };
  #here = -1;
  #isNumbered;

  /**
   * @param {object} options
   * @param {boolean} options.isNumbered
   * @param {(room: number, onward?: string | null) => unknown} options.pick With a direction, for an unexplored exit.
   * @param {(east: number, south: number) => unknown} options.step What an arrow key does.
   */
  constructor({ isNumbered, pick, step }) {
    this.#isNumbered = isNumbered;
    const zoom = h(
      "div",
      { class: "zoom" },
      iconButton("plus", "Zoom in", () => this.camera.zoom(1.3), repeatable("zoom in")),
      iconButton("minus", "Zoom out", () => this.camera.zoom(1 / 1.3), repeatable("zoom out")),
      iconButton("fit", "Show the whole map", () => this.#showAll()),
    );
    this.element = h("section", { class: "chart", "aria-label": "Map" }, this.frame, zoom, this.#omissions);
    this.frame.addEventListener("click", (event) => {
      const signpost = event.target instanceof Element ? event.target.closest("[data-to]") : null;
      const room = signpost ? Number(signpost.getAttribute("data-to")) : this.roomAt(event.target)?.number;
      if (room !== undefined && (event.detail === 0 || !this.camera.hasDragged))
        pick(room, signpost?.getAttribute("data-onward"));
    });
    this.frame.addEventListener("keydown", (event) => {
      const [arrow, factor] = [ARROWS[event.key], { "+": 1.3, "=": 1.3, "-": 1 / 1.3 }[event.key]];
      if (event.altKey || event.ctrlKey || event.metaKey || !(arrow || factor)) return;
      event.preventDefault();
      if (arrow) step(...arrow);
      if (factor) this.camera.zoom(factor);
    });
    new ResizeObserver(() => this.#frameRoom(true, false)).observe(this.frame);
  }

  /** @param {EventTarget | null} target */
  roomAt(target) {
    const number = target instanceof Element && target.closest(".room")?.getAttribute("data-room");
    return number ? this.rooms.get(Number(number))?.room : undefined;
  }

  /**
   * @param {Sheet} sheet
   * @param {number} here
   */
  show(sheet, here) {
    const hadFocus = this.#drawnRooms.contains(document.activeElement);
    const [before, drawn] = [this.rooms.get(this.#here)?.room, JSON.stringify(sheet)];
    const isRedrawn = drawn !== this.#drawn;
    if (isRedrawn) this.#draw(sheet);
    this.#drawn = drawn;
    const after = this.rooms.get(this.#here)?.room;
    if (before && after && isRedrawn)
      this.camera.follow(middle({ ...after, x: after.x - before.x, y: after.y - before.y }));
    this.#mark(here);
    this.#frameRoom(isRedrawn || !this.#isNumbered, Boolean(before));
    if (hadFocus) this.rooms.get(here)?.element.focus({ preventScroll: true });
  }

  /** Picks out a walk, and follows its end. @param {number[]} numbers */
  trace(numbers) {
    for (const element of this.#drawnRooms.querySelectorAll(".traced, .walker"))
      element.classList.remove("traced", "walker");
    this.#ways.trace(numbers);
    for (const number of numbers) this.rooms.get(number)?.element.classList.add("traced");
    const end = this.rooms.get(numbers.at(-1) ?? -1);
    end?.element.classList.add("walker");
    if (end) this.camera.reveal(middle(end.room));
  }

  /** @param {Sheet} sheet */
  #draw(sheet) {
    const rooms = withFloorsApart(sheet.rooms);
    this.#placeRooms(rooms);
    this.#ways = new Ways(rooms, this.#isNumbered);
    this.#underRooms.replaceChildren(drawFloors(rooms), ...this.#ways.elements);
    this.#far = {
      x: Math.max(0, ...rooms.map((room) => room.x)) * PITCH.x,
      y: Math.max(0, ...rooms.map((room) => room.y)) * PITCH.y,
    };
    this.#land.style.width = `${this.#far.x}px`;
    this.#land.style.height = `${this.#far.y}px`;
    this.#omissions.textContent = sheet.omissions;
  }

  /** A room that looks as it did keeps its element, which spares the browser most of its work. @param {MapRoom[]} rooms */
  #placeRooms(rooms) {
    const stale = this.rooms;
    this.rooms = new Map();
    /** @type {HTMLElement | null} */
    let previous = null;
    for (const room of rooms) {
      const old = stale.get(room.number);
      const element = old && looksOf(old.room) === looksOf(room) ? old.element : this.#drawRoom(room);
      if (element === old?.element) stale.delete(room.number);
      else if (previous) previous.after(element);
      else this.#drawnRooms.prepend(element);
      // Custom properties would give each room a style of its own to work out, which is slow for a thousand.
      const { x, y } = middle(room);
      Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
      this.rooms.set(room.number, { room, element });
      previous = element;
    }
    for (const { element } of stale.values()) element.remove();
  }

  /** @param {MapRoom} room */
  #drawRoom(room) {
    const contents = room.contents.map(([mark, name]) => `${mark}: ${name}`);
    const exits = `exits: ${room.exits.map((exit) => exit.direction + (exit.is_locked ? " (locked)" : "")).join(", ") || "none known"}`;
    const icons = room.marks.flatMap((mark) => MARKS[mark] ?? []).map(icon);
    return h(
      "button",
      {
        class: classes(
          "room",
          (this.#isNumbered || icons.length > 0) && "footed",
          ...room.marks.map((mark) => `has-${mark.replaceAll(" ", "-")}`),
        ),
        "data-room": room.number,
        tabindex: -1,
        title: [room.label, ...contents, exits].join("\n"),
      },
      this.#isNumbered && h("span", { class: "number" }, room.number),
      h("span", { class: "label" }, room.label),
      icons.length > 0 && h("span", { class: "marks" }, icons),
    );
  }

  /** Only this room is a stop for Tab. The arrow keys lead to the rest. @param {number} here */
  #mark(here) {
    for (const number of [this.#here, here]) {
      const element = this.rooms.get(number)?.element;
      if (element) [element.ariaCurrent, element.tabIndex] = number === here ? ["location", 0] : [null, -1];
    }
    this.#here = here;
  }

  /**
   * @param {boolean} mayFit
   * @param {boolean} glides
   */
  #frameRoom(mayFit, glides) {
    const here = this.rooms.get(this.#here)?.room;
    if (!here || this.frame.clientWidth === 0) return;
    if (mayFit && this.camera.isAutomatic) this.camera.fit(this.#far, middle(here), glides);
    else this.camera.reveal(middle(here));
  }

  #showAll() {
    this.camera.fit(this.#far, null, true);
    this.camera.isAutomatic = true;
  }
}
