/** The part of measuring.py that runs in the page. */

async ({ selector, ignoring, onlyWait }) => {
  const SLACK_PX = 1;
  const STEP_PX = 8;
  const MOST_FRAMES = 600;

  const shown = () =>
    [...document.querySelectorAll(selector)].filter(
      (one) => one.checkVisibility({ visibilityProperty: true }) && boxOf(one).height > 0,
    );
  const boxOf = (element) => element.getBoundingClientRect();
  const isMoving = () =>
    document
      .getAnimations()
      .some((one) => one.playState === "running" && one.effect.getTiming().iterations < Infinity);

  async function comeToRest() {
    await document.fonts.ready;
    for (let frame = 0, before; frame < MOST_FRAMES; frame++) {
      const now = JSON.stringify(shown().map(boxOf));
      if (now === before && !isMoving()) return true;
      before = now;
      await new Promise(requestAnimationFrame);
    }
    return false;
  }

  function nameOf(element) {
    const { id, localName, classList, dataset, textContent } = element;
    const label = dataset.key ?? dataset.move ?? dataset.card ?? textContent.trim().slice(0, 30);
    return `${id ? `#${id}` : [localName, ...classList].join(".")} "${label}"`;
  }

  /** How far the element reaches beyond the screen, or beyond an ancestor that clips it. */
  function overhang(element) {
    const frames = [new DOMRect(0, 0, innerWidth, innerHeight)];
    for (let inner = element; inner.parentElement !== document.body; inner = inner.parentElement) {
      if (getComputedStyle(inner).position === "fixed") break;
      const outer = inner.parentElement;
      if (getComputedStyle(outer).overflow !== "visible") frames.push(boxOf(outer));
    }
    const { left, top, right, bottom } = boxOf(element);
    return Math.max(
      ...frames.flatMap((f) => [f.left - left, f.top - top, right - f.right, bottom - f.bottom]),
    );
  }

  /** The rectangles in which an element itself paints. An empty box hides nothing. */
  function inkOf(element) {
    if (!element.checkVisibility({ opacityProperty: true })) return [];
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    const isFilled = backgroundColor !== "rgba(0, 0, 0, 0)" || backgroundImage !== "none";
    if (isFilled || element.matches("svg, svg *, img, canvas, dialog")) return [boxOf(element)];
    return [...element.childNodes].flatMap((node) => {
      if (!(node instanceof Text)) return [];
      const range = new Range();
      range.selectNode(node);
      return [...range.getClientRects()];
    });
  }

  const overlap = (a, b) =>
    a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const paints = (element, x, y) => inkOf(element).some((box) => overlap(box, new DOMRect(x, y)));

  const solid = new CSSStyleSheet();
  solid.replaceSync(":not(svg *) { pointer-events: auto !important }");

  /** Bubbles and toasts let presses through, and must be found all the same. */
  function stackAt(x, y) {
    if (!document.adoptedStyleSheets.includes(solid)) document.adoptedStyleSheets.push(solid);
    return document.elementsFromPoint(x, y);
  }

  function coversOf(element) {
    const { left, top, right, bottom } = boxOf(element);
    const along = (from, to) => {
      const [first, last] = [from + 2 * SLACK_PX, to - 2 * SLACK_PX];
      const steps = Math.min(12, Math.max(1, Math.ceil((last - first) / STEP_PX)));
      return Array.from(
        { length: steps + 1 },
        (_, step) => first + ((last - first) * step) / steps,
      );
    };
    const isOther = (one) =>
      !one.contains(element) && !element.contains(one) && !(ignoring && one.closest(ignoring));
    // Hit testing is slow, and needed only where something else is drawn too.
    const others = drawn.filter(({ one, box }) => overlap(box, boxOf(element)) && isOther(one));
    const covers = new Set();
    for (const x of along(left, right)) {
      for (const y of along(top, bottom)) {
        if (!others.some(({ box }) => overlap(box, new DOMRect(x, y)))) continue;
        const stack = stackAt(x, y);
        const depth = stack.findIndex((one) => element.contains(one));
        for (const one of stack.slice(0, Math.max(0, depth))) {
          if (isOther(one) && paints(one, x, y)) covers.add(one.closest("svg") ?? one);
        }
      }
    }
    // What lies under a modal dialog is left out of the stack.
    const modal = [...document.querySelectorAll(":modal")].at(-1);
    if (modal && !modal.contains(element) && !(ignoring && modal.matches(ignoring)))
      covers.add(modal);
    return [...covers];
  }

  if (!(await comeToRest())) return [`${selector} never comes to rest`];
  if (onlyWait) return [];
  const drawn = [...document.body.querySelectorAll(":not(svg *)")].flatMap((one) =>
    inkOf(one).map((box) => ({ one, box })),
  );
  try {
    return shown().flatMap((element) => {
      const cut = overhang(element);
      if (cut > SLACK_PX) return `${nameOf(element)} is cut off by ${Math.round(cut)} px`;
      return coversOf(element).map((cover) => `${nameOf(cover)} covers ${nameOf(element)}`);
    });
  } finally {
    document.adoptedStyleSheets = document.adoptedStyleSheets.filter((sheet) => sheet !== solid);
  }
};
