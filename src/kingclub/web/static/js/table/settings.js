/** The player's own settings at the table. */

import { fill, html } from "../lib/dom.js";
import { preference, remember } from "../lib/preferences.js";
import { say } from "../lib/words.js";

/** How long pauses and flights last, against the normal speed. */
const SPEEDS = { slow: 1.7, normal: 1, fast: 0.45, instant: 0 };
const SWITCHES = { sound: true, remarks: true, explain: true, autoplay: false, memory: false };
/** An iPad calls itself a Mac, but no Mac has a touch screen. */
const IS_IOS = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

export function slowness() {
  return SPEEDS[preference("speed", /** @type {keyof typeof SPEEDS} */ ("normal"))] ?? 1;
}

/** @param {keyof typeof SWITCHES} name */
export function isOn(name) {
  return preference(name, SWITCHES[name]);
}

/** @param {() => void} onChange */
export function settingsForm(onChange) {
  const form = html("div", { class: "settings" });

  /**
   * Buttons and not radios, so that the arrow keys stay free to move about the dialog.
   * @param {string} name
   * @param {unknown} value
   * @param {import("../lib/dom.js").Attributes} attributes
   * @param {import("../lib/dom.js").Child} label
   */
  const setter = (name, value, attributes, label) => {
    const onclick = () => {
      remember(name, value);
      document.documentElement.dataset.deck = preference("deck", "two");
      draw();
      onChange();
    };
    return html("button", { "data-key": name, ...attributes, onclick }, label);
  };

  /**
   * @param {string} name
   * @param {boolean} on
   * @param {unknown} opposite
   */
  const toggle = (name, on, opposite) =>
    setter(
      name,
      opposite,
      { role: "switch", "aria-checked": String(on) },
      html(
        "span",
        {},
        say(`table.settings.${name}`),
        name === "sound" &&
          IS_IOS &&
          html("small", { class: "aside" }, say("table.settings.silent_switch")),
      ),
    );

  /** @param {string} speed */
  const speedButton = (speed) => {
    const pressed = String(preference("speed", "normal") === speed);
    const attributes = { class: "button", "data-key": speed, "aria-pressed": pressed };
    return setter("speed", speed, attributes, say(`table.speed.${speed}`));
  };

  function draw() {
    const fourColours = document.documentElement.dataset.deck === "four";
    const switches = /** @type {(keyof typeof SWITCHES)[]} */ (Object.keys(SWITCHES));
    fill(
      form,
      html(
        "div",
        { class: "speeds", role: "group", "aria-label": say("table.settings.speed") },
        html("b", { "aria-hidden": "true" }, say("table.settings.speed")),
        Object.keys(SPEEDS).map(speedButton),
      ),
      switches.map((name) => toggle(name, isOn(name), !isOn(name))),
      toggle("deck", fourColours, fourColours ? "two" : "four"),
    );
  }

  draw();
  return form;
}
