/** Getting the app's files onto the device, and changing to a newer version at a start. */

import { part, ROOT } from "./kept.js";

const workers = navigator.serviceWorker;
const SCRIPT = new URL("sw.js", ROOT);

/** A reason not to start, as the name of the screen that explains it. */
export class Obstacle extends Error {}

/** Resolves once a service worker serves this page. The first time, that takes the download. */
export async function downloaded() {
  const registration = await registered();
  if (isServed()) return registration;
  // A forced reload goes round the service worker, and an ordinary one does not.
  if (registration.active?.state === "activated") return reloaded();
  window.showScreen("downloading");
  await new Promise((resolve, reject) => {
    let obstacle = "cut_off";
    workers.addEventListener("controllerchange", resolve);
    workers.addEventListener("message", ({ data }) => {
      if (data.total) showProgress(data.received, data.total);
      if (data.downloadFailure === "QuotaExceededError") obstacle = "no_room";
    });
    const coming = registration.installing ?? registration.waiting ?? registration.active;
    const check = () =>
      (coming?.state ?? "redundant") === "redundant" && reject(new Obstacle(obstacle));
    coming?.addEventListener("statechange", check);
    check();
  });
  window.showScreen("starting");
  return registration;
}

/**
 * Only the tab that holds the club may call this, and only before it starts Python.
 * @param {ServiceWorkerRegistration} registration
 */
export async function changeToWaitingVersion(registration) {
  if (!registration.waiting) return;
  const changed = new Promise((resolve) => workers.addEventListener("controllerchange", resolve));
  registration.waiting.postMessage("take over");
  await changed;
  await reloaded();
}

/**
 * The download goes on in the background. Offline it fails, and is tried again the next time.
 * @param {ServiceWorkerRegistration} registration
 */
export function lookForNewVersions(registration) {
  const look = () => document.hidden || registration.update().catch(() => {});
  document.addEventListener("visibilitychange", look);
  addEventListener("online", look);
  look();
}

/** Another site higher up on the same host may have a service worker too. */
function isServed() {
  return workers?.controller?.scriptURL === SCRIPT.href;
}

async function registered() {
  try {
    const known = isServed() && (await workers.getRegistration(ROOT));
    return known || (await workers.register(SCRIPT, { updateViaCache: "none" }));
  } catch (error) {
    throw new Obstacle(error instanceof TypeError ? "cut_off" : "no_storage");
  }
}

/** @returns {Promise<never>} */
function reloaded() {
  location.reload();
  return new Promise(() => {});
}

/**
 * @param {number} received
 * @param {number} total
 */
function showProgress(received, total) {
  Object.assign(part("progress"), { max: total, value: received });
  const options = {
    style: /** @type {const} */ ("unit"),
    unit: "megabyte",
    maximumFractionDigits: 1,
  };
  const megabytes = new Intl.NumberFormat(document.documentElement.lang, options);
  part("#amount").textContent = [received, total]
    .map((it) => megabytes.format(it / 1e6))
    .join(" / ");
}
