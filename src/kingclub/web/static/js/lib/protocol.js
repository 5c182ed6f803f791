// Generated from kingclub.tables.protocol:ClientMessage kingclub.tables.protocol:ServerMessage
// Do not edit: change those types and run scripts/generate_types.py.

/**
 * @typedef {object} Command
 * @property {string} id Sending it again is harmless.
 * @property {number} seq That of the last view seen.
 * @property {Record<string, any>} command Unchecked: only the game knows its commands.
 */

/**
 * @typedef {object} React
 * @property {string} react
 */

/**
 * @typedef {object} Ping
 * @property {number} ping
 */

/** @typedef {Command | React | Ping} ClientMessage */

/**
 * @typedef {object} ViewMessage
 * @property {"view"} type
 * @property {number} seq
 * @property {number} now The server's time, in seconds.
 * @property {unknown} view All that this person may know, in the game's own type.
 * @property {string} member This person's handle.
 * @property {string} [ack] The id of their command, once it is durable.
 */

/**
 * @typedef {object} RefusedMessage
 * @property {string} reason
 * @property {string} message
 * @property {"refused"} type
 * @property {string | null} id
 */

/**
 * @typedef {object} ClosedMessage
 * @property {string} reason
 * @property {string} message
 * @property {"closed"} type
 * @property {boolean} final Whether connecting again is useless.
 */

/**
 * @typedef {object} ReactionMessage
 * @property {"reaction"} type
 * @property {number} seat
 * @property {string} reaction
 */

/**
 * @typedef {object} SwitchedMessage
 * @property {"switched"} type
 * @property {string | null} watcher The name of the member whom the browser has switched to.
 * @property {string | null} player The name of another of its members, who plays at this table.
 * @property {string} handle That player's.
 */

/**
 * @typedef {object} PongMessage
 * @property {"pong"} type
 */

/** @typedef {ViewMessage | RefusedMessage | ClosedMessage | ReactionMessage | SwitchedMessage | PongMessage} ServerMessage */

export {};
