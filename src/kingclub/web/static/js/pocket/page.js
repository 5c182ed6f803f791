/** Runs first on every page of the pocket app, and stands in for what needs a network. */

import { saveFile } from "./files.js";
import { PortSocket } from "./socket.js";

Object.assign(window, { WebSocket: PortSocket });

// The club is on this device, so the network's coming and going is no news to a table.
for (const change of ["online", "offline"]) {
  addEventListener(change, (event) => event.stopImmediatePropagation());
}

addEventListener("click", (event) => {
  const link = event.target instanceof Element && event.target.closest("a");
  if (!link || event.defaultPrevented || !link.href.startsWith(location.origin)) return;
  // A second tab would have to take the club from this one.
  link.removeAttribute("target");
  // Chromium sends such a link past the service worker, to a server that is not there.
  if (link.hasAttribute("download")) {
    event.preventDefault();
    saveFile(link.href);
  }
});

// The browser's own shortcut would print the shell, with only what fits in its frame.
addEventListener("keydown", (event) => {
  if (event.code !== "KeyP" || !(event.ctrlKey || event.metaKey)) return;
  event.preventDefault();
  print();
});
