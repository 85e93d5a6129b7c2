// A folder of its own, for wend to work in.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** The file `world` holds `text` if there is any. */
export function workplace({ world, text, profile = "debug" }) {
  const program = resolve(process.env.CARGO_TARGET_DIR ?? "target", profile, "wend");
  const folder = mkdtempSync(join(tmpdir(), "wend-page-"));
  const options = { cwd: folder, env: { ...process.env, WEND_HOME: join(folder, "home") } };
  if (text) writeFileSync(join(folder, world), text);
  return {
    file: () => readFileSync(join(folder, world), "utf8"),
    path: (name) => join(folder, name),
    start: (...args) => spawn(program, args, options),
    /** Throws unless the status is 0. */
    wend: (...args) => execFileSync(program, args, { ...options, encoding: "utf8" }),
    remove: () => rmSync(folder, { recursive: true, force: true }),
  };
}
