import type { Message } from "../languages.ts";

export const ACCOUNT_DATA = {
  AccountData: { en: "Data", sv: "Data", no: "Data" },
  Retention: { en: "How long data is kept", sv: "Hur länge data sparas", no: "Hvor lenge data lagres" },
  RetentionAdvice: {
    en: "Positions can go early while the logbook stays. You see what would be deleted before you confirm.",
    sv:
      "Positioner kan raderas tidigt medan körjournalen finns kvar. Du ser vad som skulle raderas innan du bekräftar.",
    no:
      "Posisjoner kan slettes tidlig mens kjøreboken beholdes. Du ser hva som ville blitt slettet før du bekrefter.",
  },
  KeepPositions: { en: "Positions and routes", sv: "Positioner och rutter", no: "Posisjoner og ruter" },
  KeepTrips: { en: "Trips", sv: "Resor", no: "Turer" },
  AsLongAsTrips: { en: "As long as trips", sv: "Lika länge som resor", no: "Like lenge som turer" },
  KeptForEver: { en: "Until further notice", sv: "Tills vidare", no: "Inntil videre" },
  KeptMonths: {
    en: { one: "{{count}} month", other: "{{count}} months" },
    sv: { one: "{{count}} månad", other: "{{count}} månader" },
    no: { one: "{{count}} måned", other: "{{count}} måneder" },
  },
  KeptYears: {
    en: { one: "{{count}} year", other: "{{count}} years" },
    sv: { one: "{{count}} år", other: "{{count}} år" },
    no: { one: "{{count}} år", other: "{{count}} år" },
  },
  ReviewRetention: { en: "Review the change", sv: "Granska ändringen", no: "Se over endringen" },
  NothingIsDeleted: {
    en: "No positions or trips are deleted.",
    sv: "Inga positioner eller resor raderas.",
    no: "Ingen posisjoner eller turer slettes.",
  },
  PositionsGoBefore: {
    en: "Positions from before {{day}} are deleted.",
    sv: "Positioner före {{day}} raderas.",
    no: "Posisjoner fra før {{day}} slettes.",
  },
  TripsGoBefore: {
    en: "Trips from before {{day}} are deleted.",
    sv: "Resor före {{day}} raderas.",
    no: "Turer fra før {{day}} slettes.",
  },
  GoesAtOnce: {
    en: {
      one: "{{count}} unit has some that old, back to {{day}}.",
      other: "{{count}} units have some that old, back to {{day}}.",
    },
    sv: {
      one: "{{count}} enhet har så gamla uppgifter, de äldsta från {{day}}.",
      other: "{{count}} enheter har så gamla uppgifter, de äldsta från {{day}}.",
    },
    no: {
      one: "{{count}} enhet har så gamle data, de eldste fra {{day}}.",
      other: "{{count}} enheter har så gamle data, de eldste fra {{day}}.",
    },
  },
  NothingThatOld: { en: "None are that old yet.", sv: "Inga är så gamla än.", no: "Ingen er så gamle ennå." },
  WhatPositionsTake: {
    en:
      "Routes go, and older history can no longer be imported. Each trip keeps its addresses, distance, odometer and tolls.",
    sv:
      "Rutterna försvinner, och äldre historik kan inte längre importeras. Varje resa behåller adresser, sträcka, mätarställning och vägtullar.",
    no:
      "Rutene forsvinner, og eldre historikk kan ikke lenger importeres. Hver tur beholder adresser, distanse, kilometerstand og bompenger.",
  },
  WhatTripsTake: {
    en:
      "They go a whole tax year at a time, or by the month with a period under a year. Attested and private trips go too, with their addresses, changes, tolls, alarms and bookings. Later odometer figures stay as they are.",
    sv:
      "De raderas ett helt beskattningsår i taget, eller månadsvis vid kortare tid än ett år. Även attesterade resor och privatresor raderas, med adresser, ändringar, vägtullar, larm och bokningar. Senare mätarställningar påverkas inte.",
    no:
      "De slettes ett helt inntektsår om gangen, eller månedsvis ved kortere tid enn ett år. Også attesterte og private turer slettes, med adresser, endringer, bompenger, alarmer og reservasjoner. Senere kilometerstander påvirkes ikke.",
  },
  KeepingTimeSweden: {
    en:
      "In Sweden, keep a logbook like accounting records: for seven years after the year ends. Choose at least 7 years for trips.",
    sv:
      "I Sverige bör körjournalen sparas som bokföring: i sju år efter årets slut. Välj minst 7 år för resor.",
    no:
      "I Sverige bør kjøreboken oppbevares som regnskap: i sju år etter årets slutt. Velg minst 7 år for turer.",
  },
  KeepingTimeNorway: {
    en:
      "In Norway, keep a logbook and its original records for five years after the financial year ends. Choose at least 5 years for trips.",
    sv:
      "I Norge ska körjournalen och dess ursprungliga data sparas i fem år efter räkenskapsårets slut. Välj minst 5 år för resor.",
    no:
      "I Norge skal kjøreboken og de opprinnelige dataene oppbevares i fem år etter regnskapsårets slutt. Velg minst 5 år for turer.",
  },
  KeepingTimeBritain: {
    en:
      "In the UK, employers keep mileage records for three years, and the self-employed for five after the filing deadline. 6 years is a common choice.",
    sv:
      "I Storbritannien sparar arbetsgivare körjournaler i tre år, och egenföretagare i fem år efter deklarationsdagen. 6 år är ett vanligt val.",
    no:
      "I Storbritannia oppbevarer arbeidsgivere kjørebøker i tre år, og selvstendig næringsdrivende i fem år etter leveringsfristen. 6 år er et vanlig valg.",
  },
  TripsShorterThanLaw: {
    en: "This may be shorter than the law requires.",
    sv: "Det här kan vara kortare än lagen kräver.",
    no: "Dette kan være kortere enn loven krever.",
  },
  RoutesShorterThanLaw: {
    en: "A tax audit may ask for the routes behind older trips.",
    sv: "Vid en skatterevision kan rutterna bakom äldre resor begäras in.",
    no: "Ved et bokettersyn kan du bli bedt om rutene bak eldre turer.",
  },
  TaxYearInPart: {
    en:
      "With less than a year, tax and payroll are worked out from only a part of the year's trips, and can come out wrong.",
    sv: "Med mindre än ett år räknas skatt och lön på bara en del av årets resor, och kan bli fel.",
    no: "Med mindre enn ett år beregnes skatt og lønn av bare en del av årets turer, og kan bli feil.",
  },
  DeleteOldQuestion: { en: "Delete old data?", sv: "Radera gamla data?", no: "Slette gamle data?" },
  SaveRetentionQuestion: {
    en: "Save these periods?",
    sv: "Spara de här tiderna?",
    no: "Lagre disse periodene?",
  },
  SaveAndDelete: { en: "Save and delete", sv: "Spara och radera", no: "Lagre og slett" },
  DeletingBeginsAtOnce: {
    en: "Deleting begins within a minute and cannot be undone. Export the account first if you need a copy.",
    sv: "Raderingen börjar inom en minut och kan inte ångras. Exportera kontot först om du behöver en kopia.",
    no:
      "Slettingen starter innen ett minutt og kan ikke angres. Eksporter kontoen først hvis du trenger en kopi.",
  },
  PositionsOutlastTrips: {
    en: "Positions cannot be kept longer than trips.",
    sv: "Positioner kan inte sparas längre än resor.",
    no: "Posisjoner kan ikke lagres lenger enn turer.",
  },
  PositionsTooOld: {
    en: "The whole file is from a time whose positions the account has deleted.",
    sv: "Hela filen är från en tid vars positioner kontot har raderat.",
    no: "Hele filen er fra en tid kontoen har slettet posisjonene for.",
  },
  LogbookDeletedBefore: {
    en: "The logbook before {{at}} has been deleted, as the account is set to do.",
    sv: "Körjournalen före {{at}} har raderats enligt kontots inställning.",
    no: "Kjøreboken før {{at}} er slettet i henhold til kontoens innstilling.",
  },
  RouteDeleted: { en: "Route deleted", sv: "Rutt raderad", no: "Rute slettet" },
  RouteDeletedAdvice: {
    en:
      "The route is older than the account keeps positions, and has been deleted. The trip's figures are unchanged.",
    sv:
      "Rutten har raderats, eftersom kontot inte sparar positioner så länge. Resans uppgifter är oförändrade.",
    no: "Ruten er slettet, fordi kontoen ikke lagrer posisjoner så lenge. Turens tall er uendret.",
  },
  AuditPositionsDeleted: {
    en:
      "Positions before {{at}} have been deleted, as the account is set to do. Trips from that time are as they were measured, but have no routes, and the tracker's silences and power cuts cannot be listed for it.",
    sv:
      "Positioner före {{at}} har raderats enligt kontots inställning. Resor från den tiden är som de mättes men saknar rutter, och spårarens kontakt- och strömavbrott under den tiden kan inte listas.",
    no:
      "Posisjoner før {{at}} er slettet i henhold til kontoens innstilling. Turer fra den tiden er slik de ble målt, men mangler ruter, og sporerens kontakt- og strømbrudd i den tiden kan ikke listes opp.",
  },
  ExportAccount: { en: "Export the account", sv: "Exportera kontot", no: "Eksporter kontoen" },
  ExportAccountAdvice: {
    en: "One ZIP with trips, positions, units, users, settings and pictures, in CSV and JSON.",
    sv: "En ZIP-fil med resor, positioner, enheter, användare, inställningar och bilder, som CSV och JSON.",
    no: "Én ZIP-fil med turer, posisjoner, enheter, brukere, innstillinger og bilder, som CSV og JSON.",
  },
  ExportAccountPrivacy: {
    en:
      "The export shows no more than you can see here. Other people's private trips have no places, and units that others have locked are left out. Drivers download their own trips under My login.",
    sv:
      "Exporten visar inte mer än du kan se här. Andras privatresor saknar platser, och enheter som andra har låst är inte med. Förare laddar ner sina egna resor under Min inloggning.",
    no:
      "Eksporten viser ikke mer enn du kan se her. Andres private turer mangler steder, og enheter som andre har låst er ikke med. Sjåfører laster ned sine egne turer under Min innlogging.",
  },
  ExportOwnTrips: { en: "My trips", sv: "Mina resor", no: "Mine turer" },
  ExportOwnAdvice: {
    en: "Every trip that you have driven, with its route. Private ones are included.",
    sv: "Alla resor som du har kört, med rutt. Privatresorna är med.",
    no: "Alle turer du har kjørt, med rute. De private er med.",
  },
  ExportYear: { en: "Only one year", sv: "Bara ett år", no: "Bare ett år" },
  ExportAllYears: { en: "All years", sv: "Alla år", no: "Alle år" },
  DownloadZip: { en: "Download ZIP", sv: "Ladda ner ZIP", no: "Last ned ZIP" },
  ExportLockedUnits: {
    en: {
      one: "{{count}} unit is left out, since someone else has locked it.",
      other: "{{count}} units are left out, since others have locked them.",
    },
    sv: {
      one: "{{count}} enhet är inte med, eftersom någon annan har låst den.",
      other: "{{count}} enheter är inte med, eftersom andra har låst dem.",
    },
    no: {
      one: "{{count}} enhet er ikke med, fordi noen andre har låst den.",
      other: "{{count}} enheter er ikke med, fordi andre har låst dem.",
    },
  },
  ExportReadmeTrips: {
    en:
      "trips.csv has one trip on each line. trips.json also has every change, with the fields that openapi.json describes for triplog/trip. positions/ or routes/ has a file for each unit, by its IMEI. All is UTF-8, with times in ISO 8601 and distances in metres.",
    sv:
      "trips.csv har en resa per rad. trips.json har också alla ändringar, med de fält som openapi.json beskriver för triplog/trip. positions/ eller routes/ har en fil per enhet, med dess IMEI som namn. Allt är UTF-8, med tider enligt ISO 8601 och sträckor i meter.",
    no:
      "trips.csv har én tur per linje. trips.json har også alle endringer, med feltene som openapi.json beskriver for triplog/trip. positions/ eller routes/ har én fil per enhet, med IMEI som navn. Alt er UTF-8, med tider etter ISO 8601 og distanser i meter.",
  },
  ExportReadmeData: {
    en:
      "pictures/ has each unit's pictures, and payroll/ the frozen payroll files. Each file below lists the answers to one API call, which openapi.json describes: what was asked, and either the data or why it was refused.",
    sv:
      "pictures/ har varje enhets bilder, och payroll/ de frysta lönefilerna. Varje fil nedan listar svaren på ett API-anrop, som openapi.json beskriver: vad som efterfrågades, och antingen data eller varför det nekades.",
    no:
      "pictures/ har bildene til hver enhet, og payroll/ de fryste lønnsfilene. Hver fil nedenfor lister svarene på ett API-kall, som openapi.json beskriver: hva det ble spurt om, og enten data eller hvorfor det ble avvist.",
  },
  EraseAccount: { en: "Erase the account", sv: "Radera kontot", no: "Slett kontoen" },
  EraseAccountAdvice: {
    en: "This cannot be undone.",
    sv: "Det går inte att ångra.",
    no: "Dette kan ikke angres.",
  },
  EraseWhatGoes: {
    en:
      "Every user, unit, position, trip and picture is deleted. Everyone is logged out, and the trackers are disconnected and can be registered again.",
    sv:
      "Alla användare, enheter, positioner, resor och bilder raderas. Alla loggas ut, och spårarna kopplas från och kan registreras på nytt.",
    no:
      "Alle brukere, enheter, posisjoner, turer og bilder slettes. Alle logges ut, og sporerne kobles fra og kan registreres på nytt.",
  },
  EraseQuestion: { en: "Erase {{name}}?", sv: "Radera {{name}}?", no: "Slette {{name}}?" },
  EraseWarning: {
    en:
      "Nothing can be brought back. The law may require the logbook to be kept for years, so an administrator should first export the account, and drivers their private trips.",
    sv:
      "Inget kan återställas. Lagen kan kräva att körjournalen sparas i flera år, så en administratör bör först exportera kontot, och förarna sina privatresor.",
    no:
      "Ingenting kan gjenopprettes. Loven kan kreve at kjøreboken oppbevares i flere år, så en administrator bør først eksportere kontoen, og sjåførene sine private turer.",
  },
  TypeToConfirm: {
    en: "Type “{{name}}” to confirm",
    sv: "Skriv ”{{name}}” för att bekräfta",
    no: "Skriv «{{name}}» for å bekrefte",
  },
  NotTheAccountName: {
    en: "That is not the account's name.",
    sv: "Det är inte kontots namn.",
    no: "Det er ikke navnet på kontoen.",
  },
  EraseForGood: { en: "Erase for good", sv: "Radera permanent", no: "Slett permanent" },
  AccountErased: { en: "The account is erased.", sv: "Kontot är raderat.", no: "Kontoen er slettet." },
  AuditAccountExported: {
    en: "Exported an account",
    sv: "Exporterade ett konto",
    no: "Eksporterte en konto",
  },
  AuditAccountErased: { en: "Erased an account", sv: "Raderade ett konto", no: "Slettet en konto" },
} satisfies Record<string, Message>;
