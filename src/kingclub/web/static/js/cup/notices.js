/** Telling every phone what the table alone does not show: who left, and what was undone. */

import { toast } from "../lib/notices.js";
import { say } from "../lib/words.js";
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
