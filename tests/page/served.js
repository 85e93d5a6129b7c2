// Opens the page from `wend serve` or, with WEND_PAGE=file, from the file that `wend publish --editor` writes.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { test } from "node:test";
import axe from "axe-core";
import { watchForErrors } from "./browser.js";
import { keepAnswers, publish } from "./published.js";
import { workplace } from "./workplace.js";

export const IS_FILE = process.env.WEND_PAGE === "file";
/** For a test of the network, or of other programs that use the world's file. A published file meets neither. */
export const serverTest = IS_FILE ? () => {} : test;

export const WIDE = { width: 1280, height: 800 };
export const NARROW = { width: 375, height: 720 };

const MILLISECONDS_TO_A_PRESS = 100;
const slowedDown = new WeakSet();

/**
 * Playwright lets go of the button at once, and has no setting for that. A person holds it down long
 * enough for the server to answer and the page to change under the pointer, so every click here does too.
 */
function pressAtHumanSpeed(page) {
  for (const [clicker, argumentsBeforeOptions] of [
    [page.locator("body"), 0],
    [page.mouse, 2],
  ]) {
    const prototype = Object.getPrototypeOf(clicker);
    if (slowedDown.has(prototype)) continue;
    slowedDown.add(prototype);
    for (const method of ["click", "dblclick"]) {
      const atOnce = prototype[method];
      prototype[method] = function (...given) {
        const options = { delay: MILLISECONDS_TO_A_PRESS, ...given[argumentsBeforeOptions] };
        return atOnce.call(this, ...given.slice(0, argumentsBeforeOptions), options);
      };
    }
  }
}

async function listen({ start }, world) {
  const server = start("serve", world, "--port", "0", "--seed", "1");
  server.stderr.pipe(process.stderr, { end: false });
  const exited = once(server, "exit");
  const [firstLine] = await Promise.race([once(createInterface(server.stdout), "line"), exited]);
  assert.match(String(firstLine), /http:/, "the server did not start");
  return { address: firstLine.match(/http:\S+/)[0], stop: () => (server.kill(), exited) };
}

/** `world` is a built-in world's name, or `world.txt`, which holds `text` if there is any. */
export async function serve({ world = "world.txt", text, profile }) {
  const place = workplace({ world, text, profile });
  let server = await listen(place, world);
  return {
    ...place,
    address: server.address,
    async serveAgain() {
      await server.stop();
      server = await listen(place, world);
      return server.address;
    },
    async stop() {
      await server.stop();
      place.remove();
    },
  };
}

/** Opens one view of a world for a test, which then fails on any console error that it does not take out of `errors`. */
export async function visit(test, browser, view, { viewport = WIDE, ...world }) {
  const site = IS_FILE ? publish({ ...world, flags: ["--editor"] }) : await serve(world);
  return visitSite(test, browser, site, { view, viewport });
}

/** A file is opened with the network off, and must ask nothing of it. `prepare` runs in the page, before its own scripts. */
export async function visitSite(test, browser, site, { view = "", viewport = WIDE, prepare } = {}) {
  const isFile = site.address.startsWith("file:");
  const context = await browser.newContext({ viewport, reducedMotion: "reduce", offline: isFile });
  if (isFile) await context.addInitScript(keepAnswers);
  if (prepare) await context.addInitScript(prepare);
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  pressAtHumanSpeed(page);
  const errors = watchForErrors(page);
  page.on("request", (request) => isFile && !/^(file|data|blob):/.test(request.url()) && errors.push(request.url()));
  test.after(async () => {
    await context.close();
    await site.stop();
    assert.deepEqual(errors, []);
  });
  await page.goto(`${site.address}#${view}`);
  if (isFile) await page.locator("main > *:not(noscript)").waitFor({ state: "attached" });

  /** Ends the sitting, and begins another. */
  async function comeBack() {
    if (isFile) await page.evaluate(() => sessionStorage.clear());
    await page.goto("about:blank");
    await page.goto(isFile ? `${site.address}#${view}` : await site.serveAgain());
  }
  return { ...site, page, errors, comeBack };
}

/** Does something, and waits until the page shows the engine's answer to it. Gives the text of that answer. */
export async function answered(page, action) {
  const answer = await (page.url().startsWith("file:") ? workersAnswer : serversAnswer)(page, action);
  await page.locator("body:not(.waiting)").waitFor();
  return answer;
}

async function serversAnswer(page, action) {
  const [response] = await Promise.all([page.waitForResponse((it) => it.request().method() === "POST"), action()]);
  return response.text();
}

async function workersAnswer(page, action) {
  await page.locator("main > *:not(noscript)").waitFor({ state: "attached" });
  const count = await page.evaluate(() => window.answers.length);
  await action();
  await page.waitForFunction((count) => window.answers.length > count, count);
  return page.evaluate((count) => window.answers[count], count);
}

export const named = (page, name, role = "button") => page.getByRole(role, { name, exact: true });
export const press = (page, name) => answered(page, () => named(page, name).click());
export const sees = (page, text) => page.getByText(text).filter({ visible: true }).last().waitFor();

export async function type(page, line) {
  await named(page, "Command", "textbox").fill(line);
  return answered(page, () => page.keyboard.press("Enter"));
}

/** In light and in dark, axe finds nothing serious, and the page is no wider than its window. */
export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  for (const [colorScheme, runOnly] of [["dark", ["color-contrast"]], ["light"]]) {
    await page.emulateMedia({ colorScheme });
    const { violations } = await page.evaluate((options) => window.axe.run(options), {
      resultTypes: ["violations"],
      ...(runOnly && { runOnly }),
    });
    const serious = violations.filter(({ impact }) => ["serious", "critical"].includes(impact));
    assert.deepEqual(
      serious.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id} in ${colorScheme}: ${node.html} ${node.failureSummary}`),
      ),
      [],
    );
  }
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), "the page scrolls sideways");
}
