// What every page must pass in a browser. Each check gives a list of faults.
import { fileURLToPath } from "node:url";

const AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];

/** Sent once, and not for each of some hundred pages. */
export async function installAxe(page) {
  await page.evaluateOnNewDocument(
    await Deno.readTextFile(fileURLToPath(import.meta.resolve("axe-core/axe.min.js"))),
  );
}

/** Contrast is among axe's rules, so this also tells whether it reads well in the page's colour scheme. */
export async function axeFaults(page) {
  const found = await page.evaluate(async (tags) => {
    // What lies behind a dialog is checked as a page of its own.
    const { violations } = await globalThis.axe.run(document.querySelector("dialog:modal") ?? document, {
      runOnly: tags,
      resultTypes: ["violations"],
    });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => ({ id, node: JSON.stringify(node) })));
  }, AXE_TAGS);
  // WCAG exempts map pins from spacing: they stand where their units are, also next to a button.
  return found.filter(({ id, node }) => !(id === "target-size" && node.includes("leaflet-marker")))
    .map(({ id, node }) => `${id}: ${node}`);
}

export async function widthFaults(page) {
  const overPx = await page.evaluate(() => document.documentElement.scrollWidth - innerWidth);
  return overPx > 0 ? [`scrolls ${overPx} px sideways`] : [];
}

/** Whatever looks clickable can be focused, the focus shows, and a dialog holds it. */
export async function keyboardFaults(page) {
  // A browser shows the focus once a key has been used. This one does nothing else.
  await page.keyboard.press("F9");
  const faults = await page.evaluate(() => {
    const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex]";
    const root = document.querySelector("dialog:modal") ?? document.body;
    const shown = (selector) =>
      [...root.querySelectorAll(selector)].filter((one) => one.checkVisibility({ visibilityProperty: true }));
    const nameOf = (one) => `${one.parentElement.className} > ${one.localName}.${one.getAttribute("class")}`;
    const lookOf = (control) =>
      [[control], [control, "::after"], [control.parentElement]].map((part) => {
        const { outlineStyle, boxShadow, backgroundColor } = getComputedStyle(...part);
        return [outlineStyle, boxShadow, backgroundColor];
      }).join();
    const faults = [];
    if (document.querySelector("dialog[open]:not(:modal)")) faults.push("Tab can go behind the dialog");

    // A map's shapes and grips are also set by the fields beside it.
    const forMouseOnly = shown(":not(.leaflet-container *)").filter((one) =>
      getComputedStyle(one).cursor === "pointer" && !one.closest(`${CONTROLS}, label`)
    );
    faults.push(...forMouseOnly.map((one) => `${nameOf(one)} takes only the mouse`));
    faults.push(
      ...shown("[tabindex]").filter((one) => one.tabIndex > 0).map((one) => `${nameOf(one)} jumps the order`),
    );

    const controls = shown(CONTROLS).filter((one) => one.tabIndex >= 0 && !one.matches(":disabled"));
    for (const control of new Map(controls.map((one) => [nameOf(one), one])).values()) {
      document.activeElement.blur();
      const before = lookOf(control);
      control.focus({ preventScroll: true });
      if (document.activeElement !== control) faults.push(`${nameOf(control)} takes no focus`);
      else if (lookOf(control) === before) faults.push(`${nameOf(control)} does not show the focus`);
    }
    return faults;
  });
  return [...new Set(faults)];
}

/** For a page loaded with scripts off: it says something, and shows no control that does nothing. */
export function scriptlessFaults(page) {
  return page.evaluate(() => {
    const shown = (selector) =>
      [...document.querySelectorAll(selector)].filter((one) => one.checkVisibility());
    const isDead = (control) =>
      !control.hasAttribute("popovertarget") && !control.readOnly && !control.disabled &&
      (!control.form || control.type === "button");
    const hasNoButton = (form) =>
      ![...form.elements].some((one) => one.type === "submit" && one.checkVisibility());
    const isFilledIn = (form) =>
      [...form.elements].some((one) => !one.matches(":disabled") && one.checkVisibility());
    return [
      ...document.querySelector("main").innerText.trim() === "" ? ["is empty"] : [],
      ...shown("button, input, select, textarea").filter(isDead).map((one) =>
        `dead: ${one.outerHTML.slice(0, 120)}`
      ),
      ...shown("form").filter((form) => isFilledIn(form) && hasNoButton(form))
        .map((form) => `cannot be sent: ${form.outerHTML.slice(0, 120)}`),
    ];
  });
}
