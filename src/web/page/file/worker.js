// Runs the engine away from the page, which so stays alive during a long proof.
// The first message is the engine itself, gzipped and in base64.

const MILLISECONDS_BETWEEN_CHECKS = 200;

/** @typedef {{ memory: WebAssembly.Memory, buffer: (length: number) => number, answer: () => number }} Exports */

/** @type {Promise<Exports> | undefined} */
let loading;
let work = { permit: "", checkedAt: 0, isStopped: false };

/**
 * A busy worker hears no message, and a file: address allows no shared memory. So each request comes
 * with a blob's address as its permit, which the page revokes to stop it.
 */
function wantsStop() {
  if (work.isStopped || performance.now() - work.checkedAt < MILLISECONDS_BETWEEN_CHECKS) return work.isStopped;
  const check = new XMLHttpRequest();
  try {
    check.open("GET", work.permit, false);
    check.send();
  } catch {
    work.isStopped = true;
  }
  work.checkedAt = performance.now();
  return work.isStopped;
}

/** @param {string} base64 */
async function load(base64) {
  const gzipped = await fetch(`data:application/gzip;base64,${base64}`);
  const bytes = await new Response(gzipped.body?.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
  const { instance } = await WebAssembly.instantiate(bytes, { worker: { wants_stop: wantsStop } });
  return /** @type {Exports} */ (instance.exports);
}

/**
 * @param {Exports} engine
 * @param {unknown} message
 */
function exchange(engine, message) {
  const buffer = (/** @type {number} */ length) => {
    // This may grow the memory, so it comes first.
    const address = engine.buffer(length) >>> 0;
    return new Uint8Array(engine.memory.buffer, address, length);
  };
  const bytes = new TextEncoder().encode(JSON.stringify(message));
  buffer(bytes.length).set(bytes);
  return JSON.parse(new TextDecoder().decode(buffer(engine.answer())));
}

onmessage = async ({ data }) => {
  if (!loading) return void (loading = load(data));
  try {
    const engine = await loading;
    work = { permit: data.permit, checkedAt: performance.now(), isStopped: false };
    postMessage(exchange(engine, data.message));
  } catch (error) {
    postMessage({ status: 500, body: `The engine has failed (${error}). Reload the page.`, changes: {} });
  }
};
