// Fills in the forms of crawled pages as a browser without JavaScript would.
import { DomUtils, parseDocument } from "htmlparser2";
import { elementsIn, viewOf } from "./crawl.ts";

/** The forms that take text and destroy nothing, each as all the copies that were found. */
export function textFormsOf(pages) {
  const forms = pages.filter(({ status }) => status === 200).flatMap(({ path, document }) =>
    elementsIn(document, "form").filter(({ attribs }) => attribs.method === "post").map((element) => {
      const controls = elementsIn(element, "input", "select", "textarea", "button")
        .filter(({ attribs }) => attribs.disabled === undefined);
      const button = controls.find(({ name, attribs }) => name === "button" && attribs.type !== "button");
      const fields = controls.filter((one) => one.attribs.name && (one.name !== "button" || one === button))
        .flatMap((control) => valuesOf(control).map((value) => [control.attribs.name, value]));
      const target = element.attribs.action ?? path;
      return {
        name: `${viewOf(target).split(" ")[0].replaceAll(/\(\w+\)\//g, "")} ${new Map(fields).get("action")}`,
        target,
        fields,
        textFields: controls.filter(takesText).map(({ attribs }) => attribs.name),
        isMultipart: element.attribs.enctype === "multipart/form-data",
        destroys: button?.attribs.class?.includes("button-danger"),
      };
    })
  );
  const wanted = forms.filter(({ textFields, destroys }) => textFields.length > 0 && !destroys);
  return [...Map.groupBy(wanted, ({ name }) => name).values()];
}

/**
 * Types `textOf()` into every text field. One that refuses it gets its own value back, or else what `sound` has for it.
 * Gives the fields that took the text, or the refusal that remains.
 */
export async function typeInto(session, form, { textOf, sound }) {
  const typed = new Map(form.textFields.map((name) => [name, textOf()]));
  const mended = new Map();
  for (;;) {
    const body = form.isMultipart ? new FormData() : new URLSearchParams();
    for (const [name, value] of form.fields) {
      if (!mended.has(name)) body.append(name, typed.get(name) ?? value);
    }
    for (const [name, value] of mended) body.append(name, value);
    const response = await session(form.target, { method: "POST", body });
    const document = parseDocument(await response.text());
    if (response.status !== 422) return { status: response.status, taken: [...typed.keys()], document };

    const summaries = elementsIn(document, "div").filter(({ attribs }) =>
      attribs.class === "problem-summary"
    );
    const refused = summaries.flatMap((summary) => elementsIn(summary, "a"))
      .map(({ attribs }) => attribs.href.replace(/^.*-/, ""))
      .concat(
        elementsIn(document).filter(({ attribs }) => attribs["aria-invalid"]).map(({ attribs }) =>
          attribs.name
        ),
      );
    const [typedBefore, mendedBefore] = [typed.size, mended.size];
    for (const name of new Set(refused)) {
      const parts = [...typed.keys()].filter((part) => part === name || part.startsWith(`${name}.`));
      for (const part of parts) typed.delete(part);
      if (parts.length > 0) continue;
      for (const [field, value] of Object.entries(sound(name, form))) mended.set(field, value);
    }
    if (typed.size === typedBefore && mended.size === mendedBefore) {
      return { status: 422, taken: [], document, refusal: `${refused}: ${DomUtils.textContent(summaries)}` };
    }
  }
}

function takesText({ name, attribs: { type = "text", inputmode, readonly } }) {
  return readonly === undefined && (name === "textarea" || name === "input" && type === "text" && !inputmode);
}

function valuesOf(control) {
  const { type, value, checked } = control.attribs;
  if (control.name === "textarea") return [DomUtils.textContent(control)];
  if (control.name === "select") {
    const options = elementsIn(control, "option");
    const chosen = options.find(({ attribs }) => attribs.selected !== undefined) ?? options[0];
    return chosen ? [chosen.attribs.value ?? ""] : [];
  }
  if (type === "file" || ["checkbox", "radio"].includes(type) && checked === undefined) return [];
  return [value ?? ""];
}
