/** The player's own settings at the table. */

import { preference, remember } from "../lib/preferences.js";
import { say } from "../lib/words.js";
import { html, nothing, render } from "../vendor/lit.js";

/** @typedef {(name: string, value: unknown) => void} Choose */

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

/**
 * It has buttons and no radios, so that the arrow keys stay free to move about the dialog.
 * @param {() => void} onChange
 */
export function settingsForm(onChange) {
  const form = document.createElement("div");
  form.className = "settings";

  /** @type {Choose} */
  const choose = (name, value) => {
    remember(name, value);
    document.documentElement.dataset.deck = preference("deck", "two");
    render(settings(choose), form);
    onChange();
  };
  render(settings(choose), form);
  return form;
}

/** @param {Choose} choose */
function settings(choose) {
  const speeds = Object.keys(SPEEDS).map(
    (speed) =>
      html`<button
        class="button"
        data-key=${speed}
        aria-pressed=${preference("speed", "normal") === speed}
        @click=${() => choose("speed", speed)}
      >
        ${say(`table.speed.${speed}`)}
      </button>`,
  );
  const switches = /** @type {(keyof typeof SWITCHES)[]} */ (Object.keys(SWITCHES));
  const fourColours = document.documentElement.dataset.deck === "four";
  return html`<div class="speeds" role="group" aria-label=${say("table.settings.speed")}>
      <b aria-hidden="true">${say("table.settings.speed")}</b>${speeds}
    </div>
    ${switches.map((name) => toggle(name, isOn(name), () => choose(name, !isOn(name))))}
    ${toggle("deck", fourColours, () => choose("deck", fourColours ? "two" : "four"))}`;
}

/**
 * @param {string} name
 * @param {boolean} isChecked
 * @param {() => void} flip
 */
function toggle(name, isChecked, flip) {
  const note = html`<small class="aside">${say("table.settings.silent_switch")}</small>`;
  return html`<button role="switch" data-key=${name} aria-checked=${isChecked} @click=${flip}>
    <span>${say(`table.settings.${name}`)} ${name === "sound" && IS_IOS ? note : nothing}</span>
  </button>`;
}
