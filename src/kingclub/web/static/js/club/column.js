/** The society column: its chart, and a rain of banknotes for a winner. */

import "../lib/chart.js";
import "../lib/dates.js";
import { prefersStillness } from "../lib/dom.js";
import { staticUrl } from "../lib/urls.js";
import { html, nothing, render } from "../vendor/lit.js";

const winnings = document.getElementById("winnings");
if (winnings && !prefersStillness()) rain(Number(winnings.dataset.notes));

/** @param {number} count */
async function rain(count) {
  const note = html`<img src=${staticUrl("art/banknote.svg")} alt="" />`;
  render(html`<div class="banknote-rain no-print">${Array(count).fill(note)}</div>`, document.body);
  const notes = /** @type {NodeListOf<HTMLElement>} */ (
    document.querySelectorAll(".banknote-rain img")
  );
  await Promise.allSettled([...notes].map((one) => fall(one).finished));
  render(nothing, document.body);
}

/** @param {HTMLElement} note */
function fall(note) {
  const [sway, tilt, turns] = [between(20, 70), between(-60, 60), between(-2, 2)];
  note.style.left = `${between(-5, 95)}%`;
  note.style.width = `${between(4, 7.5)}rem`;
  const frames = [0, 0.25, 0.5, 0.75, 1].map((way, step) => ({
    transform: `translate(${step % 2 ? sway : -sway}px, calc(${way} * (100vh + 16rem)))
      rotate(${tilt + way * turns * 120}deg) rotateX(${step % 2 ? 55 : -15}deg)`,
  }));
  return note.animate(frames, { duration: between(2400, 3800), delay: between(0, 2200) });
}

/**
 * @param {number} least
 * @param {number} most
 */
function between(least, most) {
  return least + Math.random() * (most - least);
}
