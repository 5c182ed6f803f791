/**
 * Which screen the shell shows, and in which language. It is a classic script in old syntax, so
 * that a browser too old for the rest can still say so.
 */

/** @param {string} name */
window.showScreen = function (name) {
  document.body.dataset.screen = name;
  document.querySelectorAll("[data-on]").forEach(function (part) {
    const screens = String(part.getAttribute("data-on")).split(" ");
    part.toggleAttribute("hidden", screens.indexOf(name) < 0);
  });
};

/** @param {readonly (string | null)[]} wanted Language tags, the most wanted first. */
window.showLanguage = function (wanted) {
  const texts = Array.from(document.querySelectorAll("[data-words]"));
  const byTag = JSON.parse(String(document.body.dataset.languages));
  const tags = wanted.map((tag) => String(tag).toLowerCase());
  const known = tags.map((tag) => byTag[tag] || byTag[tag.split("-")[0]]);
  const language = known.find(Boolean) || document.documentElement.lang;
  document.documentElement.lang = language;
  texts.forEach((text) => text.toggleAttribute("hidden", text.getAttribute("lang") !== language));
};

(function () {
  // A function that returns a vector: the bots' kernel needs WebAssembly's SIMD.
  const usesSimd = Uint8Array.from(atob("AGFzbQEAAAABBQFgAAF7AwIBAAoKAQgAQQD9D/1iCw=="), (byte) =>
    byte.charCodeAt(0),
  );
  window.showLanguage(navigator.languages);
  if (!window.isSecureContext || location.protocol === "file:") {
    window.showScreen("insecure");
  } else if (!(
    window.DecompressionStream &&
    window.WebAssembly &&
    WebAssembly.validate(usesSimd)
  )) {
    window.showScreen("too_old");
  } else if (!(navigator.serviceWorker && navigator.locks && navigator.storage)) {
    window.showScreen("no_storage");
  }
})();
