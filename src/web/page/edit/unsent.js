// Texts that have been typed but are not in the world yet, because they are unfinished or were refused.
// Each is kept, whichever room is shown, until the editor takes it or the author drops it.

import { isField } from "../dom.js";

/**
 * @typedef {object} Held
 * @property {string} key
 * @property {number | undefined} room
 * @property {string} title
 * @property {string[]} texts
 * @property {string} why What kept it out of the world, once that has been tried.
 */

/** A source is a field that is sent by itself, or a form. `data-title` names it within its room. */
const SOURCE = "[data-title]";

/** @typedef {HTMLInputElement | HTMLTextAreaElement} Field */

/**
 * @param {unknown} element
 * @returns {element is HTMLInputElement}
 */
function isBox(element) {
  return element instanceof HTMLInputElement && element.type === "checkbox";
}

/** @param {HTMLElement} source */
const fieldsOf = (source) =>
  /** @type {Field[]} */ (
    [source, ...source.querySelectorAll("input, textarea")].filter((it) => isField(it) || isBox(it))
  );

/** A box that is ticked has its name for a text. @param {Field} field */
const textOf = (field) => (isBox(field) ? (field.checked ? field.name : "") : field.value);

/** @param {Field} field */
const firstTextOf = (field) => (isBox(field) ? (field.defaultChecked ? field.name : "") : field.defaultValue);

/** @param {HTMLElement} source */
const textsOf = (source) => fieldsOf(source).map(textOf);

/**
 * The key includes the text that was typed over, so that nothing is put back over a newer one.
 * @param {HTMLElement} source
 */
function identify(source) {
  const number = source.closest("[data-form-of]")?.getAttribute("data-form-of");
  const [room, title] = [number ? Number(number) : undefined, source.dataset.title ?? ""];
  return { key: JSON.stringify([room, title, fieldsOf(source).map(firstTextOf)]), room, title };
}

/** Opens whatever hides an element. @param {Element} element */
export function unfold(element) {
  for (let outer = element.parentElement; outer; outer = outer.parentElement)
    if (outer instanceof HTMLDetailsElement) outer.open = true;
}

export class Unsent {
  #inspector;
  #onChange;
  /** @type {Map<string, Held>} */
  #held = new Map();
  /** The texts that are on their way to the editor. @type {Map<HTMLElement, string>} */
  #sending = new Map();

  /**
   * @param {HTMLElement} inspector
   * @param {() => void} onChange
   */
  constructor(inspector, onChange) {
    this.#inspector = inspector;
    this.#onChange = onChange;
    inspector.addEventListener("input", ({ target }) => {
      const source = (isField(target) || isBox(target)) && target.closest(SOURCE);
      if (!(source instanceof HTMLElement)) return;
      this.#hold(source);
      this.show();
    });
  }

  get all() {
    return [...this.#held.values()];
  }

  /**
   * Gives whether the editor took the source's texts.
   * @param {HTMLElement} source
   * @param {() => Promise<string | null>} tell Gives why they were refused, if they were.
   */
  async send(source, tell) {
    const [{ key }, sent] = [identify(source), JSON.stringify(textsOf(source))];
    if (this.#sending.get(source) === sent) return false;
    this.#sending.set(source, sent);
    const why = await tell();
    if (this.#sending.get(source) === sent) this.#sending.delete(source);

    const held = this.#held.get(key);
    if (held && why !== null) {
      held.why = why;
    } else if (held && JSON.stringify(held.texts) === sent) {
      this.#held.delete(key);
    } else if (held && source.isConnected) {
      // The author has typed on in the meantime, over what is now the world's text.
      this.#held.delete(key);
      this.#hold(source);
    }
    this.show();
    return why === null;
  }

  /** Gives every field its held text, or else the world's. */
  show() {
    for (const source of this.#sources().filter((source) => !this.#sending.has(source))) {
      const held = this.#held.get(identify(source).key);
      for (const [index, field] of fieldsOf(source).entries()) {
        const text = held?.texts[index] ?? firstTextOf(field);
        field.ariaInvalid = held?.why ? "true" : null;
        if (textOf(field) === text) continue;
        if (isBox(field)) field.checked = text !== "";
        else field.value = text;
        if (held) unfold(field);
      }
    }
    this.#onChange();
  }

  /** Its first field, if that is on the screen. @param {Held} held */
  fieldFor({ key }) {
    const source = this.#sources().find((source) => identify(source).key === key);
    return source && fieldsOf(source)[0];
  }

  /** @param {Held} held */
  drop({ key }) {
    this.#held.delete(key);
    this.show();
  }

  /** Gives a reason to each text that has none, which brings it to the author's notice. @param {string} why */
  pointOut(why) {
    for (const held of this.#held.values()) held.why ||= why;
    this.show();
  }

  /** @param {HTMLElement} source */
  #hold(source) {
    const identity = identify(source);
    const why = this.#held.get(identity.key)?.why ?? "";
    const isTouched = fieldsOf(source).some((field) => textOf(field) !== firstTextOf(field));
    if (isTouched) this.#held.set(identity.key, { ...identity, texts: textsOf(source), why });
    else this.#held.delete(identity.key);
  }

  #sources() {
    return /** @type {HTMLElement[]} */ ([...this.#inspector.querySelectorAll(SOURCE)]);
  }
}
