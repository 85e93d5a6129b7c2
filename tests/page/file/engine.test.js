// Holds the committed engine, and one that is built from source, to the program on the shipped worlds' scripts.

import assert from "node:assert/strict";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { gunzipSync } from "node:zlib";
import { serve } from "../served.js";

const ENGINES = [
  [
    gunzipSync(readFileSync("src/web/file/engine.wasm.gz")),
    "The committed engine is stale. Renew it with engine/build.",
  ],
  [
    readFileSync("target/engine/wasm32-unknown-unknown/debug/wend_engine.wasm"),
    "The engine from `engine/build --quick` differs from the program.",
  ],
].map(([bytes, fault]) => ({ module: new WebAssembly.Module(bytes), fault }));

function start(module, world) {
  const engine = new WebAssembly.Instance(module, { worker: { wants_stop: () => false } }).exports;
  const buffer = (length) => ((address) => Buffer.from(engine.memory.buffer, address, length))(engine.buffer(length));
  const call = (address, body) => {
    const message = Buffer.from(JSON.stringify({ address, body, now: Date.now(), changes: {} }));
    message.copy(buffer(message.length));
    return JSON.parse(buffer(engine.answer())).body;
  };
  assert.equal(call("open", JSON.stringify({ name: "world.txt", world, has_editor: true, budget: 2e8, seed: 1 })), "");
  return call;
}

/** Only the time of a save may differ. */
const parse = (answer) => JSON.parse(answer, (key, value) => (key === "saved_at" ? null : value));

for (const name of readdirSync("worlds").flatMap((file) => file.match(/(.*)\.txt$/)?.[1] ?? [])) {
  test(`both engines answer as the program does, in ${name}`, async (t) => {
    const text = readFileSync(`worlds/${name}.txt`, "utf8");
    const server = await serve({ text });
    t.after(server.stop);
    const engines = ENGINES.map(({ module, fault }) => ({ call: start(module, text), fault }));

    async function compare(address, request) {
      const body = request && JSON.stringify(request);
      const options = body && { method: "POST", headers: { "Content-Type": "application/json" }, body };
      const due = parse(await (await fetch(`${server.address}api/${address}`, options)).text());
      for (const { call, fault } of engines) {
        await assert.doesNotReject(async () => assert.deepEqual(parse(call(address, body)), due), `${fault} ${body}`);
      }
      return due.revision;
    }

    for (const table of ["arena", "darts", "pizza"]) await compare(table);
    await compare("edit", { revision: await compare("edit"), line: "help" });
    await compare("tour/walkthrough");
    let [revision, lines] = [await compare("play"), 0];
    for (const line of ["help", "hint"]) revision = await compare("play", { revision, line });
    for (const script of readdirSync(`worlds/${name}-tests`)) {
      revision = await compare("play", { revision, afresh: {} });
      for (const [, line] of readFileSync(`worlds/${name}-tests/${script}`, "utf8").matchAll(/^> (.*)/gm)) {
        revision = await compare("play", { revision, line });
        lines += 1;
      }
    }
    assert.ok(lines > 0);
  });
}
