// The author's map: click to choose a room, dig from its edges, and drag from room to room to link.

import { iconButton } from "../controls.js";
import { classes, h, svg, update } from "../dom.js";
import { Chart } from "../map/chart.js";
import { COMPASS, door, middle } from "../map/geometry.js";
import { complain } from "../notices.js";
import { distance } from "../numbers.js";
import { linkCommand } from "./linking.js";

/** @import { EditView, MapRoom } from "../types.js" */
/** @import { Command, Dig } from "./view.js" */

/** On the screen, since the map may glide under a pointer that keeps still. */
const PIXELS_TO_A_DRAG = 10;

export class Site {
  #command;
  #dig;
  #handles = h("div", { class: "handles" });
  #badges = h("div", { "aria-hidden": true });
  #thread = svg("path", { class: "way thread" });
  /** @type {MapRoom | undefined} */
  #here;

  /**
   * @param {Command} command
   * @param {Dig} dig
   */
  constructor(command, dig) {
    this.#command = command;
    this.#dig = dig;
    this.chart = new Chart({
      isNumbered: true,
      pick: (room) => command(undefined, room),
      step: (east, south) => this.#step(east, south),
    });
    this.chart.overlay.append(
      svg("svg", { class: "ways", "aria-hidden": true }, this.#thread),
      this.#badges,
      this.#handles,
    );
    this.chart.element.append(
      h("p", { class: "tip" }, "Click + to dig. Drag from room to room to link, with Shift for one way."),
    );
    this.chart.frame.addEventListener("pointerdown", (event) => this.#press(event), { capture: true });
  }

  /** @param {EditView} view */
  show({ map, room, findings }) {
    this.chart.show(map ?? { rooms: [], omissions: null }, room?.number ?? -1);
    const here = (this.#here = this.chart.rooms.get(room?.number ?? -1)?.room);
    const handle = (/** @type {string} */ direction) =>
      here &&
      !here.exits.some((exit) => exit.direction === direction) &&
      iconButton("plus", `Dig ${direction}`, () => this.#dig(direction, here.number), {
        class: classes("handle", COMPASS.indexOf(direction) % 2 === 1 && "minor"),
        "data-direction": direction,
        "data-key": here.number,
        vars: door(here, direction, 15),
      });
    update(this.#handles, COMPASS.map(handle));

    const badges = [...Map.groupBy(findings, (finding) => finding.room)].map(([number, own]) => {
      const concerned = this.chart.rooms.get(number ?? -1)?.room;
      const title = own.map((finding) => finding.message).join("\n");
      return (
        concerned &&
        h("span", { class: `badge ${own[0].severity}`, "data-to": number, title, vars: middle(concerned) }, own.length)
      );
    });
    update(this.#badges, badges);
  }

  /** Goes to the nearest room that lies that way, linked or not. @param {number} east @param {number} south */
  #step(east, south) {
    const here = this.#here;
    if (!here) return;
    const ahead = (/** @type {MapRoom} */ room) => (room.x - here.x) * east + (room.y - here.y) * south;
    const cost = (/** @type {MapRoom} */ room) =>
      ahead(room) + 3 * Math.abs((room.x - here.x) * south + (room.y - here.y) * east);
    const rooms = [...this.chart.rooms.values()].map(({ room }) => room).filter((room) => ahead(room) > 0);
    const nearest = rooms.sort((one, other) => cost(one) - cost(other)).at(0);
    if (nearest) this.#command(undefined, nearest.number);
  }

  /** A finger on a room pans, since a phone has little else to hold the map by. @param {PointerEvent} event */
  #press(event) {
    const side =
      event.target instanceof Element ? event.target.closest(".handle")?.getAttribute("data-direction") : null;
    const from = side ? this.#here : event.pointerType === "touch" ? undefined : this.chart.roomAt(event.target);
    if (!from || event.button !== 0) return;
    event.stopPropagation();
    const { camera, frame } = this.chart;
    const start = side ? door(from, side) : middle(from);
    const roomUnder = (/** @type {PointerEvent} */ at) =>
      this.chart.roomAt(document.elementFromPoint(at.clientX, at.clientY));
    const dragging = new AbortController();
    const listen = (
      /** @type {"pointermove" | "pointerup" | "pointercancel"} */ type,
      /** @type {(event: PointerEvent) => void} */ listener,
    ) => addEventListener(type, listener, { signal: dragging.signal });
    const finish = () => {
      dragging.abort();
      this.#thread.removeAttribute("d");
      frame.classList.remove("linking");
    };
    camera.hasDragged = false;
    listen("pointermove", (moved) => {
      const end = camera.under(moved);
      camera.hasDragged ||= distance(event, moved) > PIXELS_TO_A_DRAG;
      frame.classList.toggle("linking", camera.hasDragged);
      if (camera.hasDragged) this.#thread.setAttribute("d", `M${start.x} ${start.y}L${end.x} ${end.y}`);
    });
    listen("pointercancel", finish);
    listen("pointerup", (released) => {
      const to = roomUnder(released);
      finish();
      if (to?.number === from.number) camera.hasDragged = false;
      else if (to && camera.hasDragged) this.#link(from, to, { side, isOneWay: released.shiftKey });
    });
  }

  /**
   * @param {MapRoom} from
   * @param {MapRoom} to
   * @param {{ side?: string | null, isOneWay: boolean }} drag
   */
  #link(from, to, drag) {
    const rooms = [...this.chart.rooms.values()].map(({ room }) => room);
    const line = linkCommand(rooms, from, to, drag);
    if (line) this.#command(line, from.number);
    else complain(`Room ${from.number} leads to room ${to.number} already. For a second exit, drag from a +.`);
  }
}
