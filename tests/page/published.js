// Runs `wend publish`, and looks into the page of the file that it writes.

import { pathToFileURL } from "node:url";
import { workplace } from "./workplace.js";

/** `world` is a built-in world's name, or `world.txt`. `flags` go to `wend publish`. */
export function publish({ world = "world.txt", text, profile, flags = [] }) {
  const place = workplace({ world, text, profile });
  const isNew = world === "world.txt" && !text;
  place.wend("publish", ...(isNew ? [] : [world]), "-o", "game.html", "--seed", "1", ...flags);
  return { ...place, address: pathToFileURL(place.path("game.html")).href, stop: place.remove };
}

/** Runs in the page. A worker's messages cannot be seen from outside, so this keeps the answer to each command. */
export function keepAnswers() {
  window.answers = [];
  const post = Worker.prototype.postMessage;
  Worker.prototype.postMessage = function (data) {
    if (data.message?.body) this.addEventListener("message", ({ data }) => window.answers.push(data.body), { once: true });
    post.call(this, data);
  };
}

/** What the editor has saved in the browser as `world.txt`. */
export async function savedWorld(page) {
  const stored = await page.evaluate(() => Object.entries(localStorage));
  const [, value] = stored.find(([key]) => key.endsWith(" world.txt/file"));
  return Buffer.from(value.split(" ")[1], "base64");
}
