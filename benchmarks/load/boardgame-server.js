/** boardgame.io's server, in memory or, given a folder, on files. Prints its port when ready. */

import { FlatFile, Server } from "boardgame.io/dist/cjs/server.js";

import { King } from "./boardgame-king.js";

const [folder] = process.argv.slice(2);
const db = folder ? new FlatFile({ dir: folder }) : undefined;
const server = Server({ games: [King], db, origins: [] });
const { appServer } = await server.run({ port: { port: 0, host: "127.0.0.1" } });
console.log(appServer.address().port);
