/** What a phone says unasked: notices for everyone, and the turn and card for a screen reader. */

import { announce, forgetOldNames, toast } from "../lib/notices.js";
import { say } from "../lib/words.js";
import { buzz, textOf, titleOf } from "./parts.js";
import { nameOrHost, stepText } from "./undo.js";

/** @import { View } from "./types.js" */

/**
 * @param {View} previous
 * @param {View} view
 */
export function tellNotice(previous, view) {
  const { notice, you, room } = view;
  if (!notice || notice.id === previous.notice?.id) return;
  const step = notice.step && stepText(view, notice.step);
  const isOwnUndo = step && (!room || (you.takes_part && notice.player === you.player));
  const kind = isOwnUndo ? "own_undo" : notice.kind;
  toast(say(`cup.notice.${kind}`, { name: nameOrHost(view, notice.player), step }));
}

/**
 * @param {View | null} previous
 * @param {View} view
 */
export function tellProgress(previous, view) {
  const { turn, you, names } = view;
  forgetOldNames(names);
  const before = previous?.turn;
  if (!turn || (turn.player === before?.player && turn.card === before.card)) return;
  document.querySelector("#panel .sheet")?.scrollTo(0, 0);
  if (turn.action) return announce(`${titleOf(turn.action)}. ${textOf(turn.action, view)}`);
  const isYours = turn.player === you.player;
  announce(`${say(`cup.table.${isYours ? "your_turn" : "turn_of"}`)}: ${names[turn.player]}`);
  if (isYours) buzz(80);
}
