// Lets the editor keep still while the pointer is down. A press that leaves a field sends its text, and the
// answer is there before the button is up. Shown at once, it could move or replace what is being clicked.

/** @type {PromiseWithResolvers<void> | null} */
let press = null;

export const isPressed = () => press !== null;

/** Resolves once any press under way has had its click. */
export const released = () => press?.promise ?? Promise.resolve();

export function watchPointer() {
  const begin = (/** @type {PointerEvent} */ { button, target }) => {
    // A list of choices opens on the press, and keeps the release to itself.
    if (button === 0 && !(target instanceof HTMLSelectElement)) press ??= Promise.withResolvers();
  };
  const end = () =>
    setTimeout(() => {
      press?.resolve();
      press = null;
    });
  addEventListener("pointerdown", begin, { capture: true });
  for (const type of ["pointerup", "pointercancel", "contextmenu", "blur"]) addEventListener(type, end);
}
