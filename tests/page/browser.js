// Starts the browsers that are on PATH, or those that CHROMIUM and FIREFOX name.

import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";

function find(variable, names) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const found =
    process.env[variable] ?? names.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync);
  if (!found) throw new Error(`These tests need ${names[0]}: install it, or set ${variable} to its path.`);
  return found;
}

const findChromium = () => find("CHROMIUM", ["chromium", "chromium-browser", "google-chrome"]);
const FLAGS = ["--disable-gpu", "--disable-quic"];

export function launch() {
  return chromium.launch({ executablePath: findChromium(), args: FLAGS });
}

/** Playwright drives only its own build of Firefox. So what is tried in both browsers is driven by Puppeteer. */
export const BOTH_BROWSERS = {
  Chromium: () =>
    puppeteer.launch({
      executablePath: findChromium(),
      args: [...FLAGS, ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
    }),
  Firefox: () => puppeteer.launch({ browser: "firefox", executablePath: find("FIREFOX", ["firefox", "firefox-esr"]) }),
};

/** Returns a list that fills with the page's console errors and uncaught exceptions. */
export function watchForErrors(page) {
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.stack));
  return errors;
}
