/** Restarts the app, once the shell has noted this page's address and so will come back to it. */

import { shell } from "./shell.js";

frameElement?.addEventListener("load", () => shell.restart());
