/** One tab has the club at a time. */

import { part, ROOT } from "./kept.js";

const NAME = `king-pocket ${ROOT.pathname}`;
// After a reload, the page before this one may not have let go yet.
const PATIENCE_MS = 1500;

/**
 * Resolves once this tab has the club. If another has it, the player is asked first.
 * @param {() => void} onLost Called when another tab takes it over.
 */
export async function holdTheClub(onLost) {
  if (!history.state?.takesOver) {
    if (await hold({ signal: AbortSignal.timeout(PATIENCE_MS) }, onLost)) return;
    // The time also runs out when the device stalls, with no other tab about.
    if (await hold({ ifAvailable: true }, onLost)) return;
    return offerToTakeOver();
  }
  history.replaceState(null, "");
  await hold({ steal: true }, onLost);
}

/**
 * By way of a reload, since the other tab may have changed to a newer version.
 * @returns {Promise<never>}
 */
export function offerToTakeOver() {
  window.showScreen("elsewhere");
  part("#take-over").onclick = () => {
    history.replaceState({ takesOver: true }, "", ROOT);
    location.reload();
  };
  return new Promise(() => {});
}

/**
 * @param {LockOptions} options
 * @param {() => void} onLost
 * @returns {Promise<boolean>}
 */
function hold(options, onLost) {
  return new Promise((resolve) => {
    let isHeld = false;
    const forGood = () => new Promise(() => resolve((isHeld = true)));
    navigator.locks
      .request(NAME, options, (lock) => (lock ? forGood() : resolve(false)))
      .catch(() => (isHeld ? onLost() : resolve(false)));
  });
}
