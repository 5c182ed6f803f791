/** Keeps the screen on. Browsers allow it only over HTTPS and on localhost. */

export function keepAwake() {
  const request = () => {
    // The lock is dropped whenever the page is hidden, and refused on a low battery.
    if (!document.hidden) navigator.wakeLock?.request("screen").catch(() => {});
  };
  request();
  document.addEventListener("visibilitychange", request);
}
