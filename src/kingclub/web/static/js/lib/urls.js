/** Every address that a script uses, under the club's path prefix. `web/urls.py` is its twin. */

const { prefix = "", version = "" } = document.documentElement.dataset;

/** @param {string} path As the routes have it: `/table/abc`. */
export function url(path) {
  return prefix + path;
}

/** @param {string} name A file in `static/`: `art/deck.svg`. */
export function staticUrl(name) {
  return new URL(`../../${name}`, import.meta.url).href;
}

/** @param {string} tableId */
export function socketUrl(tableId) {
  return location.origin.replace("http", "ws") + url(`/socket/${tableId}?version=${version}`);
}
