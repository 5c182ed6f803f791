/** The type of what every part of the page is given. */

/**
 * @typedef {object} Party
 * @property {import("./types.js").View} view The one on show.
 * @property {(type: string, fields?: object, onRefusal?: (message: string, reason?: string) => void) => Promise<boolean>} send
 * @property {() => void} redraw For a change that is this phone's alone.
 */

export {};
