// Makes a double click act once. What its first click does may move or change the control under the
// pointer, and its second would then do something that nobody asked for.

/**
 * The attributes of a control that people press quickly on purpose, such as Undo.
 * It takes a second click only if the first was on a control of the same name.
 * @param {string} name
 */
export const repeatable = (name) => ({ "data-repeats": name });

export function ignoreSecondClicks() {
  let first = pressOn(null);
  let isSecond = false;

  const onMouseDown = (/** @type {MouseEvent} */ event) => {
    const press = pressOn(event.target);
    if (event.detail <= 1) first = press;
    isSecond = event.detail > 1 && !(first.repeats && first.repeats === press.repeats);
    // The focus stays where the first click put it. On text, a double click still selects a word.
    if (isSecond && first.isOnControl) event.preventDefault();
  };
  const onClick = (/** @type {MouseEvent} */ event) => {
    if (isSecond && event.detail > 1) {
      event.preventDefault();
      event.stopPropagation();
    }
    isSecond = false;
  };
  addEventListener("mousedown", onMouseDown, { capture: true });
  addEventListener("click", onClick, { capture: true });
  // A click outside a dialog closes it, and the first click may only just have opened it.
  addEventListener("cancel", (event) => isSecond && event.preventDefault(), { capture: true });
}

/** @param {EventTarget | null} target */
function pressOn(target) {
  const control = target instanceof Element ? target.closest("button, a, summary, [role=application]") : null;
  return { isOnControl: control !== null, repeats: control?.getAttribute("data-repeats") };
}
