// The list of rules, each with its form, and the form for another.

import { button, checkbox, form, icon, iconButton } from "../controls.js";
import { h } from "../dom.js";
import { clauseField, keyed } from "./clauses.js";
import { parts, removeButton } from "./fields.js";

/** @import { Rule, Rulebook } from "../types.js" */
/** @import { Command } from "./view.js" */

const SWITCHES = [
  ["follows", "It follows the rule above"],
  ["once", "It fires only once"],
  ["after", "The standard command goes first"],
  ["secret", "It is never offered: a password"],
  ["risky", "A dead end here is meant"],
];

const DETAILS = [
  ["name", "Called", "a name for findings"],
  ["hint", "Nudge", "what a hint says"],
  ["points", "Points", "none"],
  ["chance", "Chance", "100 in 100"],
];

/**
 * @param {Rulebook} rulebook
 * @param {Command} command
 */
export function rulesSection(rulebook, command) {
  const { rules, rule_count } = rulebook;
  const row = (/** @type {Rule} */ rule) => ruleRow(rulebook, rule, command);
  const [own, others] = [rules.filter((rule) => rule.is_here), rules.filter((rule) => !rule.is_here)];
  const add = async (/** @type {Record<string, string>} */ values, /** @type {HTMLFormElement} */ element) => {
    const given = partsOf(values).filter((part) => !/^\w+ none$/.test(part));
    // With no parts at all, the editor would begin to ask for them.
    const isAdded = await command(`rule ${parts(given) || "say none"}`, undefined, element);
    if (isAdded) element.closest("details")?.removeAttribute("open");
  };
  return h(
    "section",
    { class: "rules" },
    h("h3", {}, icon("rule"), "Rules of this room"),
    h("ul", {}, own.map(row)),
    h(
      "details",
      { class: "new-rule" },
      h("summary", {}, "Another rule"),
      form(add, { class: "rule-form", "data-title": "new rule" }, fields(rulebook, {}, "Add the rule")),
    ),
    rule_count > own.length &&
      h(
        "details",
        {},
        h("summary", {}, `The other rules (${rule_count - own.length})`),
        h("ul", {}, others.map(row)),
        rule_count > rules.length &&
          h("p", { class: "is-aside" }, "For the rest, type ", h("code", {}, "rules"), " at the command line."),
      ),
  );
}

/** They lie below the room's form, and often below the screen. */
export function showRules() {
  document.querySelector(".rules")?.querySelector("summary")?.focus({ preventScroll: true });
  document.querySelector(".rules")?.scrollIntoView({ block: "center" });
}

/**
 * Opens the form for another rule, with these lines added to its fields.
 * @param {HTMLElement} inspector
 * @param {Record<string, string>} lines By the name of the field.
 */
export function beginRule(inspector, lines) {
  const details = inspector.querySelector(".new-rule");
  details?.setAttribute("open", "");
  for (const field of details?.querySelectorAll("textarea") ?? []) {
    if (field.name === "say") field.focus({ preventScroll: true });
    if (!lines[field.name] || field.value.split("\n").includes(lines[field.name])) continue;
    field.value = `${field.value}\n${lines[field.name]}`.trim();
    field.dispatchEvent(new Event("input", { bubbles: true }));
  }
  details?.scrollIntoView({ block: "end" });
}

/**
 * @param {Rulebook} rulebook
 * @param {Rule} rule
 * @param {Command} command
 */
function ruleRow(rulebook, { number, heading, parts: given }, command) {
  const change = (/** @type {Record<string, string>} */ values, /** @type {HTMLFormElement} */ element) =>
    command(`rule ${number} | ${parts(partsOf(values))}`, undefined, element);
  const move = (/** @type {"up" | "down"} */ way, /** @type {number} */ to) =>
    iconButton(way, `Move rule ${number} ${way}`, () => command(`move rule ${number} to ${to}`), {
      disabled: to < 1 || to > rulebook.rule_count,
    });
  const gist = [...(given.if ?? []).map((text) => `if ${text}`), ...(given.do ?? [])].join(" · ");
  return h(
    "li",
    { class: "rule", "data-key": JSON.stringify([number, given]) },
    h(
      "details",
      {},
      h("summary", {}, h("strong", {}, `${number}. ${heading}`), h("small", {}, gist)),
      form(
        change,
        { class: "rule-form", "data-title": `change to rule ${number}` },
        fields(rulebook, given, "Change the rule"),
      ),
    ),
    h(
      "div",
      { class: "order" },
      move("up", number - 1),
      move("down", number + 1),
      removeButton(`Remove rule ${number}`, () => command(`remove rule ${number}`)),
    ),
  );
}

/**
 * @param {Rulebook} rulebook
 * @param {Rule["parts"]} given
 * @param {string} action
 */
function fields(rulebook, given, action) {
  const detail = (/** @type {string[]} */ [name, label, placeholder]) =>
    h("label", {}, label, h("input", { name, placeholder, value: given[name]?.join(" ") }));
  const box = (/** @type {string[]} */ [name, label]) =>
    checkbox(label, { name, checked: Boolean(given[name]?.length) });
  const said = h("textarea", { name: "say", rows: 1, "aria-label": "Say" }, given.say?.join("\n"));
  return [
    clauseField(rulebook, "on", {
      name: "on",
      label: "On",
      lines: given.on,
      placeholder: "no phrase: after every turn",
    }),
    clauseField(rulebook, "if", { name: "if", label: "If", lines: given.if, placeholder: "always" }),
    h("div", { class: "clauses" }, h("label", {}, "Say", said)),
    clauseField(rulebook, "do", { name: "do", label: "Do", lines: given.do, placeholder: "nothing" }),
    h(
      "details",
      {},
      h("summary", {}, "Once, points and more"),
      SWITCHES.map(box),
      h("div", { class: "parts" }, DETAILS.map(detail)),
    ),
    button(action, () => {}, { type: "submit", class: "small" }),
  ];
}

/** Every key, so that one that was emptied goes. @param {Record<string, string>} values */
function partsOf(values) {
  const texts = ["on", "if", "say", "do", ...DETAILS.map(([name]) => name)].flatMap((key) => keyed(key, values[key]));
  return [...texts, ...SWITCHES.map(([key]) => (values[key] ? key : `${key} none`))];
}
