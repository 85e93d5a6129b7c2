// The form that puts a question to the prover, and its answer.

import { form, icon, select } from "../controls.js";
import { h, update } from "../dom.js";
import { spans } from "../story.js";
import { clauseField, linesOf } from "./clauses.js";
import { parts } from "./fields.js";

/** @import { Line, Rulebook } from "../types.js" */

export class Asking {
  #consult;
  #form = h("div", {});
  #answer = h("div", { class: "answer", role: "status" });
  element = h("section", {}, h("h3", {}, icon("route"), "Ask the prover"), this.#form, this.#answer);

  /** @param {(line: string) => Promise<Line[]>} consult */
  constructor(consult) {
    this.#consult = consult;
  }

  /** An answer is about the world as it was, so it goes. @param {Rulebook} rulebook */
  show(rulebook) {
    const endings = rulebook.vocabulary.ENDING.map((name) => /** @type {[string, string]} */ ([name, name]));
    update(this.#answer);
    update(
      this.#form,
      form(
        (values) => this.#ask(values),
        { class: "rule-form" },
        clauseField(rulebook, "if", { name: "goals", label: "Get to", placeholder: "a win" }),
        clauseField(rulebook, "if", { name: "avoided", label: "Without", placeholder: "what may never hold" }),
        endings.length > 0 &&
          select({ name: "ending", "aria-label": "Ending" }, [["", "no ending in particular"], ...endings]),
        h("button", { class: "small" }, "Can a player?"),
      ),
    );
  }

  /** @param {Record<string, string>} values */
  async #ask({ goals, avoided, ending }) {
    const asked = [
      ...linesOf(goals).map((line) => `if ${line}`),
      ...linesOf(avoided).map((line) => `without ${line}`),
      ...(ending ? [`ending ${ending}`] : []),
    ];
    const lines = await this.#consult(`reach ${parts(asked)}`);
    update(
      this.#answer,
      lines.map((line) => h("p", {}, spans(line))),
    );
    this.#answer.scrollIntoView({ block: "nearest" });
  }
}
