/** What every page does: copying links, going back, printing, and guarding forms. */

import { confirmed } from "./lib/dialog.js";
import { toast } from "./lib/notices.js";
import { preference } from "./lib/preferences.js";
import { say } from "./lib/words.js";

const DOUBLE_PRESS_MS = 1500;

document.documentElement.dataset.deck = preference("deck", "two");
// A link from a messenger or a QR code opens a tab with nothing to go back to.
if (history.length === 1) document.querySelector("[data-go-back]")?.remove();

document.addEventListener("click", ({ target }) => {
  if (!(target instanceof Element)) return;
  if (target.closest("[data-go-back]")) history.back();
  if (target.closest("[data-print]")) print();
  if (!target.closest(".language-menu")) {
    document.querySelector(".language-menu")?.removeAttribute("open");
  }
  const link = target.closest("[data-copy]")?.parentElement?.querySelector("input");
  if (link) copy(link);
});

let submittedAt = -Infinity;
addEventListener("pageshow", () => (submittedAt = -Infinity));

document.addEventListener("submit", async (event) => {
  const form = event.target;
  if (!(form instanceof HTMLFormElement) || event.defaultPrevented || form.method !== "post")
    return;
  if (form.dataset.confirm) {
    event.preventDefault();
    const action = event.submitter?.textContent?.trim() ?? "";
    if (await confirmed(action, form.dataset.confirm, action)) form.submit();
  } else if (event.timeStamp - submittedAt < DOUBLE_PRESS_MS) {
    event.preventDefault();
  } else {
    submittedAt = event.timeStamp;
  }
});

/** @param {HTMLInputElement} field */
async function copy(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
  } catch {
    // The clipboard API needs HTTPS, and a club on the home Wi-Fi has none.
    if (!document.execCommand("copy")) return;
  }
  toast(say("site.share.copied"));
}
