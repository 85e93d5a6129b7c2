// How a field's text goes into a command of play, where a comma or an "and" would begin another command.

/** The engine takes a quoted text whole. @param {string} text */
export const quoted = (text) => `"${text.replaceAll('"', '""')}"`;
