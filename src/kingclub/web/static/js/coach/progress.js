/** Having reviews made, with a bar that shows how far they have got. */

import { find, html } from "../lib/dom.js";
import { ask, unreachable } from "./asking.js";

/**
 * If something goes wrong it says what, and offers to try again.
 * @param {string[]} paths The reviews to make.
 * @param {() => unknown} whenDone
 */
export async function makeReviews(paths, whenDone) {
  const holder = find("#progress");
  const label = find("label", holder);
  const bar = /** @type {HTMLProgressElement} */ (find("progress", holder));
  holder.hidden = label.hidden = false;
  holder.replaceChildren(label);
  try {
    for (const [done, path] of paths.entries()) {
      await follow(await ask("POST", path), (share) => (bar.value = (done + share) / paths.length));
    }
    await whenDone();
    holder.hidden = true;
  } catch (error) {
    const onclick = () => makeReviews(paths, whenDone);
    label.hidden = true;
    holder.append(
      html("p", { class: "complaint", role: "alert" }, /** @type {Error} */ (error).message),
      html("button", { class: "button", onclick }, holder.dataset.again),
    );
  }
}

/**
 * Reads the server's events until the one that says the work is done.
 * @param {Response} response
 * @param {(share: number) => unknown} onShare
 */
async function follow(response, onShare) {
  const reader = (response.body ?? unreachable()).pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const { value } = await reader.read().catch(unreachable);
    const events = (unread + (value ?? unreachable())).split("\n\n");
    unread = events.pop() ?? "";
    for (const event of events) {
      const { share, error, done } = JSON.parse(event.slice("data: ".length));
      if (error) throw new Error(error);
      if (done) return;
      onShare(share);
    }
  }
}
