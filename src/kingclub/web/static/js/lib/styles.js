/** Inline styles in a template. The content security policy forbids the `style` attribute. */

import { Directive, directive, noChange } from "../vendor/lit.js";

/** @typedef {Record<string, string | number | null>} Properties */

class Styles extends Directive {
  /** @type {(properties: Properties) => unknown} */
  render = () => noChange;

  /**
   * @param {import("../vendor/lit.js").ElementPart} part
   * @param {[Properties]} values
   */
  update({ element }, [properties]) {
    const { style } = /** @type {HTMLElement} */ (element);
    for (const [name, value] of Object.entries(properties)) {
      style.setProperty(name, String(value ?? ""));
    }
    return noChange;
  }
}

/** Goes among a tag's attributes, as `${styles({ "--count": 8 })}`. Null removes a property. */
export const styles = directive(Styles);
