// Makes elements and keeps them up to date. Text only ever becomes a text node, so it is never markup.

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, any>} Attributes `on…` is a handler, and `vars` sets custom properties. */

/** The handlers and custom properties of each element, which are not among its attributes. */
const described = /** @type {WeakMap<Node, Attributes>} */ (new WeakMap());

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function h(tag, attributes = {}, ...children) {
  return fill(document.createElement(tag), attributes, children.flat());
}

/**
 * @template {keyof SVGElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Attributes} [attributes]
 * @param {...(Child | Child[])} children
 */
export function svg(tag, attributes = {}, ...children) {
  return fill(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children.flat());
}

/**
 * @template {HTMLElement | SVGElement} Made
 * @param {Made} element
 * @param {Attributes} attributes
 * @param {Child[]} children
 */
function fill(element, attributes, children) {
  describe(element, attributes);
  // One at a time, since a call takes only so many arguments.
  for (const child of children) element.append(toNode(child));
  return element;
}

/** A child that is left out still holds its place, so that those after it keep theirs. @param {Child} child */
function toNode(child) {
  return child instanceof Node ? child : new Text(child === false ? "" : String(child ?? ""));
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Attributes} attributes
 */
function describe(element, attributes) {
  for (const name of Object.keys({ ...described.get(element), ...attributes })) {
    const value = attributes[name];
    if (name.startsWith("on")) Object.assign(element, { [name]: value ?? null });
    else if (name === "vars") for (const key in value) element.style.setProperty(`--${key}`, value[key]);
    else if (value === undefined || value === null || (value === false && !name.startsWith("aria-")))
      element.removeAttribute(name);
    else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
  described.set(element, attributes);
}

/**
 * Makes an element's children like these. It changes the ones that are there where it can, so that
 * focus, half-typed text and a click under way all survive. A child whose `data-key` differs is replaced.
 * @param {HTMLElement} parent
 * @param {...(Child | Child[])} children
 */
export function update(parent, ...children) {
  const hadFocus = parent.contains(document.activeElement);
  updateChildren(parent, children.flat().map(toNode));
  if (hadFocus && !parent.contains(document.activeElement)) {
    parent.tabIndex = -1;
    parent.focus({ preventScroll: true });
  }
}

/**
 * @param {Element} parent
 * @param {Node[]} wanted
 */
function updateChildren(parent, wanted) {
  const present = [...parent.childNodes];
  present.slice(wanted.length).forEach((node) => node.remove());
  wanted.forEach((node, index) => {
    const old = present[index];
    const key = (/** @type {Node} */ keyed) => described.get(keyed)?.["data-key"];
    if (!old) parent.append(node);
    else if (old.nodeName !== node.nodeName || key(old) !== key(node)) old.replaceWith(node);
    else if (old instanceof HTMLElement || old instanceof SVGElement) updateElement(old, node);
    else if (old.nodeValue !== node.nodeValue) old.nodeValue = node.nodeValue;
  });
}

/**
 * @param {HTMLElement | SVGElement} element
 * @param {Node} model
 */
function updateElement(element, model) {
  const wasUntouched = isField(element) && !isTouched(element);
  const wasNotChosen = element instanceof HTMLOptionElement && !element.defaultSelected;
  describe(element, described.get(model) ?? {});
  if (wasNotChosen && element.defaultSelected) element.selected = true;
  updateChildren(element, [...model.childNodes]);
  if (wasUntouched && isTouched(element)) element.value = element.defaultValue;
}

/**
 * @param {unknown} element
 * @returns {element is HTMLInputElement | HTMLTextAreaElement}
 */
export function isField(element) {
  return element instanceof HTMLTextAreaElement || (element instanceof HTMLInputElement && element.type === "text");
}

/** @param {HTMLInputElement | HTMLTextAreaElement} field */
export function isTouched(field) {
  return field.value !== field.defaultValue;
}

/** Joins the class names that apply. @param {...(string | false | null | undefined)} names */
export function classes(...names) {
  return names.filter(Boolean).join(" ");
}
