// The first script of a published file. It unpacks the page's modules, which are gzipped, and starts them.
// It is no module itself, since a map of imports must come before the first of those.

addEventListener("DOMContentLoaded", async () => {
  const gzipped = await fetch(`data:application/gzip;base64,${document.getElementById("modules")?.textContent}`);
  /** @type {Record<string, string>} */
  const modules = await new Response(gzipped.body?.pipeThrough(new DecompressionStream("gzip"))).json();
  for (const [name, source] of Object.entries(modules)) {
    modules[name] = `data:text/javascript;charset=utf-8,${encodeURIComponent(source)}`;
  }
  const map = document.createElement("script");
  Object.assign(map, { type: "importmap", textContent: JSON.stringify({ imports: modules }) });
  // The browser remembers it, and a game that is published from this page must not have it twice.
  document.head.appendChild(map).remove();
  const first = "wend/file/main.js";
  await import(first);
});
