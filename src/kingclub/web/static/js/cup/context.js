/** The type of what every part of the page is given. */

/** @import { View } from "./types.js" */

/**
 * @typedef {object} Party
 * @property {View} view The one on show, which waits for a pull or a wedge to be animated.
 * @property {View} latest
 * @property {(type: string, fields?: object, onRefusal?: RefusalListener) => Promise<boolean>} send
 * @property {() => void} redraw
 */

/** @typedef {(message: string, reason?: string) => void} RefusalListener */

export {};
