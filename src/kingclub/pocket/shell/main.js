/** The pocket app's one page. It holds the worker that runs Python, which so outlives each page. */

import { closeFrame, isGame, openFrame, PREFIX } from "./frame.js";
import { kept, part, ROOT } from "./kept.js";
import { holdTheClub, offerToTakeOver } from "./lock.js";
import { changeToWaitingVersion, downloaded, lookForNewVersions, Obstacle } from "./versions.js";
import { dismissWelcome, welcome } from "./welcome.js";

/** @type {Record<string, string>} */
const SCREEN_BY_FAILURE = {
  HeldElsewhere: "held",
  NoStorage: "no_storage",
  NoRoom: "no_room",
  NewerClub: "newer",
  DamagedClub: "damaged",
  CompileError: "too_old",
};
// Long enough for the first page to open its socket and draw the table.
const FIRST_PAGE_MS = 150;

/** @type {Worker | null} */
let python = null;

window.pocket = {
  openSocket(url) {
    const { port1, port2 } = new MessageChannel();
    python?.postMessage({ socket: url }, [port2]);
    return port1;
  },
  restart: () => location.reload(),
  install: null,
};

part("#again").onclick = window.pocket.restart;
window.showLanguage([kept("language"), ...navigator.languages]);
if (document.body.dataset.screen === "starting") start().catch(explain);

async function start() {
  navigator.serviceWorker.onmessage = ({ data, ports: [port] }) => {
    if (data.request && python) python.postMessage(data, [port, data.request.body]);
    else port?.postMessage(null);
  };
  const registration = await downloaded();
  await holdTheClub(giveWay);
  await changeToWaitingVersion(registration);
  const lastPage = await startPython().catch((error) => {
    lookForNewVersions(registration); // one may be the cure
    throw error;
  });
  let isFirstPage = true;

  openFrame(lastPage, (path) => {
    python?.postMessage({ page: path });
    if (isFirstPage) {
      window.showScreen("club");
      setTimeout(() => python?.postMessage({ idle: true }), FIRST_PAGE_MS);
      lookForNewVersions(registration);
      welcome();
    }
    isFirstPage = false;
    if (isGame(path)) dismissWelcome();
  });
}

/** @returns {Promise<string>} The page that was on show when the app last ran. */
function startPython() {
  const worker = (python = new Worker(new URL("worker/python.js", ROOT), { type: "module" }));
  const folder = `king-pocket ${encodeURIComponent(ROOT.pathname)}`;
  worker.postMessage({ start: { prefix: PREFIX, folder, languages: navigator.languages } });
  return new Promise((resolve, reject) => {
    worker.onerror = ({ message }) => reject(new Error(message));
    worker.onmessage = ({ data }) => {
      const screen = SCREEN_BY_FAILURE[data.failure];
      if (data.started) resolve(data.lastPage);
      else reject(screen ? new Obstacle(screen) : new Error(data.detail));
    };
  });
}

function giveWay() {
  stop();
  offerToTakeOver();
}

function stop() {
  python?.terminate();
  python = null;
  closeFrame();
  part("#welcome").hidden = true;
}

/** @param {Error} error */
function explain(error) {
  stop();
  part("#detail").textContent = error.message?.trim().split("\n").at(-1) ?? "";
  window.showScreen(error instanceof Obstacle ? error.message : "failed");
  if (!(error instanceof Obstacle)) console.error(error);
}
