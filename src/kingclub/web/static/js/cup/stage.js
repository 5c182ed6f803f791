/** The ring and the can in play: choosing a card, and the pull and the wedge as they happen. */

import { find, html, icon, prefersStillness } from "../lib/dom.js";
import { say } from "../lib/words.js";
import { isActing } from "./stand-in.js";
import { moodOf } from "./can.js";
import { button, buzz, row } from "./parts.js";
import { can, ring, scene } from "./scene.js";

/** @import { Party } from "./context.js" */
/** @import { View } from "./types.js" */

const PULL_MS = 450;
const WEDGE_MS = 550;
const MOST_SUSPENSE_MS = 1700;

/** @type {number | null} */
let chosenSlot = null;

/** @param {View} view */
function isChoosing(view) {
  return isActing(view) && !view.turn?.card;
}

/** @param {View} view */
export function chosenCard(view) {
  return isChoosing(view) ? view.ring.cards.find(({ slot }) => slot === chosenSlot) : undefined;
}

/**
 * A finger run round the ring feels each card in turn.
 * @param {Party} party
 */
export function watchRing(party) {
  /** @param {PointerEvent} event */
  const feel = (event) => {
    if (!event.buttons || !isChoosing(party.view)) return;
    const slot = ring.slotAt(event);
    if (slot !== null && slot !== chosenSlot) choose(party, slot);
  };
  scene.addEventListener("pointerdown", feel);
  scene.addEventListener("pointermove", feel);
}

/**
 * @param {Party} party
 * @param {number} slot
 */
function choose(party, slot) {
  chosenSlot = slot;
  party.redraw();
}

/** @param {Party} party */
export function drawStage({ view }) {
  const { turn, ending } = view;
  if (!isChoosing(view)) chosenSlot = null;
  ring.show(view.ring, chosenSlot, ending?.kind === "ring");
  can.show(view.can, ending?.kind === "can");
  const step = turn?.task ? "task" : turn?.card ? "wedge" : "pull";
  find("#game").dataset.step = ending ? "ending" : step;
  scene.classList.toggle("choosing", isChoosing(view));
  scene.classList.toggle(
    "close-up",
    (step === "wedge" && !!turn?.to_wedge) || ending?.kind === "can" || ending?.kind === "deck",
  );
  const canLabel = say("cup.table.can", { count: view.can.cards.length });
  scene.setAttribute("aria-label", `${say("cup.table.ring")}. ${canLabel}`);
  const mood = find("#mood");
  mood.hidden = !view.settings.can_pops || !turn;
  mood.dataset.mood = String(moodOf(view.can));
  mood.textContent = say("cup.strain.moods", { variant: moodOf(view.can) });
}

/** @param {Party} party */
export function pullControls(party) {
  const { cards, breakable } = party.view.ring;
  const chosen = chosenCard(party.view);
  /** @param {number} steps */
  const move = (steps) => {
    const from = chosen ? cards.indexOf(chosen) : Math.floor(Math.random() * cards.length);
    choose(party, cards[(from + steps + cards.length) % cards.length].slot);
  };
  const hold = breakable ? chosen?.hold : "free";
  const advice = say(chosen ? `cup.hold.${hold}` : "cup.table.pick");
  const pull = () => (chosen ? party.send("pull", { slot: chosen.slot }) : move(0));
  /**
   * Unlike the other buttons, an arrow counts every tap.
   * @param {"previous" | "next"} way
   */
  const arrow = (way) =>
    html(
      "button",
      {
        class: "button large square",
        "data-key": `${way}-card`,
        "aria-label": say(`cup.table.${way}_card`),
        onclick: () => move(way === "next" ? 1 : -1),
      },
      icon(way === "next" ? "forward" : "back"),
    );
  return [
    html("p", { class: "note hold", "data-hold": chosen && hold, role: "status" }, advice),
    row(
      arrow("previous"),
      button("go", say(`cup.table.${chosen ? "pull" : "pick_for_me"}`), pull, {
        class: chosen ? "large primary" : "large",
      }),
      arrow("next"),
    ),
  ];
}

/**
 * Animates the pull or the wedge between two views. Null if there is nothing to wait for.
 * @param {View} before
 * @param {View} after
 */
export function playStep(before, after) {
  if (!before.turn || prefersStillness() || document.hidden) return null;
  const slotsLeft = new Set(after.ring.cards.map(({ slot }) => slot));
  const pulled = before.ring.cards.filter(({ slot }) => !slotsLeft.has(slot));
  if (pulled.length === 1 && !before.turn.card) {
    ring.pull(pulled[0]);
    return pause(PULL_MS);
  }
  if (after.can.cards.length === before.can.cards.length + 1) {
    const suspense = moodOf(before.can) ? before.can.strain * MOST_SUSPENSE_MS : 0;
    find("#game").dataset.step = "wedging";
    can.wedge({ ...before.can, cards: after.can.cards }, WEDGE_MS + suspense);
    find("#mood").textContent = say("cup.table.wedging");
    return pause(WEDGE_MS + suspense).then(() => after.ending?.kind === "can" && buzz(400));
  }
  return null;
}

/**
 * A tap on the picture cuts it short.
 * @param {number} milliseconds
 */
function pause(milliseconds) {
  return new Promise((resolve) => {
    setTimeout(resolve, milliseconds);
    const signal = AbortSignal.timeout(milliseconds);
    scene.addEventListener("click", resolve, { signal });
  });
}
