// The line to one of the things that the engine has open: the game, the editor or a small game.

import { update } from "./dom.js";
import { complain, setStopped } from "./notices.js";

/** @import { Request, State } from "./types.js" */

/** @typedef {Pick<Response, "status" | "ok" | "text" | "json" | "blob">} Answer */
/** @typedef {(address: string, body?: string) => Promise<Answer>} Call Only a call that may change something has a body. */

/** @type {Call} */
let call = (address, body) =>
  fetch(`api/${address}`, body ? { method: "POST", headers: { "Content-Type": "application/json" }, body } : {});

/** A published file has an engine of its own, in the place of the server. @param {Call} engine */
export function connectTo(engine) {
  call = engine;
}

/**
 * Gives null if the server is gone. One that refuses the token is a later run, so that counts too.
 * @param {string} address
 * @param {string} [body]
 */
export async function callEngine(address, body) {
  const response = await call(address, body).catch(() => null);
  const isStopped = !response || response.status === 403;
  setStopped(isStopped);
  return isStopped ? null : response;
}

const MILLISECONDS_TO_A_LONG_WAIT = 300;

let requestsUnderWay = 0;
/** @type {number | undefined} */
let longWait;

/** A proof can take a while, and the page shows that it is waiting. @param {number} change */
export function countRequests(change) {
  const { classList } = document.body;
  if (requestsUnderWay === 0) longWait = setTimeout(() => classList.add("waiting-long"), MILLISECONDS_TO_A_LONG_WAIT);
  requestsUnderWay += change;
  classList.toggle("waiting", requestsUnderWay > 0);
  if (requestsUnderWay > 0) return;
  clearTimeout(longWait);
  classList.remove("waiting-long");
}

/** @template View */
export class Table {
  #name;
  #show;
  #revision = 0;
  /** Counts the changes that were made elsewhere. */
  #surprises = 0;
  /** Requests go one at a time, since each names the revision that the last one left. @type {Promise<unknown>} */
  #queue = Promise.resolve();

  /**
   * @param {string} name
   * @param {(state: State<View>, isAnswer: boolean) => void} show
   */
  constructor(name, show) {
    this.#name = name;
    this.#show = show;
  }

  /** Catches up with other tabs. @param {() => boolean} [mustWait] */
  refresh(mustWait = () => false) {
    return this.#inTurn(async () => {
      const response = await callEngine(`${this.#name}?since=${this.#revision}`);
      const state = response?.status === 200 && (await response.json());
      if (state && !mustWait()) {
        this.#surprises += 1;
        this.#take(state, false);
      }
    });
  }

  /**
   * Gives null if the request was not taken.
   * @param {Request} request
   * @returns {Promise<State<View> | null>}
   */
  send(request) {
    const [surprises, shown] = [this.#surprises, this.#revision];
    countRequests(1);
    return this.#inTurn(async () => {
      const revision = surprises === this.#surprises ? this.#revision : shown;
      const body = JSON.stringify({ revision, ...request });
      const response = await callEngine(this.#name, body);
      if (response?.ok) {
        complain("");
        return this.#take(await response.json(), true);
      }
      if (response?.status === 409) {
        complain(`${await response.text()} ${request.line ? `It was: ${request.line}` : ""}`);
        this.refresh();
      } else if (response) {
        complain(response.status === 413 ? "That is too long to send." : await response.text());
      }
      return null;
    }).finally(() => countRequests(-1));
  }

  /**
   * @param {State<View>} state
   * @param {boolean} isAnswer
   */
  #take(state, isAnswer) {
    this.#revision = state.revision;
    update(/** @type {HTMLElement} */ (document.getElementById("world-name")), state.name);
    this.#show(state, isAnswer);
    return state;
  }

  /**
   * @template Result
   * @param {() => Promise<Result>} job
   */
  #inTurn(job) {
    const done = this.#queue.then(job);
    this.#queue = done.catch(reportError);
    return done;
  }
}
