/** The page for this device: loading a floppy, and restoring the club from a file. */

import { request } from "../coach/requests.js";
import { confirmed } from "../lib/dialog.js";
import { find } from "../lib/dom.js";
import { url } from "../lib/urls.js";
import { say } from "../lib/words.js";
import { html, nothing, render } from "../vendor/lit.js";
import { showInstallation, showPersistence } from "./keeping.js";

onFile(find("#floppy"), async (content) => {
  const report = await post("/device/floppy", content);
  const link = html`<a href=${url("/millionaires")}>${say("device.floppy.see")}</a>`;
  return html`<p class="boxed">${report} ${link}</p>`;
});

onFile(find("#club"), async (content) => {
  const warning = await post("/device/club/check", content);
  if (await confirmed(say("device.file.question"), warning, say("device.file.replace"))) {
    await post("/device/club", content);
    location.replace(url("/device?restored=1"));
  }
  return nothing;
});

showPersistence(find("#keeping"));
showInstallation(find("#installing"));

/**
 * @param {HTMLElement} section With a button, a file field and a place for the outcome.
 * @param {(content: ArrayBuffer) => Promise<unknown>} use Gives what to show, or throws why not.
 */
function onFile(section, use) {
  const button = /** @type {HTMLButtonElement} */ (find("[data-pick]", section));
  const field = /** @type {HTMLInputElement} */ (find("[type=file]", section));
  const outcome = find(".outcome", section);
  /** @param {unknown} content */
  const show = (content) => {
    render(content, outcome);
    outcome.scrollIntoView({ block: "nearest" });
  };
  /** @param {Error} error */
  const complaint = ({ message }) => html`<p class="complaint">${message}</p>`;

  button.addEventListener("click", () => field.click());
  field.addEventListener("change", async () => {
    const file = field.files?.[0];
    if (!file) return;
    button.disabled = true;
    show(html`<p>${say("device.file.working")}</p>`);
    show(await contentOf(file, field.dataset).then(use).catch(complaint));
    button.disabled = false;
    field.value = ""; // or the same file could not be picked again
  });
}

/**
 * @param {File} file
 * @param {DOMStringMap} limit
 */
async function contentOf(file, { maxBytes, tooLarge }) {
  if (file.size > Number(maxBytes)) throw new Error(tooLarge);
  return file.arrayBuffer().catch(() => {
    throw new Error(say("device.refused.unreadable"));
  });
}

/**
 * @param {string} path
 * @param {ArrayBuffer} body
 * @returns {Promise<string>} The club's answer, in words.
 */
async function post(path, body) {
  return (await (await request("POST", path, body)).json()).message;
}
