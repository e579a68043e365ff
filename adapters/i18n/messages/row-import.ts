import type { Message } from "../languages.ts";

export const ROW_IMPORT = {
  ImportUnits: { en: "Import units", sv: "Importera enheter", no: "Importer enheter" },
  ImportUnitsAdvice: {
    en: "One row for each unit, at most {{max}}. You see every row before anything is added.",
    sv: "En rad per enhet, högst {{max}}. Du ser varje rad innan något läggs till.",
    no: "Én rad per enhet, høyst {{max}}. Du ser hver rad før noe legges til.",
  },
  CsvOrXlsxFile: { en: "CSV or XLSX file", sv: "CSV- eller XLSX-fil", no: "CSV- eller XLSX-fil" },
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
    en: {
      one: "And {{count}} more row with no problem.",
      other: "And {{count}} more rows with no problems.",
    },
    sv: { one: "Och {{count}} rad till utan fel.", other: "Och {{count}} rader till utan fel." },
    no: { one: "Og {{count}} rad til uten feil.", other: "Og {{count}} rader til uten feil." },
  },
  LineNumber: { en: "Row {{line}}", sv: "Rad {{line}}", no: "Rad {{line}}" },
  SpreadsheetUnreadable: {
    en: "The file is no XLSX workbook that can be read, or holds over {{max}} MB. Save it as XLSX or CSV.",
    sv: "Filen är ingen läsbar XLSX-arbetsbok, eller rymmer över {{max}} MB. Spara den som XLSX eller CSV.",
    no: "Filen er ingen lesbar XLSX-arbeidsbok, eller rommer over {{max}} MB. Lagre den som XLSX eller CSV.",
  },
  TooManyCellsInSheets: {
    en: "The workbook reaches over {{max}} million cells. Copy the table alone to a new one.",
    sv: "Arbetsboken sträcker sig över {{max}} miljoner celler. Kopiera bara tabellen till en ny.",
    no: "Arbeidsboken strekker seg over {{max}} millioner celler. Kopier bare tabellen til en ny.",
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
  NoUnitHeadings: {
    en:
      "No row in the file has the heading IMEI or Registration beside another known one, such as Name. It must be among the first {{rows}} rows, with at most {{headings}} headings.",
    sv:
      "Ingen rad i filen har rubriken IMEI eller Regnr bredvid en annan känd rubrik, till exempel Namn. Den måste stå bland de {{rows}} första raderna och ha högst {{headings}} rubriker.",
    no:
      "Ingen rad i filen har overskriften IMEI eller Reg.nr. ved siden av en annen kjent overskrift, for eksempel Navn. Den må stå blant de {{rows}} første radene og ha høyst {{headings}} overskrifter.",
  },
  UnitFileNeeds: {
    en:
      "A new unit needs an IMEI, and a name or a registration number. A row with the IMEI or the registration number of one of your units changes that unit, and blank cells change nothing.",
    sv:
      "En ny enhet behöver IMEI och ett namn eller regnr. En rad med IMEI eller regnr för en av dina enheter ändrar den enheten, och tomma celler ändrar inget.",
    no:
      "En ny enhet trenger IMEI og et navn eller reg.nr. En rad med IMEI eller reg.nr. til en av enhetene dine endrer den enheten, og tomme celler endrer ingenting.",
  },
  UnitFileHolders: {
    en:
      "A list price makes it a benefit car. Give the holder by e-mail address, employee number or name. Holders must be users already.",
    sv:
      "Ett nybilspris gör den till förmånsbil. Ange innehavaren med e-postadress, anställningsnummer eller namn. Innehavarna måste redan vara användare.",
    no:
      "En listepris gjør den til firmabil. Oppgi disponenten med e-postadresse, ansattnummer eller navn. Disponentene må allerede være brukere.",
  },
  AllColumns: { en: "All columns", sv: "Alla kolumner", no: "Alle kolonner" },
  DownloadTemplate: {
    en: "Download a file to fill in",
    sv: "Ladda ner en mall att fylla i",
    no: "Last ned en mal å fylle ut",
  },
  HolderAndBenefit: { en: "Holder and benefit", sv: "Innehavare och förmån", no: "Disponent og fordel" },
  HolderFrom: { en: "Holder from", sv: "Innehavare från", no: "Disponent fra" },
  EmployerPaysTolls: {
    en: "The employer pays for private tolls",
    sv: "Arbetsgivaren betalar privat trängselskatt",
    no: "Arbeidsgiveren betaler private bompenger",
  },
  MonthlyPayment: { en: "Monthly payment", sv: "Nettolöneavdrag", no: "Månedlig egenbetaling" },
  TollAgreementShort: { en: "Toll agreement", sv: "Vägtullsavtal", no: "Bomavtale" },
  CellNo: { en: "No", sv: "Nej", no: "Nei" },
  RowAdds: { en: "New", sv: "Ny", no: "Ny" },
  RowUpdates: { en: "Changed", sv: "Ändras", no: "Endres" },
  RowIsUnchanged: { en: "Unchanged", sv: "Oförändrad", no: "Uendret" },
  UnchangedRowCount: {
    en: { one: "{{count}} row changes nothing.", other: "{{count}} rows change nothing." },
    sv: { one: "{{count}} rad ändrar inget.", other: "{{count}} rader ändrar inget." },
    no: { one: "{{count}} rad endrer ingenting.", other: "{{count}} rader endrer ingenting." },
  },
  UpdatingRowCount: {
    en: {
      one: "{{count}} of them changes one that you already have.",
      other: "{{count}} of them change ones that you already have.",
    },
    sv: {
      one: "{{count}} av dem ändrar en som redan finns.",
      other: "{{count}} av dem ändrar sådana som redan finns.",
    },
    no: {
      one: "{{count}} av dem endrer en som allerede finnes.",
      other: "{{count}} av dem endrer noen som allerede finnes.",
    },
  },
  ItemsWillBeAdded: {
    en: "These departments or tags will be created: {{names}}.",
    sv: "De här avdelningarna eller taggarna skapas: {{names}}.",
    no: "Disse avdelingene eller etikettene opprettes: {{names}}.",
  },
  RowsLeftOut: {
    en: {
      one: "The row below was left out. Mend it, and import the file again.",
      other: "The {{count}} rows below were left out. Mend them, and import the file again.",
    },
    sv: {
      one: "Raden nedan kom inte med. Rätta den och importera filen igen.",
      other: "De {{count}} raderna nedan kom inte med. Rätta dem och importera filen igen.",
    },
    no: {
      one: "Raden nedenfor ble ikke med. Rett den, og importer filen på nytt.",
      other: "De {{count}} radene nedenfor ble ikke med. Rett dem, og importer filen på nytt.",
    },
  },
  NoRowsInFile: {
    en: "The file has headings but no rows.",
    sv: "Filen har rubriker men inga rader.",
    no: "Filen har overskrifter, men ingen rader.",
  },
  AlsoOnLine: {
    en: "It is also on row {{line}}.",
    sv: "Samma värde står på rad {{line}}.",
    no: "Samme verdi står på rad {{line}}.",
  },
  NotYesOrNo: {
    en: "Write yes or no, and not {{value}}.",
    sv: "Skriv ja eller nej, inte {{value}}.",
    no: "Skriv ja eller nei, ikke {{value}}.",
  },
  SeveralMatch: {
    en: "More than one matches {{value}}. Give the e-mail address of a holder, and the IMEI of a unit.",
    sv: "Fler än en matchar {{value}}. Ange e-postadressen för en innehavare och IMEI för en enhet.",
    no: "Mer enn én samsvarer med {{value}}. Oppgi e-postadressen til en disponent og IMEI til en enhet.",
  },
  NoUserMatches: {
    en: "No user matches {{value}}. Add the user first.",
    sv: "Ingen användare matchar {{value}}. Lägg till användaren först.",
    no: "Ingen bruker samsvarer med {{value}}. Legg til brukeren først.",
  },
  PaymentNeedsHolder: {
    en: "A payment needs a holder.",
    sv: "En betalning kräver en innehavare.",
    no: "En betaling krever en disponent.",
  },
  BenefitStaysOn: {
    en:
      "It is a benefit car, and a file cannot turn that off. End the holder's period, or turn it off under the unit's Features.",
    sv:
      "Den är förmånsbil, och det kan inte stängas av med en fil. Avsluta innehavet, eller stäng av det under enhetens Funktioner.",
    no:
      "Den er firmabil, og det kan ikke slås av med en fil. Avslutt disponentens periode, eller slå det av under enhetens Funksjoner.",
  },
  ImportUsers: { en: "Import users", sv: "Importera användare", no: "Importer brukere" },
  ImportUsersAdvice: {
    en: "One row for each user, at most {{max}}. You see every row before anyone is invited.",
    sv: "En rad per användare, högst {{max}}. Du ser varje rad innan någon bjuds in.",
    no: "Én rad per bruker, høyst {{max}}. Du ser hver rad før noen inviteres.",
  },
  UserFileNeeds: {
    en:
      "Each user needs a name and an e-mail address, and for payroll an employee number. New users get an invitation by e-mail. A row with the address of one of your users changes that user, and blank cells change nothing.",
    sv:
      "Varje användare behöver namn och e-postadress, och för löneunderlaget ett anställningsnummer. Nya användare får en inbjudan via e-post. En rad med adressen till en av dina användare ändrar den användaren, och tomma celler ändrar inget.",
    no:
      "Hver bruker trenger navn og e-postadresse, og for lønnsgrunnlaget et ansattnummer. Nye brukere får en invitasjon på e-post. En rad med adressen til en av brukerne dine endrer den brukeren, og tomme celler endrer ingenting.",
  },
  NoUserHeadings: {
    en:
      "No row in the file has the headings E-mail and Name, or E-mail and First name. It must be among the first {{rows}} rows, with at most {{headings}} headings.",
    sv:
      "Ingen rad i filen har rubrikerna E-post och Namn, eller E-post och Förnamn. Den måste stå bland de {{rows}} första raderna och ha högst {{headings}} rubriker.",
    no:
      "Ingen rad i filen har overskriftene E-post og Navn, eller E-post og Fornavn. Den må stå blant de {{rows}} første radene og ha høyst {{headings}} overskrifter.",
  },
  ImportUserCount: {
    en: { one: "Import {{count}} user", other: "Import {{count}} users" },
    sv: { one: "Importera {{count}} användare", other: "Importera {{count}} användare" },
    no: { one: "Importer {{count}} bruker", other: "Importer {{count}} brukere" },
  },
  UsersImported: {
    en: {
      one: "{{count}} user was imported. A new user gets an invitation by e-mail.",
      other: "{{count}} users were imported. Those who are new get an invitation by e-mail.",
    },
    sv: {
      one: "{{count}} användare importerades. En ny användare får en inbjudan via e-post.",
      other: "{{count}} användare importerades. De som är nya får en inbjudan via e-post.",
    },
    no: {
      one: "{{count}} bruker ble importert. En ny bruker får en invitasjon på e-post.",
      other: "{{count}} brukere ble importert. De som er nye, får en invitasjon på e-post.",
    },
  },
  UnitsAreReset: {
    en: "The new department resets the user's visible units.",
    sv: "Den nya avdelningen nollställer användarens synliga enheter.",
    no: "Den nye avdelingen nullstiller brukerens synlige enheter.",
  },
  ImportUnitsNext: {
    en: "Import their vehicles",
    sv: "Importera deras fordon",
    no: "Importer kjøretøyene deres",
  },
  AllUsers: { en: "All users", sv: "Alla användare", no: "Alle brukere" },
  CellYes: { en: "Yes", sv: "Ja", no: "Ja" },
  HowToSetUpTrackers: {
    en: "How to set up a tracker",
    sv: "Så ställer du in en spårare",
    no: "Slik stiller du inn en sporer",
  },
} satisfies Record<string, Message>;
