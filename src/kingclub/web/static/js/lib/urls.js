/** Every address that a script uses, under the club's path prefix. `web/urls.py` is its twin. */

const { prefix = "", version = "" } = document.head.dataset;

/** Whether the club runs on this device, so that its addresses are of no use on any other. */
export const inPocket = "pocket" in document.head.dataset;

/** @param {string} path As the routes have it: `/table/abc`. */
export function url(path) {
  return prefix + path;
}

/** @param {string} name A file in `static/`: `art/deck.svg`. */
export function staticUrl(name) {
  return new URL(`../../${name}`, import.meta.url).href;
}

/** @param {string} path */
export function socketUrl(path) {
  const address = new URL(url(path), location.origin.replace("http", "ws"));
  address.searchParams.set("version", version);
  return address;
}

/** Loads the page's new version. Only once: behind a proxy, an old server may answer again. */
export function reloadOutdated() {
  if (history.state?.outdated === version) return;
  history.replaceState({ outdated: version }, "");
  location.reload();
}
