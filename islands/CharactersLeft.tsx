import { useEffect } from "react";

const IMEI_DIGITS = 15;

/** Counts down below each field that has a longest length, in the form of the IMEI's field. */
export default function CharactersLeft({ imeiId, label }: { imeiId: string; label: string }): null {
  useEffect(() => {
    const imei = document.getElementById(imeiId) as HTMLInputElement;
    // An IMEI is often pasted with the spaces of its label, so its field cuts nothing off.
    countDown(imei, label, () => IMEI_DIGITS - imei.value.replaceAll(/[\s-]/g, "").length);
    for (const field of imei.form?.querySelectorAll<HTMLInputElement>("[maxlength]") ?? []) {
      countDown(field, label, () => field.maxLength - field.value.length);
    }
  }, []);
  return null;
}

function countDown(field: HTMLInputElement, label: string, left: () => number): void {
  const hint = Object.assign(document.createElement("small"), { id: `${field.id}-left` });
  field.parentElement?.append(hint);
  field.setAttribute("aria-describedby", `${field.getAttribute("aria-describedby") ?? ""} ${hint.id}`.trim());
  const update = (): void => void (hint.textContent = `${label} ${Math.max(0, left())}`);
  field.addEventListener("input", update);
  update();
}
