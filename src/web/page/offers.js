// The commands that a reply suggests, and that are worth a button.

/** @import { Line } from "./types.js" */

/** Gives each command with the words for its button. @param {Line[]} lines */
export function offersIn(lines) {
  /** @type {Map<string, string>} */
  const offers = new Map();
  for (const { spans } of lines) {
    for (const [index, [role, text]] of spans.entries()) {
      const nextHint = role === "aside" && text.match(/\(Ask again for (.+)\.\)$/);
      if (nextHint) offers.set("hint", `Show ${nextHint[1]}`);
      if (role !== "command") continue;
      if (spans[index - 1]?.[1] === "Type: ") offers.set(text, "Do it for me");
      const command = text.match(/^`(.*)`$/)?.[1] ?? "";
      if (/^undo \d+$/.test(command)) offers.set(command, command.replace("u", "U"));
    }
  }
  return offers;
}
