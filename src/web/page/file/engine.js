// The line to the engine in its worker. It answers as the server would.
//
// A busy worker hears no message, and a file: address allows no shared memory. So Stop ends the worker. A new one
// takes up the last snapshot, replays the requests since, and then does the stopped one with its searches cut short.

import { button } from "../controls.js";
import { h } from "../dom.js";
import { complain } from "../notices.js";

/** @import { Answer, Call } from "../table.js" */
/** @import { Changes, Store } from "./store.js" */
/** @typedef {{ message: { address: string, body?: string, now: number, changes: Changes }, isStopped: boolean }} Job */
/** @typedef {{ status: number, body: string, changes: Changes, snapshot?: ArrayBuffer }} Reply */

const MILLISECONDS_BEFORE_STOP = 1000;

/** The text of one of the file's own parts. @param {string} id */
export const part = (id) => document.getElementById(id)?.textContent ?? "";

/**
 * A real Response would stream its text, and the browser would do other work between the pieces.
 * @param {number} status
 * @param {string} text
 * @returns {Answer}
 */
function answer(status, text) {
  return {
    status,
    ok: status < 300,
    text: async () => text,
    json: async () => JSON.parse(text),
    blob: async () => new Blob([text]),
  };
}

/**
 * @param {Store} store
 * @returns {Call}
 */
export function startEngine(store) {
  const script = URL.createObjectURL(new Blob([part("worker")], { type: "text/javascript" }));
  /** @type {{ snapshot?: ArrayBuffer, journal: Job[] }} */
  let past = { journal: [] };
  let worker = startWorker();

  function startWorker() {
    const started = new Worker(script);
    started.postMessage({ base64: part("engine"), ...past });
    return started;
  }

  /**
   * @param {Job} job
   * @returns {Promise<Reply>}
   */
  function carryOut(job) {
    return new Promise((resolve) => {
      const stop = () => {
        stopButton.disabled = job.isStopped = true;
        worker.onmessage = null;
        worker.terminate();
        worker = startWorker();
        send();
      };
      const stopButton = button("Stop", stop, { class: "small" });
      const offer = h("p", { class: "notice working", role: "status" }, "Working…", stopButton);
      const timer = setTimeout(() => document.body.append(offer), MILLISECONDS_BEFORE_STOP);
      const send = () => {
        worker.onmessage = ({ data }) => {
          clearTimeout(timer);
          offer.remove();
          resolve(data);
        };
        worker.postMessage(job);
      };
      send();
    });
  }

  /** @type {Call} */
  async function call(address, body) {
    const job = { message: { address, body, now: Date.now(), changes: store.takeNews() }, isStopped: false };
    const { status, body: text, changes, snapshot } = await carryOut(job);
    if (snapshot) past = { snapshot, journal: [] };
    else past.journal.push(job);
    store.keep(changes);
    if (status === 500) complain(text);
    return answer(status, text);
  }

  // The worker answers one request at a time.
  let queue = Promise.resolve(answer(204, ""));
  return (address, body) => (queue = queue.then(() => call(address, body)));
}
