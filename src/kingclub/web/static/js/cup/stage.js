/** The ring and the can in play: choosing a card, and the pull and the wedge as they happen. */

import { prefersStillness } from "../lib/dom.js";
import { icon } from "../lib/pictures.js";
import { say } from "../lib/words.js";
import { classMap, html, nothing } from "../vendor/lit.js";
import { canPicture, moodOf } from "./can.js";
import { button, buzz } from "./parts.js";
import { ringPicture, slotAt } from "./ring.js";
import { sceneLayers } from "./scene.js";
import { isActing } from "./stand-in.js";

/** @import { Party } from "./context.js" */
/** @import { Controls } from "./panel.js" */
/** @import { RingCard, View } from "./types.js" */

const PULL_MS = 450;
const WEDGE_MS = 550;
const MOST_SUSPENSE_MS = 1700;

/**
 * @typedef {object} StepAnimation
 * @property {number} milliseconds
 * @property {RingCard} [pulled]
 * @property {string[]} [wedged] The can's cards, with the new one.
 */

/** @type {StepAnimation | null} */
let animation = null;
let skipAnimation = () => {};
/** @type {number | null} */
let chosenSlot = null;

export function isAnimating() {
  return animation !== null;
}

/** @param {View} view */
export function stepOf({ turn, ending }) {
  if (animation?.wedged) return "wedging";
  return ending ? "ending" : turn?.task ? "task" : turn?.card ? "wedge" : "pull";
}

/** @param {Party} party */
export function stage(party) {
  const { view } = party;
  const { turn, ending } = view;
  const choosing = isChoosing(view);
  if (!choosing) chosenSlot = null;
  const { pulled, wedged, milliseconds } = animation ?? {};
  const broken = ending?.kind === "ring";
  const ring = ringPicture(view.ring, { chosen: chosenCard(view), pulled, broken });
  // The old strain, so that a wedge gives away nothing of how it ends.
  const can = wedged
    ? canPicture({ ...view.can, cards: wedged }, { wedgingMs: milliseconds })
    : canPicture(view.can, { popped: ending?.kind === "can" });
  const isCloseUp =
    (turn?.to_wedge && !turn.task) || ending?.kind === "can" || ending?.kind === "deck";
  const label = `${say("cup.table.ring")}. ${say("cup.table.can", { count: view.can.cards.length })}`;
  const mood = moodOf(view.can);
  const feel = (/** @type {PointerEvent} */ event) => feelRing(party, event);
  return html`<div id="stage">
    <div id="scene">
      <div
        class=${classMap({ scene: true, choosing, "close-up": Boolean(isCloseUp) })}
        role="img"
        aria-label=${label}
        @pointerdown=${feel}
        @pointermove=${feel}
        @click=${() => skipAnimation()}
      >
        ${sceneLayers(ring, can)}
      </div>
    </div>
    <p id="mood" data-mood=${mood} ?hidden=${!view.settings.can_pops || !turn}>
      ${wedged ? say("cup.table.wedging") : say("cup.strain.moods", { variant: mood })}
    </p>
  </div>`;
}

/** @param {View} view */
function isChoosing(view) {
  return isActing(view) && !view.turn?.card;
}

/** @param {View} view */
function chosenCard(view) {
  return view.ring.cards.find(({ slot }) => slot === chosenSlot);
}

/**
 * A finger run round the ring feels each card in turn.
 * @param {Party} party
 * @param {PointerEvent} event
 */
function feelRing(party, event) {
  if (!event.buttons || animation || !isChoosing(party.view)) return;
  const slot = slotAt(party.view.ring, event);
  if (slot !== null && slot !== chosenSlot) choose(party, slot);
}

/**
 * @param {Party} party
 * @param {number} slot
 */
function choose(party, slot) {
  chosenSlot = slot;
  party.redraw();
}

/**
 * @param {Party} party
 * @returns {Controls}
 */
export function pullControls(party) {
  const { cards, breakable } = party.view.ring;
  const chosen = chosenCard(party.view);
  /** @param {number} steps */
  const move = (steps) => {
    const from = chosen ? cards.indexOf(chosen) : Math.floor(Math.random() * cards.length);
    choose(party, cards[(from + steps + cards.length) % cards.length].slot);
  };
  /**
   * @param {string} way
   * @param {string} picture
   * @param {number} steps
   */
  const arrow = (way, picture, steps) => {
    const options = { look: "large square", spoken: say(`cup.table.${way}_card`), repeats: true };
    return button(`${way}-card`, icon(picture), () => move(steps), options);
  };
  const hold = chosen && (breakable ? chosen.hold : "free");
  const advice = say(hold ? `cup.hold.${hold}` : "cup.table.pick");
  const pull = () => (chosen ? party.send("pull", { slot: chosen.slot }) : move(0));
  const label = say(`cup.table.${chosen ? "pull" : "pick_for_me"}`);
  return {
    note: html`<p class="note hold" data-hold=${hold ?? nothing} role="status">${advice}</p>`,
    left: arrow("previous", "back", -1),
    main: button("go", label, pull, { look: chosen ? "large primary" : "large" }),
    right: arrow("next", "forward", 1),
  };
}

/**
 * Shows the pull or the wedge that leads to the latest view. Null if there is nothing to wait for.
 * A tap on the picture cuts it short.
 * @param {Party} party
 */
export function animateStep(party) {
  animation = animationBetween(party.view, party.latest);
  if (!animation) return null;
  party.redraw();
  return new Promise((resolve) => {
    skipAnimation = () => resolve(null);
    setTimeout(resolve, animation?.milliseconds);
  }).then(() => {
    if (party.latest.ending?.kind === "can") buzz(400);
    animation = null;
  });
}

/**
 * @param {View} before
 * @param {View} after
 * @returns {StepAnimation | null}
 */
function animationBetween(before, after) {
  if (!before.turn || prefersStillness() || document.hidden) return null;
  const slotsLeft = new Set(after.ring.cards.map(({ slot }) => slot));
  const gone = before.ring.cards.filter(({ slot }) => !slotsLeft.has(slot));
  if (gone.length === 1 && !before.turn.card) return { pulled: gone[0], milliseconds: PULL_MS };
  if (after.can.cards.length !== before.can.cards.length + 1) return null;
  const suspense = moodOf(before.can) ? before.can.strain * MOST_SUSPENSE_MS : 0;
  return { wedged: after.can.cards, milliseconds: WEDGE_MS + suspense };
}
