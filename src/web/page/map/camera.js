// Pan and zoom, by mouse, wheel, touch and keys.

import { clamp, distance } from "../numbers.js";
import { HALF_ROOM } from "./geometry.js";

/** @import { Point } from "../types.js" */

const [SMALLEST, LARGEST] = [0.08, 2];
/** Below this a room's name cannot be read, so the camera does not go there unasked. */
const SMALLEST_LEGIBLE = 0.72;
const MARGIN = 68;

export class Camera {
  #frame;
  #land;
  #view = { x: 0, y: 0, scale: 1 };
  /** Until the user takes over, the camera keeps the map in view as it grows. */
  isAutomatic = true;
  /** Whether the latest press turned into a drag, and so was no click. */
  hasDragged = false;
  /** @type {Map<number, Point>} */
  #pointers = new Map();

  /**
   * @param {HTMLElement} frame
   * @param {HTMLElement} land
   */
  constructor(frame, land) {
    this.#frame = frame;
    this.#land = land;
    frame.addEventListener("pointerdown", (event) => this.#press(event));
    frame.addEventListener("pointermove", (event) => this.#drag(event));
    for (const end of ["pointerup", "pointercancel", "pointerleave"]) {
      frame.addEventListener(end, (event) => this.#pointers.delete(/** @type {PointerEvent} */ (event).pointerId));
    }
    const onWheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      const pixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? event.deltaY : event.deltaY * 30;
      this.zoom(Math.exp(-pixels / (event.ctrlKey ? 150 : 600)), this.#inFrame(event));
    };
    frame.addEventListener("wheel", onWheel, { passive: false });
  }

  /** The place on the map that is under a pointer. @param {PointerEvent} event */
  under(event) {
    const [{ x, y }, view] = [this.#inFrame(event), this.#view];
    return { x: (x - view.x) / view.scale, y: (y - view.y) / view.scale };
  }

  /**
   * @param {number} factor
   * @param {Point} [about] The point of the frame that stays still.
   */
  zoom(factor, about) {
    const { x, y, scale } = this.#view;
    const still = about ?? { x: this.#frame.clientWidth / 2, y: this.#frame.clientHeight / 2 };
    const change = clamp(SMALLEST, scale * factor, LARGEST) / scale;
    this.isAutomatic = false;
    this.#look(
      { x: still.x - (still.x - x) * change, y: still.y - (still.y - y) * change, scale: scale * change },
      !about,
    );
  }

  /**
   * Shows all that lies between the origin and `far`. If that would be too small, shows what is round `focus`.
   * @param {Point} far
   * @param {Point | null} focus With none, no size is too small.
   * @param {boolean} glides
   */
  fit(far, focus, glides) {
    const size = { x: this.#frame.clientWidth, y: this.#frame.clientHeight };
    const extent = (/** @type {"x" | "y"} */ axis) => far[axis] + 2 * (HALF_ROOM[axis] + MARGIN);
    const scale = Math.max(
      focus ? SMALLEST_LEGIBLE : SMALLEST,
      Math.min(1.1, size.x / extent("x"), size.y / extent("y")),
    );
    const along = (/** @type {"x" | "y"} */ axis) => {
      const slack = Math.max(0, (extent(axis) - size[axis] / scale) / 2);
      const offset = clamp(-slack, (focus?.[axis] ?? far[axis] / 2) - far[axis] / 2, slack);
      return size[axis] / 2 - (far[axis] / 2 + offset) * scale;
    };
    this.#look({ x: along("x"), y: along("y"), scale }, glides);
  }

  /** Moves no more than it takes to show a room. @param {Point} room */
  reveal(room) {
    const { scale } = this.#view;
    const along = (/** @type {"x" | "y"} */ axis, /** @type {number} */ size) => {
      const edge = Math.min(size / 2, (HALF_ROOM[axis] + MARGIN) * scale);
      return clamp(edge, this.#view[axis] + room[axis] * scale, size - edge) - room[axis] * scale;
    };
    this.#look({ x: along("x", this.#frame.clientWidth), y: along("y", this.#frame.clientHeight), scale }, true);
  }

  /** Makes up for a new layout that has moved a room by so much. @param {Point} moved */
  follow(moved) {
    if (moved.x === 0 && moved.y === 0) return;
    const { x, y, scale } = this.#view;
    this.#look({ x: x - moved.x * scale, y: y - moved.y * scale, scale }, false);
    // The jump must be on the screen before any glide sets out from it.
    this.#land.getBoundingClientRect();
  }

  /** @param {PointerEvent} event */
  #press(event) {
    this.hasDragged = false;
    if (!event.defaultPrevented && event.button <= 1) this.#pointers.set(event.pointerId, this.#inFrame(event));
  }

  /** @param {PointerEvent} event */
  #drag(event) {
    const [before, now] = [this.#pointers.get(event.pointerId), this.#inFrame(event)];
    if (!before || (!this.hasDragged && distance(before, now) < 5)) return;
    [this.hasDragged, this.isAutomatic] = [true, false];
    this.#frame.setPointerCapture(event.pointerId);
    this.#pointers.set(event.pointerId, now);
    const [, other] = [...this.#pointers].find(([id]) => id !== event.pointerId) ?? [];
    const { x, y, scale } = this.#view;
    if (other) this.zoom(distance(now, other) / Math.max(1, distance(before, other)), other);
    else this.#look({ x: x + now.x - before.x, y: y + now.y - before.y, scale }, false);
  }

  /** @param {MouseEvent} event */
  #inFrame(event) {
    const { left, top } = this.#frame.getBoundingClientRect();
    return { x: event.clientX - left, y: event.clientY - top };
  }

  /**
   * @param {Point & { scale: number }} view
   * @param {boolean} glides
   */
  #look(view, glides) {
    this.#view = view;
    this.#land.classList.toggle("gliding", glides);
    this.#land.style.transform = `translate(${Math.round(view.x)}px, ${Math.round(view.y)}px) scale(${view.scale})`;
  }
}
