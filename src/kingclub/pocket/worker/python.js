/** The worker that runs the club: Pyodide, the app, and its files. */

import { fetchPack, PACKAGES, unpack } from "./packs.js";
import { mount, openFiles } from "./storage.js";

/** @typedef {{prefix: string, folder: string, languages: string[]}} Start */

/** @type {(value?: unknown) => void} */
let allowSearch = () => {};
const searchAllowed = new Promise((resolve) => (allowSearch = resolve));
/** @type {Promise<any>} */
let bridge;

addEventListener("message", async ({ data, ports: [port] }) => {
  if (data.start) {
    bridge = start(data.start);
    bridge.then(
      () => postMessage({ started: true }),
      (error) => postMessage({ failure: error.name, detail: error.message }),
    );
  } else if (data.idle) {
    allowSearch();
  } else if (data.request) {
    (await bridge).request(data.request, port);
  } else {
    (await bridge).socket(data.socket, port);
  }
});

/** @param {Start} settings */
async function start({ prefix, folder, languages }) {
  const runtime = new URL("../python/pyodide.mjs", import.meta.url).href;
  const [pyodide, handles, ...packs] = await Promise.all([
    import(runtime).then(({ loadPyodide }) => loadPyodide({ env: { PYTHONPATH: PACKAGES } })),
    openFiles(folder).catch(asStorageFailure),
    fetchPack("libraries"),
    fetchPack("club"),
  ]);
  for (const pack of packs) unpack(pyodide.FS, pack);
  const flush = mount(pyodide.FS, handles);

  // numpy takes a while to load, and must not hold up the first page.
  async function unpackSearch() {
    await searchAllowed;
    unpack(pyodide.FS, await fetchPack("search"));
    pyodide.pyimport("importlib").invalidate_caches();
  }

  pyodide.pyimport("importlib").invalidate_caches();
  const main = pyodide.pyimport("kingclub.pocket.device.main");
  return main.start(prefix, languages, flush, unpackSearch);
}

/**
 * @param {Error} error
 * @returns {never}
 */
function asStorageFailure(error) {
  throw error.name === "HeldElsewhere" ? error : new DOMException(error.message, "NoStorage");
}
