/** Whether the browser will keep the club: persistent storage, and installation. */

import { toast } from "../lib/notices.js";
import { entry, say } from "../lib/words.js";
import { html, render } from "../vendor/lit.js";
import { shell } from "./shell.js";

/** @param {HTMLElement} holder */
export async function showPersistence(holder) {
  async function ask() {
    const isGranted = await navigator.storage.persist().catch(() => false);
    if (isGranted) showPersistence(holder);
    else toast(say("device.storage.still_refused"));
  }

  const granted = html`<p>${say("device.storage.granted")}</p>`;
  const refused = html`<p>${say("device.storage.refused")}</p>
    <p><button class="button" @click=${ask}>${say("device.storage.ask")}</button></p>`;
  render((await navigator.storage.persisted().catch(() => false)) ? granted : refused, holder);
}

/** @param {HTMLElement} holder */
export function showInstallation(holder) {
  const show = () => render(installation(show), holder);
  // The shell listened first, so it has taken the offer by now.
  const listening = new AbortController();
  parent.addEventListener("beforeinstallprompt", show, { signal: listening.signal });
  addEventListener("pagehide", () => listening.abort());
  show();
}

/** @param {() => void} refresh */
function installation(refresh) {
  if (parent.matchMedia("(display-mode: standalone)").matches) {
    return html`<p>${say("device.install.installed")}</p>`;
  }
  if (shell.install) {
    const install = () => {
      shell.install?.();
      refresh();
    };
    return html`<p>${say("device.install.offered")}</p>
      <p>
        <button class="button primary" @click=${install}>${say("device.install.button")}</button>
      </p>`;
  }
  /** @type {string[]} */
  const texts = entry("device.install.steps");
  const steps = html`<ol>
    ${texts.map((text) => html`<li>${text}</li>`)}
  </ol>`;
  // A Mac's Safari has this property too, but no touch screen.
  if ("standalone" in navigator && navigator.maxTouchPoints > 0) return steps;
  return html`<p>${say("device.install.by_menu")}</p>
    <details>
      <summary>${say("device.install.iphone")}</summary>
      ${steps}
    </details>`;
}
