import assert from "node:assert/strict";
import { fontOf, pdfBytes, printableIn } from "@/adapters/export/pdf/document.ts";
import { Typeface } from "@/adapters/export/pdf/typeface.ts";
import { pdfLines } from "../support/reports.ts";

const SETUP = {
  brand: { name: "Brand", colour: "#000000", logo: null },
  footer: "",
  language: "en",
  createdAtMs: 0,
};

Deno.test("a PDF has no box for a character that its font lacks", async () => {
  const bytes = await pdfBytes({ ...SETUP, title: "Van 🚐 one" }, (pdf) => {
    const font = fontOf(pdf, "regular");
    const texts = ["👩‍👩‍👧 Åsa 🇸🇪 Ørn 👍🏽", "🚗", "東京 1", "Ｖolvo", "Łódź Ελλάδα Київ CO₂", "a\nb 🚗"];
    assert.deepEqual(texts.map((text) => printableIn(font, text)), [
      ...["Åsa Ørn", "?", "?? 1", "Volvo", "Łódź Ελλάδα Київ CO₂", "a\nb"],
    ]);
    assert.deepEqual(new Typeface(pdf, "regular").lines("Lunch 🍔 stop", 8, 200), ["Lunch stop"]);
    pdf.text("Stolen 😱 boat", { width: 200 });
  });
  assert.match(pdfLines(bytes).join("\n"), /Van one[^]*Stolen boat/);
});
