import type { Message } from "../languages.ts";

export const UNIT_IMPORT = {
  ImportUnits: { en: "Import units", sv: "Importera enheter", no: "Importer enheter" },
  ImportUnitsAdvice: {
    en: "One row for each unit, at most {{max}}. You see every row before anything is added.",
    sv: "En rad per enhet, högst {{max}}. Du ser varje rad innan något läggs till.",
    no: "Én rad per enhet, høyst {{max}}. Du ser hver rad før noe legges til.",
  },
  CsvOrXlsxFile: { en: "CSV or XLSX file", sv: "CSV- eller XLSX-fil", no: "CSV- eller XLSX-fil" },
  ImportColumns: {
    en: "It needs columns headed IMEI and Name, and may have: {{columns}}.",
    sv: "Den behöver kolumner med rubrikerna IMEI och Namn, och får ha: {{columns}}.",
    no: "Den trenger kolonner med overskriftene IMEI og Navn, og kan ha: {{columns}}.",
  },
  Preview: { en: "Preview", sv: "Förhandsgranska", no: "Forhåndsvis" },
  NothingImportedYet: {
    en: "Nothing is imported yet.",
    sv: "Inget är importerat än.",
    no: "Ingenting er importert ennå.",
  },
  SoundRowCount: {
    en: { one: "{{count}} row is ready.", other: "{{count}} rows are ready." },
    sv: { one: "{{count}} rad är klar.", other: "{{count}} rader är klara." },
    no: { one: "{{count}} rad er klar.", other: "{{count}} rader er klare." },
  },
  BadRowCount: {
    en: { one: "{{count}} row has a problem.", other: "{{count}} rows have problems." },
    sv: { one: "{{count}} rad har fel.", other: "{{count}} rader har fel." },
    no: { one: "{{count}} rad har feil.", other: "{{count}} rader har feil." },
  },
  ImportCount: {
    en: { one: "Import {{count}} unit", other: "Import {{count}} units" },
    sv: { one: "Importera {{count}} enhet", other: "Importera {{count}} enheter" },
    no: { one: "Importer {{count}} enhet", other: "Importer {{count}} enheter" },
  },
  SkipBadAndImport: {
    en: { one: "Skip bad rows, import {{count}}", other: "Skip bad rows, import {{count}}" },
    sv: { one: "Hoppa över fel, importera {{count}}", other: "Hoppa över fel, importera {{count}}" },
    no: { one: "Hopp over feil, importer {{count}}", other: "Hopp over feil, importer {{count}}" },
  },
  ChooseAnotherFile: { en: "Choose another file", sv: "Välj en annan fil", no: "Velg en annen fil" },
  UnitsImported: {
    en: { one: "{{count}} unit was imported.", other: "{{count}} units were imported." },
    sv: { one: "{{count}} enhet importerades.", other: "{{count}} enheter importerades." },
    no: { one: "{{count}} enhet ble importert.", other: "{{count}} enheter ble importert." },
  },
  AndMoreRows: {
    en: { one: "And {{count}} more row that is ready.", other: "And {{count}} more rows that are ready." },
    sv: { one: "Och {{count}} rad till som är klar.", other: "Och {{count}} rader till som är klara." },
    no: { one: "Og {{count}} rad til som er klar.", other: "Og {{count}} rader til som er klare." },
  },
  LineNumber: { en: "Row {{line}}", sv: "Rad {{line}}", no: "Rad {{line}}" },
  Ready: { en: "Ready", sv: "Klar", no: "Klar" },
  SpreadsheetUnreadable: {
    en: "The file is no XLSX workbook that can be read, or holds over {{max}} MB. Save it as XLSX or CSV.",
    sv: "Filen är ingen läsbar XLSX-arbetsbok, eller rymmer över {{max}} MB. Spara den som XLSX eller CSV.",
    no: "Filen er ingen lesbar XLSX-arbeidsbok, eller rommer over {{max}} MB. Lagre den som XLSX eller CSV.",
  },
  NoUnitHeadings: {
    en: "No row in the file has the headings IMEI and Name.",
    sv: "Ingen rad i filen har rubrikerna IMEI och Namn.",
    no: "Ingen rad i filen har overskriftene IMEI og Navn.",
  },
  TooManyRows: {
    en: "The file has more than {{max}} rows. Split it.",
    sv: "Filen har fler än {{max}} rader. Dela upp den.",
    no: "Filen har mer enn {{max}} rader. Del den opp.",
  },
  BadRowsInFile: {
    en:
      "Nothing was imported, since these rows have problems: {{lines}}. A preview shows them, and they can be skipped.",
    sv:
      "Inget importerades, eftersom de här raderna har fel: {{lines}}. En förhandsgranskning visar dem, och de kan hoppas över.",
    no:
      "Ingenting ble importert, fordi disse radene har feil: {{lines}}. En forhåndsvisning viser dem, og de kan hoppes over.",
  },
  ImeiAlsoOnLine: {
    en: "This IMEI is also on row {{line}}.",
    sv: "Det här IMEI-numret står också på rad {{line}}.",
    no: "Dette IMEI-nummeret står også på rad {{line}}.",
  },
  RoundedImei: {
    en: "The spreadsheet has rounded the IMEI to {{value}}. Format its column as text and enter it again.",
    sv:
      "Kalkylprogrammet har avrundat IMEI till {{value}}. Formatera kolumnen som text och skriv in det igen.",
    no: "Regnearket har rundet av IMEI til {{value}}. Formater kolonnen som tekst og skriv det inn på nytt.",
  },
  AmbiguousNumber: {
    en: "{{value}} can mean thousands or decimals. Write it without a thousands separator.",
    sv: "{{value}} kan betyda tusental eller decimaler. Skriv det utan tusentalsavgränsare.",
    no: "{{value}} kan bety tusener eller desimaler. Skriv det uten tusenskille.",
  },
  AmbiguousDay: {
    en: "{{value}} can be two different days. Write it as YYYY-MM-DD.",
    sv: "{{value}} kan vara två olika dagar. Skriv det som ÅÅÅÅ-MM-DD.",
    no: "{{value}} kan være to ulike dager. Skriv det som ÅÅÅÅ-MM-DD.",
  },
  RowHasOtherLength: {
    en:
      "The row has {{value}} cells, which is more than the headings. A value that holds the separator needs quotes.",
    sv:
      "Raden har {{value}} celler, vilket är fler än rubrikerna. Ett värde som innehåller avgränsaren behöver citattecken.",
    no:
      "Raden har {{value}} celler, som er flere enn overskriftene. En verdi som inneholder skilletegnet, trenger anførselstegn.",
  },
  NoItemNamed: {
    en: "There is none named {{name}}. Add it in the account settings first.",
    sv: "Det finns ingen som heter {{name}}. Lägg till den i kontoinställningarna först.",
    no: "Det finnes ingen som heter {{name}}. Legg den til i kontoinnstillingene først.",
  },
  ColumnsLeftOut: {
    en: "These columns are not understood, and are left out: {{columns}}.",
    sv: "De här kolumnerna känns inte igen och utelämnas: {{columns}}.",
    no: "Disse kolonnene gjenkjennes ikke, og utelates: {{columns}}.",
  },
} satisfies Record<string, Message>;
