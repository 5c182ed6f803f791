/** Faces and remarks. They react to public events only, so they can give no card away. */

import { find } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { preference, remember } from "../lib/preferences.js";
import { entry } from "../lib/words.js";
import { SEATS, nameOf, placeOf } from "./seating.js";
import { isOn } from "./settings.js";

/** @typedef {import("./types.js").View} View */

const MOOD_MS = 2600;
const BUBBLE_MS = 3800;
const QUIET_MS = 14000;
const CHANCE_AFTER_A_TRICK = 0.35;
const CHANCE_AFTER_A_DEAL = 0.6;

export class Chatter {
  /** @type {(string | undefined)[]} */
  moods = [];
  /** @type {number[]} */
  #moodTimers = [];
  #bubbleTimer = 0;
  #spokeAt = -Infinity;
  #onMood;

  /** @param {() => void} onMood */
  constructor(onMood) {
    this.#onMood = onMood;
  }

  /** @param {View} view */
  gameStarts(view) {
    this.#remark(view, anyOf(characters(view)), "greeting");
  }

  /**
   * @param {View} view
   * @param {number} winner
   * @param {number} gain What the trick did to its taker's score.
   * @param {boolean} hadKing Whether it held the King, and he counts.
   */
  trickTaken(view, winner, gain, hadKing) {
    if (!gain) return;
    this.#feel(winner, gain < 0 ? "stung" : "pleased");
    if (hadKing && gain < 0) {
      const speaker = view.seats[winner].character ? winner : anyOf(characters(view));
      this.#remark(view, speaker, speaker === winner ? "caught_king" : "rival_king");
    } else if (this.#feelsLikeIt(CHANCE_AFTER_A_TRICK)) {
      this.#remark(view, winner, gain < 0 ? "stung" : "gained");
    }
  }

  /** @param {View} view */
  dealEnds(view) {
    const isLast = view.stage === "finished";
    const results = isLast ? view.totals : (view.board?.scores ?? []);
    const [best, worst] = [Math.max(...results), Math.min(...results)];
    if (best === worst) return;
    const moved = SEATS.filter((seat) => [best, worst].includes(results[seat]));
    moved.forEach((seat) => this.#feel(seat, results[seat] === best ? "pleased" : "stung"));
    const speaker = anyOf(characters(view).filter((seat) => moved.includes(seat)));
    if (speaker === undefined || !(isLast || this.#feelsLikeIt(CHANCE_AFTER_A_DEAL))) return;
    const [good, bad] = isLast ? ["won", "lost"] : ["good_deal", "bad_deal"];
    this.#remark(view, speaker, results[speaker] === best ? good : bad);
  }

  /**
   * One bubble at a time, so that two never cover each other.
   * @param {View} view
   * @param {number} seat
   * @param {string} words
   */
  speak(view, seat, words) {
    const bubble = find(".bubble", placeOf(view, seat));
    for (const other of document.querySelectorAll(".bubble"))
      other.toggleAttribute("hidden", other !== bubble);
    bubble.textContent = words;
    announce(`${nameOf(view, seat)}: ${words}`);
    clearTimeout(this.#bubbleTimer);
    this.#bubbleTimer = setTimeout(() => (bubble.hidden = true), BUBBLE_MS);
    this.#spokeAt = performance.now();
  }

  /** @param {number} chance */
  #feelsLikeIt(chance) {
    return performance.now() - this.#spokeAt > QUIET_MS && Math.random() < chance;
  }

  /**
   * @param {View} view
   * @param {number | undefined} seat
   * @param {string} occasion
   */
  #remark(view, seat, occasion) {
    const character = seat !== undefined && view.seats[seat].character;
    if (!character || !isOn("remarks")) return;
    // Going round the list, from game to game, repeats nothing until all has been said.
    const key = `remarks.${character}.${occasion}`;
    const remarks = entry(key);
    const next = preference(key, Math.floor(Math.random() * remarks.length)) % remarks.length;
    remember(key, next + 1);
    this.speak(view, seat, remarks[next]);
  }

  /**
   * @param {number} seat
   * @param {string} mood
   */
  #feel(seat, mood) {
    this.moods[seat] = mood;
    this.#onMood();
    clearTimeout(this.#moodTimers[seat]);
    this.#moodTimers[seat] = setTimeout(() => {
      this.moods[seat] = undefined;
      this.#onMood();
    }, MOOD_MS);
  }
}

/** @param {View} view */
function characters(view) {
  return SEATS.filter((seat) => view.seats[seat].character);
}

/**
 * @param {number[]} seats
 * @returns {number | undefined}
 */
function anyOf(seats) {
  return seats[Math.floor(Math.random() * seats.length)];
}
