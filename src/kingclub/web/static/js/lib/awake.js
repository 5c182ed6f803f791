/** Keeps the screen on. Browsers allow it only over HTTPS and on localhost. */

export function keepAwake() {
  let isHeld = false;

  async function request() {
    if (isHeld || document.hidden || !navigator.wakeLock) return;
    isHeld = true;
    try {
      const lock = await navigator.wakeLock.request("screen");
      lock.addEventListener("release", () => (isHeld = false));
    } catch {
      isHeld = false;
    }
  }

  request();
  // The lock is dropped whenever the page is hidden, and Safari grants it only after a gesture.
  for (const occasion of ["visibilitychange", "pointerup", "click", "keydown"]) {
    document.addEventListener(occasion, request, { capture: true });
  }
}
