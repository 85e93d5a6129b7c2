// The reader's choices of colours and sound. Where the browser will not keep them, they last as long as the page.

/** @type {Map<string, string>} */
const unkept = new Map();

/** @param {"theme" | "sound"} name */
export function setting(name) {
  try {
    return unkept.get(name) ?? localStorage.getItem(name);
  } catch {
    return null;
  }
}

/**
 * @param {"theme" | "sound"} name
 * @param {string} value
 */
export function changeSetting(name, value) {
  try {
    localStorage.setItem(name, value);
    unkept.delete(name);
  } catch {
    unkept.set(name, value);
  }
}
