/** Having reviews made, with a bar that shows how far they have got. */

import { find } from "../lib/dom.js";
import { html, render } from "../vendor/lit.js";
import { request, unreachable } from "./requests.js";

/**
 * If something goes wrong it says what, and offers to try again.
 * @param {string[]} paths The reviews to make.
 * @param {() => unknown} whenDone
 */
export async function makeReviews(paths, whenDone) {
  const holder = find("#progress");
  const { working, again } = holder.dataset;
  /** @param {number} share */
  const show = (share) =>
    render(html`<label>${working}<progress value=${share}></progress></label>`, holder);
  holder.hidden = false;
  show(0);
  try {
    for (const [done, path] of paths.entries()) {
      await follow(await request("POST", path), (share) => show((done + share) / paths.length));
    }
    await whenDone();
    holder.hidden = true;
  } catch (error) {
    const complaint = html`
      <p class="complaint" role="alert">${/** @type {Error} */ (error).message}</p>
      <button class="button" @click=${() => makeReviews(paths, whenDone)}>${again}</button>
    `;
    render(complaint, holder);
  }
}

/**
 * Reads the server's events until the one that says the work is done. `EventSource` cannot post.
 * @param {Response} response
 * @param {(share: number) => unknown} onShare
 */
async function follow(response, onShare) {
  const reader = (response.body ?? unreachable()).pipeThrough(new TextDecoderStream()).getReader();
  let unread = "";
  for (;;) {
    const { value } = await reader.read().catch(unreachable);
    const lines = (unread + (value ?? unreachable())).split("\n");
    unread = lines.pop() ?? "";
    // The other lines are blank, or pings that keep a slow review's connection open.
    for (const line of lines.filter((line) => line.startsWith("data:"))) {
      /** @type {import("./types.js").ReviewEvent} */
      const event = JSON.parse(line.slice("data:".length));
      if ("error" in event) throw new Error(event.error);
      if ("done" in event) return;
      onShare(event.share);
    }
  }
}
