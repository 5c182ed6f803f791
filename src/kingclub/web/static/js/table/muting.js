/** Muting a player's reactions. Only this browser knows of it, and it holds at every table. */

import { preference, remember } from "../lib/preferences.js";
import { say } from "../lib/words.js";
import { html, nothing, render } from "../vendor/lit.js";
import { handleOf, whenCompanyKnown } from "./company.js";
import { nameOf, seatsOf } from "./seating.js";

/** @import { View } from "./types.js" */

/** @type {(view: View) => void} */
let followInDialog = () => {};

/** @returns {string[]} Handles, which outlast a change of seat or of name. */
function muted() {
  return preference("muted", []);
}

/**
 * @param {View} view
 * @param {number} seat
 */
export async function isMuted(view, seat) {
  if (seat === view.you || muted().length === 0) return false;
  await whenCompanyKnown();
  return muted().includes(handleOf(view.seats[seat].name) ?? "");
}

/**
 * Keeps the switches in step with people who come, go and change their names.
 * @param {View} view
 */
export function followMutes(view) {
  followInDialog(view);
}

/**
 * A switch for each of the other people at the table.
 * @param {View} view
 */
export function muteSwitches(view) {
  const form = Object.assign(document.createElement("div"), { className: "settings mutes" });
  /** @param {number} seat */
  const toggle = (seat) => {
    const handle = seat !== view.you && handleOf(view.seats[seat].name);
    if (!handle) return nothing;
    const flip = () => {
      const others = muted().filter((other) => other !== handle);
      remember("muted", muted().includes(handle) ? others : [...others, handle]);
      draw();
    };
    const isOn = muted().includes(handle);
    return html`<button role="switch" data-key="mute-${seat}" aria-checked=${isOn} @click=${flip}>
      <span>${say("people.mute", { name: nameOf(view, seat) })}</span>
    </button>`;
  };
  function draw() {
    const switches = seatsOf(view).map(toggle);
    const note = html`<p class="aside">${say("people.mute_note")}</p>`;
    render(switches.some((shown) => shown !== nothing) ? [switches, note] : nothing, form);
  }
  followInDialog = async (newer) => {
    await whenCompanyKnown();
    view = newer;
    if (form.isConnected) draw();
  };
  draw();
  followInDialog(view);
  return form;
}
