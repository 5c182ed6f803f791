/** The ring of face-down cards, drawn to scale: a gap shows exactly when it is broken. */

import { svg } from "../lib/dom.js";
import { staticUrl } from "../lib/urls.js";

/** @import { RingView, RingCard } from "./types.js" */

const OUTER_RADIUS = 184;
const CARD = { length: 140, width: 100 };
const SLOTS = 52;
const SLID_OUT = 20;

export class RingPicture {
  element = svg("g", { class: "ring" });
  #cards = svg("g");
  #marker = svg("g", { class: "ring-marker" }, outline());
  #gap = svg("path", { class: "ring-gap" });
  /** @type {Map<number, SVGGElement>} */
  #bySlot = new Map();
  /** @type {RingView} */
  #ring = { span: 0, breakable: false, cards: [] };

  constructor() {
    this.element.append(this.#gap, this.#cards, this.#marker);
    for (let slot = 0; slot < SLOTS; slot++) {
      const back = svg("use", {
        href: staticUrl("art/deck.svg#card-back"),
        width: CARD.width,
        height: CARD.length,
        transform: "rotate(90) translate(-50 -70)",
      });
      const card = svg("g", { class: "ring-card gone", "data-slot": slot }, outline(), back);
      this.#bySlot.set(slot, card);
      this.#cards.append(card);
    }
  }

  /**
   * @param {RingView} ring
   * @param {number | null} chosen The slot that is slid out.
   * @param {boolean} broken
   */
  show(ring, chosen, broken) {
    this.#ring = ring;
    this.#marker.removeAttribute("data-hold");
    for (const [slot, element] of this.#bySlot) {
      const card = ring.cards.find((each) => each.slot === slot);
      element.classList.toggle("gone", !card);
      if (!card) continue;
      element.style.transform = placed(card, ring.span, slot === chosen ? SLID_OUT : 0);
      if (slot !== chosen) continue;
      this.#marker.style.transform = element.style.transform;
      this.#marker.dataset.hold = card.hold;
    }
    this.#gap.setAttribute("d", broken ? crack(ring) : "");
  }

  /**
   * Draws a card out of the ring.
   * @param {RingCard} card
   */
  pull(card) {
    const element = /** @type {SVGGElement} */ (this.#bySlot.get(card.slot));
    element.style.transform = placed(card, this.#ring.span, 110);
    element.classList.add("gone");
    this.#marker.removeAttribute("data-hold");
  }

  /**
   * The card under a finger, or else the nearest. Null in the middle, where the can stands.
   * @param {PointerEvent} event
   */
  slotAt(event) {
    const toPicture = this.element.getScreenCTM()?.inverse();
    const { x, y } = new DOMPoint(event.x, event.y).matrixTransform(toPicture);
    if (Math.hypot(x, y) < measures(this.#ring.span).inner * 0.8) return null;
    const touched = document.elementFromPoint(event.x, event.y)?.closest("[data-slot]");
    if (touched) return Number(touched.getAttribute("data-slot"));
    const angle = (Math.atan2(x, -y) * 180) / Math.PI;
    const away = (/** @type {RingCard} */ card) => Math.abs(turnBetween(angle, card.angle));
    return [...this.#ring.cards].sort((one, other) => away(one) - away(other))[0].slot;
  }
}

function outline() {
  return svg("rect", { x: -70, y: -50, width: CARD.length, height: CARD.width, rx: 8 });
}

/**
 * The view moves in as the ring closes, so the ring keeps its size and the cards grow.
 * @param {number} span The angle between a card's inner corners.
 */
function measures(span) {
  const innerInCards = CARD.length / 2 / Math.tan((span * Math.PI) / 360);
  const scale = OUTER_RADIUS / Math.hypot(innerInCards + CARD.width, CARD.length / 2);
  return { scale, inner: innerInCards * scale, middle: (innerInCards + CARD.width / 2) * scale };
}

/**
 * @param {RingCard} card
 * @param {number} span
 * @param {number} outwards
 */
function placed({ slot, angle }, span, outwards) {
  const { scale, middle } = measures(span);
  // Measured from where the slot began, so that a card crossing north does not go the long way.
  const home = (slot * 360) / SLOTS;
  const tilt = ((slot * 37) % 9) - 4;
  return `rotate(${home + turnBetween(home, angle)}deg) translateY(${-middle - outwards}px)
    rotate(${tilt}deg) scale(${scale})`;
}

/**
 * The shorter way round, in degrees.
 * @param {number} from
 * @param {number} to
 */
function turnBetween(from, to) {
  return ((to - from + 900) % 360) - 180;
}

/**
 * A jagged line through the widest gap.
 * @param {RingView} ring
 */
function crack(ring) {
  const angles = ring.cards.map((card) => card.angle).sort((one, other) => one - other);
  const gaps = angles.map((angle, index) => (angles[index + 1] ?? angles[0] + 360) - angle);
  const widest = Math.max(...gaps);
  const middle = ((angles[gaps.indexOf(widest)] + widest / 2) * Math.PI) / 180;
  const { inner } = measures(ring.span);
  const points = [0, 1, 2, 3, 4, 5].map((step) => {
    const radius = inner - 22 + ((OUTER_RADIUS + 32 - inner) * step) / 5;
    const angle = middle + (step % 2 ? 6 : -6) / radius;
    return `${radius * Math.sin(angle)} ${-radius * Math.cos(angle)}`;
  });
  return `M${points.join("L")}`;
}
