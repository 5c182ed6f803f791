/** The society column: its chart, and a rain of banknotes for a winner. */

import "../lib/chart.js";
import "../lib/dates.js";
import { html, prefersStillness } from "../lib/dom.js";
import { staticUrl } from "../lib/urls.js";

const winnings = document.getElementById("winnings");
if (winnings && !prefersStillness()) rain(Number(winnings.dataset.notes));

/** @param {number} count */
async function rain(count) {
  const notes = Array.from({ length: count }, () =>
    html("img", { src: staticUrl("art/banknote.svg"), alt: "" }),
  );
  const sky = html("div", { class: "banknote-rain no-print" }, notes);
  document.body.append(sky);
  await Promise.allSettled(notes.map((note) => fall(note).finished));
  sky.remove();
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
