/** A strip clear of the cards, for what the table asks of the player or is waiting for. */

import { find, html } from "../lib/dom.js";
import { announce } from "../lib/notices.js";
import { say } from "../lib/words.js";
import { rematchAnswers } from "./gathering.js";
import { redraw } from "./redraw.js";
import { SEATS, nameOf, waitingFor } from "./seating.js";

/** @typedef {import("./types.js").View} View */
/** @typedef {import("../lib/connection.js").Send} Send */
/** @typedef {{kind: string, text: string, buttons: HTMLElement[], request?: number}} Notice */

const strip = find("#notice");

/**
 * @param {View} view
 * @param {View | null} result The last game's, if it is still on show after a call to a rematch.
 * @param {Send} send
 */
export function drawNotice(view, result, send) {
  const notice = noticeFor(view, result, send);
  strip.hidden = !notice;
  find("#table").dataset.notice = notice?.kind ?? "";
  const content = () =>
    notice && [
      html("p", { id: "notice-text" }, notice.text),
      notice.buttons.length > 0 && html("div", { class: "answers" }, notice.buttons),
    ];
  if (redraw(strip, [notice?.text, notice?.request], content) && notice) announce(notice.text);
}

/**
 * @param {View} view
 * @param {View | null} result
 * @param {Send} send
 * @returns {Notice | null}
 */
function noticeFor(view, result, send) {
  if (result) {
    const buttons = rematchAnswers(send, result.next_steps.at(-1)?.path);
    return { kind: "question", text: say("play.rematch.invited"), buttons };
  }
  // A spectator who could sit down is told of the pause on doing so.
  if (view.paused && view.open_seats.length === 0) {
    return { kind: "wait", text: say("play.paused"), buttons: [] };
  }
  if (view.undo && view.you !== null) return vote(view, view.undo, view.you, send);
  if (view.may.includes("hand_over")) {
    const text = say("play.idle.slow", { name: nameOf(view, view.board?.turn ?? 0) });
    const handOver = button("idle", "hand_over", () => send({ type: "hand_over" }));
    return { kind: "wait", text, buttons: [handOver] };
  }
  return null;
}

/**
 * @param {View} view
 * @param {NonNullable<View["undo"]>} undo
 * @param {number} you
 * @param {Send} send
 * @returns {Notice}
 */
function vote(view, { number: request, seat, agreed, cards, calls }, you, send) {
  const hasAgreed = agreed.includes(you);
  const undecided = SEATS.filter((other) => !agreed.includes(other));
  const sentences = [
    say(seat === you ? "play.vote.asked" : "play.vote.asks", { name: nameOf(view, seat) }),
    calls > 0 && say("play.vote.calls", { count: calls }),
    cards > 0 && say("play.vote.cards", { count: cards }),
    hasAgreed && waitingFor(view, undecided),
  ];
  /** @type {(key: string, agree: boolean) => HTMLElement} */
  const answer = (key, agree) => button("vote", key, () => send({ type: "vote", agree, request }));
  const buttons = hasAgreed ? [] : [answer("refuse", false), answer("allow", true)];
  return { kind: "question", text: sentences.filter(Boolean).join(" "), buttons, request };
}

/**
 * @param {string} topic
 * @param {string} key
 * @param {() => unknown} onclick
 */
function button(topic, key, onclick) {
  return html("button", { class: "button", "data-key": key, onclick }, say(`play.${topic}.${key}`));
}
