/** The can: it swells, its tab lifts and it starts to shake as the cards go under. */

import { styles } from "../lib/styles.js";
import { staticUrl } from "../lib/urls.js";
import { classMap, svg } from "../vendor/lit.js";

/** @import { CanView } from "./types.js" */

const PIECES = staticUrl("art/cup/pieces.svg");
const LID = -44;
const MOOD_RISKS = [0.002, 0.012, 0.035];
const BUBBLES = 26;

/**
 * From 0, calm, to 3, about to go.
 * @param {CanView} can
 */
export function moodOf(can) {
  return MOOD_RISKS.filter((risk) => can.risk >= risk).length;
}

/**
 * @param {CanView} can
 * @param {object} [state]
 * @param {boolean} [state.popped]
 * @param {number} [state.wedgingMs] For how long the newest card is being worked under the tab.
 */
export function canPicture(can, { popped, wedgingMs = 0 } = {}) {
  const mood = popped ? "popped" : wedgingMs && can.risk ? "wedging" : moodOf(can);
  const lift = popped ? 100 : can.strain * 48 + (wedgingMs ? 22 : 0);
  const tab = `translateY(${heightOf(can.cards.length)}px) rotate(${-lift}deg) scale(1.35)`;
  const body = `scaleX(${1 + can.strain ** 2 * 0.14})`;
  const arriving = wedgingMs ? can.cards.at(-1) : null;
  return svg`<g class="can" data-mood=${mood} ${styles({ "--wedging": `${wedgingMs}ms` })}>
    <ellipse class="can-shadow" cx="7" cy="63" rx="46" ry="15" />
    <g class="can-shaking">
      <use class="can-body" href="${PIECES}#can-body" ${styles({ transform: body })} />
      ${can.cards.map((card, index) => wedgedCard(card, index, card === arriving))}
      <g class="can-tab" ${styles({ transform: tab })}><use href="${PIECES}#can-tab" /></g>
      ${fizz()}
    </g>
  </g>`;
}

/** @param {number} cardsBelow */
function heightOf(cardsBelow) {
  return LID - cardsBelow * 0.16;
}

/**
 * Lying on the lid, with one end under the tab.
 * @param {string} card
 * @param {number} index
 * @param {boolean} arriving
 */
function wedgedCard([, suit], index, arriving) {
  const angle = ((index * 167) % 270) - 200;
  const transform = `translate(2 ${heightOf(index)}) scale(1 .5) rotate(${angle})`;
  return svg`<g class=${classMap({ wedged: true, arriving })} transform=${transform}>
    <g>
      <rect x="3" y="-16" width="48" height="32" rx="3" />
      <use class="suit" data-suit=${suit} href=${staticUrl(`art/deck.svg#suit-${suit}`)}
        width="100" height="100" transform="translate(48 -8) rotate(90) scale(.16)" />
    </g>
  </g>`;
}

/** A few of these escape from a strained can, and all of them from a popped one. */
function fizz() {
  const bubbles = Array.from({ length: BUBBLES }, (_, number) => {
    const flight = styles({
      "--across": `${((number * 47) % 150) - 75}px`,
      "--up": `${-25 - ((number * 31) % 75)}px`,
      "animation-delay": `${-number * 0.173}s`,
    });
    return svg`<circle r=${4 + ((number * 5) % 8)} ${flight} />`;
  });
  return svg`<g class="fizz" transform="translate(-8 ${LID})">
    <path class="foam" d="M-22 6a9 9 0 0 1 2-16a11 11 0 0 1 18-7a11 11 0 0 1 19 5a10 10 0 0 1 7 18v16a4 4 0 0 1-8 0v-6a4 4 0 0 0-8 0v20a5 5 0 0 1-10 0v-22a4 4 0 0 0-8 0v6a4.5 4.5 0 0 1-9 0z" />
    ${bubbles}
  </g>`;
}
