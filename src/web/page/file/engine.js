// The line to the engine in its worker. It answers as the server would.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { complain } from "../notices.js";

/** @import { Call } from "../table.js" */
/** @import { Changes, Store } from "./store.js" */

const MILLISECONDS_BEFORE_STOP = 1000;

/** The text of one of the file's own parts. @param {string} id */
export const part = (id) => document.getElementById(id)?.textContent ?? "";

/**
 * @param {Store} store
 * @returns {Call}
 */
export function startEngine(store) {
  const worker = new Worker(URL.createObjectURL(new Blob([part("worker")], { type: "text/javascript" })));
  worker.postMessage(part("engine"));

  /** @type {Call} */
  const call = async (address, body) => {
    const permit = URL.createObjectURL(new Blob([]));
    const stop = button("Stop", () => URL.revokeObjectURL(permit), { class: "small" });
    const offer = h("p", { class: "notice working", role: "status" }, "Working…", stop);
    const timer = setTimeout(() => document.body.append(offer), MILLISECONDS_BEFORE_STOP);
    worker.postMessage({ permit, message: { address, body, now: Date.now(), changes: store.takeNews() } });
    /** @type {{ status: number, body: string, changes: Changes }} */
    const reply = await new Promise((resolve) => (worker.onmessage = ({ data }) => resolve(data)));
    clearTimeout(timer);
    offer.remove();
    URL.revokeObjectURL(permit);
    store.keep(reply.changes);
    if (reply.status === 500) complain(reply.body);
    return new Response(reply.status === 204 ? null : reply.body, { status: reply.status });
  };

  // The worker answers one request at a time.
  let queue = Promise.resolve(new Response());
  return (address, body) => (queue = queue.then(() => call(address, body)));
}
