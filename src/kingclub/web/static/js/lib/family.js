/** One browser may hold a family, and another tab may switch between its members. */

import { confirmed } from "./dialog.js";
import { toast } from "./notices.js";
import { url } from "./urls.js";
import { say } from "./words.js";

/** @param {import("./protocol.js").SwitchedMessage} message */
export async function offerToSwitchBack({ watcher, player, handle }) {
  const names = { watcher: watcher ?? say("site.guest"), player: player ?? say("site.guest") };
  const words = (/** @type {string} */ key) => say(`site.switched.${key}`, names);
  if (!(await confirmed(words("title"), words("about"), words("back")))) return;
  try {
    await fetch(url("/me/switch"), { method: "POST", body: new URLSearchParams({ handle }) });
    location.reload();
  } catch {
    toast(say("site.connection.unreachable"));
  }
}
