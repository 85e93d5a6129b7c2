// Runs `wend serve` in a folder of its own, and opens its page.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import axe from "axe-core";
import { watchForErrors } from "./browser.js";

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

async function start(program, world, options) {
  const server = spawn(program, ["serve", world, "--port", "0", "--seed", "1"], {
    ...options,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const exited = once(server, "exit");
  const [firstLine] = await Promise.race([once(createInterface(server.stdout), "line"), exited]);
  assert.match(String(firstLine), /http:/, "the server did not start");
  return { address: firstLine.match(/http:\S+/)[0], stop: () => (server.kill(), exited) };
}

/** `world` is a built-in world's name, or `world.txt`, which holds `text` if there is any. */
export async function serve({ world = "world.txt", text, profile = "debug" }) {
  const program = resolve(process.env.CARGO_TARGET_DIR ?? "target", profile, "wend");
  const folder = mkdtempSync(join(tmpdir(), "wend-page-"));
  const options = { cwd: folder, env: { ...process.env, WEND_HOME: join(folder, "home") } };
  if (text) writeFileSync(join(folder, world), text);
  let server = await start(program, world, options);
  return {
    address: server.address,
    /** Stops the server and starts another, and gives its address. */
    async serveAgain() {
      await server.stop();
      server = await start(program, world, options);
      return server.address;
    },
    file: () => readFileSync(join(folder, world), "utf8"),
    path: (name) => join(folder, name),
    /** Another wend, in the same folder. */
    start: (...args) => spawn(program, args, options),
    /** Throws unless the status is 0. */
    wend: (...args) => execFileSync(program, args, { ...options, encoding: "utf8" }),
    async stop() {
      await server.stop();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Opens one view of a world for a test, which then fails on any console error that it does not take out of `errors`. */
export async function visit(test, browser, view, { viewport = WIDE, ...world }) {
  const server = await serve(world);
  const context = await browser.newContext({ viewport, reducedMotion: "reduce" });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  pressAtHumanSpeed(page);
  const errors = watchForErrors(page);
  test.after(async () => {
    await context.close();
    await server.stop();
    assert.deepEqual(errors, []);
  });
  await page.goto(`${server.address}#${view}`);
  return { ...server, page, errors };
}

/** Does something, and waits until the page shows the server's answer to it. */
export async function answered(page, action) {
  await Promise.all([page.waitForResponse((response) => response.request().method() === "POST"), action()]);
  await page.locator("body:not(.waiting)").waitFor();
}

export const named = (page, name, role = "button") => page.getByRole(role, { name, exact: true });
export const press = (page, name) => answered(page, () => named(page, name).click());
export const sees = (page, text) => page.getByText(text).filter({ visible: true }).last().waitFor();

export async function type(page, line) {
  await named(page, "Command", "textbox").fill(line);
  await answered(page, () => page.keyboard.press("Enter"));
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
