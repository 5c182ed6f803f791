/** The first visit's notice: the club now works offline, and how to put it on the home screen. */

import { keep, kept, part } from "./kept.js";

const isInstalled = matchMedia("(display-mode: standalone)").matches;

// Only Chromium's browsers offer this, and may do so long before the club has opened.
addEventListener("beforeinstallprompt", (offer) => {
  offer.preventDefault();
  const install = () => {
    part("#install").hidden = true;
    window.pocket.install = null;
    /** @type {any} */ (offer).prompt();
  };
  window.pocket.install = part("#install").onclick = install;
  part("#install").hidden = false;
});

part("#dismiss").onclick = dismissWelcome;

export async function welcome() {
  part("#welcome").hidden = Boolean(kept("welcomed"));
  // Only on an iPhone or iPad is this false rather than missing.
  part("#iphone").hidden = isInstalled || /** @type {any} */ (navigator).standalone !== false;
  // Asked at each start: a browser that refused may agree once the app is installed or much used.
  const isKept = await navigator.storage.persist().catch(() => false);
  // On an iPhone the steps are the cure, and a small screen has room for one piece of advice.
  part("#not-kept").hidden = isKept || !part("#iphone").hidden;
}

export function dismissWelcome() {
  if (!part("#welcome").hidden) keep("welcomed", "yes");
  part("#welcome").hidden = true;
}
