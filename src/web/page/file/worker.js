// Runs the engine away from the page, which so stays alive during a long proof.
// The first message sets it up: with the engine, gzipped and in base64, and whatever an earlier worker had done.

/** About the most work that a later worker has to do again. */
const MILLISECONDS_BETWEEN_SNAPSHOTS = 500;
const BYTES_IN_A_PAGE = 65536;

/** @typedef {{ memory: WebAssembly.Memory, buffer: (length: number) => number, answer: () => number }} Exports */
/** @typedef {import("./engine.js").Job} Job */

/** @type {Promise<Exports> | undefined} */
let loading;
let wantsStop = false;
let millisecondsSinceSnapshot = 0;

/** @param {{ base64: string, snapshot?: ArrayBuffer, journal: Job[] }} setup */
async function load({ base64, snapshot, journal }) {
  const gzipped = new Response(fromBase64(base64));
  const bytes = await new Response(gzipped.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(bytes, { worker: { wants_stop: () => wantsStop } });
  const engine = /** @type {Exports} */ (instance.exports);
  if (snapshot) {
    engine.memory.grow((snapshot.byteLength - engine.memory.buffer.byteLength) / BYTES_IN_A_PAGE);
    new Uint8Array(engine.memory.buffer).set(new Uint8Array(snapshot));
  }
  for (const job of journal) carryOut(engine, job);
  return engine;
}

/** Fetching so long a data URL would hold up the page, and older browsers have no Uint8Array.fromBase64. @param {string} base64 */
function fromBase64(base64) {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index += 1) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/**
 * @param {Exports} engine
 * @param {Job} job
 */
function carryOut(engine, { message, isStopped }) {
  const buffer = (/** @type {number} */ length) => {
    // This may grow the memory, so it comes first.
    const address = engine.buffer(length) >>> 0;
    return new Uint8Array(engine.memory.buffer, address, length);
  };
  const [start, bytes] = [performance.now(), new TextEncoder().encode(JSON.stringify(message))];
  wantsStop = isStopped;
  buffer(bytes.length).set(bytes);
  const reply = JSON.parse(new TextDecoder().decode(buffer(engine.answer())));
  millisecondsSinceSnapshot += performance.now() - start;
  return reply;
}

onmessage = async ({ data }) => {
  if (!loading) return void (loading = load(data));
  try {
    const engine = await loading;
    const reply = carryOut(engine, data);
    if (millisecondsSinceSnapshot < MILLISECONDS_BETWEEN_SNAPSHOTS) return postMessage(reply);
    // Between requests, the engine's whole state is its memory.
    const snapshot = engine.memory.buffer.slice(0);
    millisecondsSinceSnapshot = 0;
    postMessage({ ...reply, snapshot }, { transfer: [snapshot] });
  } catch (error) {
    postMessage({ status: 500, body: `The engine has failed (${error}). Reload the page.`, changes: {} });
  }
};
