import type { Message } from "../languages.ts";

export const PAYROLL = {
  Payroll: { en: "Payroll", sv: "Löneunderlag", no: "Lønnsgrunnlag" },
  PayrollFile: { en: "Payroll file", sv: "Lönefil", no: "Lønnsfil" },
  PayrollAdvice: {
    en:
      "This month's car benefit, last month's fuel and mileage, and tolls from two months back. Choose an amount to see its working.",
    sv:
      "Månadens bilförmån, förra månadens drivmedel och milersättning, och trängselskatt från två månader tillbaka. Välj ett belopp för att se uträkningen.",
    no:
      "Månedens firmabilfordel, forrige måneds kjøregodtgjørelse, og bompenger fra to måneder tilbake. Velg et beløp for å se utregningen.",
  },
  PayrollOpen: { en: "Not exported", sv: "Inte exporterad", no: "Ikke eksportert" },
  PayrollExported: { en: "Exported", sv: "Exporterad", no: "Eksportert" },
  PayrollPreview: { en: "Preview", sv: "Förhandsvisning", no: "Forhåndsvisning" },
  PayrollSkipped: { en: "Skipped", sv: "Överhoppad", no: "Hoppet over" },
  PayrollExport: { en: "Export and freeze", sv: "Exportera och frys", no: "Eksporter og frys" },
  PayrollExportQuestion: { en: "Export {{month}}?", sv: "Exportera {{month}}?", no: "Eksportere {{month}}?" },
  PayrollLeaveOut: {
    en: {
      one: "Export without the row that is held back",
      other: "Export without the {{count}} rows that are held back",
    },
    sv: {
      one: "Exportera utan raden som hålls kvar",
      other: "Exportera utan de {{count}} rader som hålls kvar",
    },
    no: {
      one: "Eksporter uten raden som holdes tilbake",
      other: "Eksporter uten de {{count}} radene som holdes tilbake",
    },
  },
  PayrollExportedBy: {
    en: "Frozen by {{name}}, {{at}}. Later changes become corrections in the next file.",
    sv: "Fryst av {{name}}, {{at}}. Senare ändringar blir rättelser i nästa fil.",
    no: "Fryst av {{name}}, {{at}}. Senere endringer blir korreksjoner i neste fil.",
  },
  PayrollWereHeld: {
    en: { one: "{{count}} row was held back.", other: "{{count}} rows were held back." },
    sv: { one: "{{count}} rad hölls kvar.", other: "{{count}} rader hölls kvar." },
    no: { one: "{{count}} rad ble holdt tilbake.", other: "{{count}} rader ble holdt tilbake." },
  },
  PayrollHeldCount: {
    en: { one: "{{count}} row is held back.", other: "{{count}} rows are held back." },
    sv: { one: "{{count}} rad hålls kvar.", other: "{{count}} rader hålls kvar." },
    no: { one: "{{count}} rad holdes tilbake.", other: "{{count}} rader holdes tilbake." },
  },
  PayrollDownload: { en: "Download {{format}}", sv: "Ladda ner {{format}}", no: "Last ned {{format}}" },
  PayrollInLaterFile: {
    en: "This month's rows are in the file for {{month}}.",
    sv: "Månadens rader finns i filen för {{month}}.",
    no: "Månedens rader er i filen for {{month}}.",
  },
  PayrollNoRows: {
    en:
      "No rows. They come from benefit cars with a holder, private tolls, and business trips in employees' own cars.",
    sv:
      "Inga rader. De kommer från förmånsbilar med innehavare, privata passager och tjänsteresor med egen bil.",
    no:
      "Ingen rader. De kommer fra firmabiler med disponent, private passeringer og yrkeskjøring med egen bil.",
  },
  PayrollHeld: { en: "Held back", sv: "Hålls kvar", no: "Holdes tilbake" },
  PayrollHeldAdvice: {
    en: "These are not in the file. A row that is mended after the export comes in the next one.",
    sv: "De här är inte med i filen. En rad som åtgärdas efter exporten kommer i nästa.",
    no: "Disse er ikke med i filen. En rad som rettes etter eksporten, kommer i den neste.",
  },
  PayrollCheckFirst: {
    en: "Check before you export",
    sv: "Kontrollera före exporten",
    no: "Kontroller før du eksporterer",
  },
  PayrollBringsSkipped: {
    en:
      "Nothing is exported from {{month}} on, so this file brings those rows along. To keep them apart, begin with",
    sv:
      "Inget är exporterat från och med {{month}}, så de raderna följer med i den här filen. Vill du hålla isär dem, börja med",
    no:
      "Ingenting er eksportert fra og med {{month}}, så de radene blir med i denne filen. Vil du holde dem fra hverandre, begynn med",
  },
  PayrollNotBegun: {
    en: "The month can be exported once it has begun.",
    sv: "Månaden kan exporteras när den har börjat.",
    no: "Måneden kan eksporteres når den har begynt.",
  },
  PayrollOutOfOrder: {
    en: "A later month is exported, and its file has this month's rows.",
    sv: "En senare månad är exporterad, och den filen har månadens rader.",
    no: "En senere måned er eksportert, og den filen har månedens rader.",
  },
  PayrollTooEarly: {
    en: "Payroll begins with its first export, at most twelve months back. This month is before that.",
    sv:
      "Löneunderlaget börjar med den första exporten, högst tolv månader tillbaka. Månaden ligger före det.",
    no: "Lønnsgrunnlaget begynner med den første eksporten, høyst tolv måneder tilbake. Måneden er før det.",
  },
  PayrollChanged: {
    en: "The rows have changed since you looked. Check them, and try again.",
    sv: "Raderna har ändrats sedan du såg dem. Kontrollera dem och försök igen.",
    no: "Radene er endret siden du så dem. Kontroller dem og prøv igjen.",
  },
  PayrollEmpty: {
    en: "There are no rows to export.",
    sv: "Det finns inga rader att exportera.",
    no: "Det er ingen rader å eksportere.",
  },
  PayrollHasHeldRows: {
    en: "Some rows are held back. Mend them, or choose to export without them.",
    sv: "Några rader hålls kvar. Åtgärda dem, eller välj att exportera utan dem.",
    no: "Noen rader holdes tilbake. Rett dem, eller velg å eksportere uten dem.",
  },
  PayrollNotExported: {
    en: "The month is not exported, so it has no file.",
    sv: "Månaden är inte exporterad och har därför ingen fil.",
    no: "Måneden er ikke eksportert og har derfor ingen fil.",
  },
  PayEmployee: { en: "Employee", sv: "Anställd", no: "Ansatt" },
  PayCode: { en: "Pay code", sv: "Löneart", no: "Lønnsart" },
  PayCodes: { en: "Pay codes", sv: "Lönearter", no: "Lønnsarter" },
  PayCodesAdvice: {
    en: "Use the codes of your payroll system. Exported months keep the codes that they had.",
    sv: "Använd lönesystemets koder. Exporterade månader behåller de koder som de hade.",
    no: "Bruk kodene i lønnssystemet. Eksporterte måneder beholder kodene de hadde.",
  },
  PayAmount: { en: "Amount", sv: "Belopp", no: "Beløp" },
  PayMonth: { en: "Pay month", sv: "Lönemånad", no: "Lønnsmåned" },
  PayMonthOfUse: { en: "Month of use", sv: "Avser månad", no: "Gjelder måned" },
  PayRowType: { en: "Row type", sv: "Radtyp", no: "Radtype" },
  PayKind: { en: "Description", sv: "Benämning", no: "Beskrivelse" },
  PayTollBenefit: { en: "Toll benefit", sv: "Trängselskatteförmån", no: "Bompengefordel" },
  PayMileage: { en: "Tax-free mileage", sv: "Skattefri milersättning", no: "Trekkfri kjøregodtgjørelse" },
  PayTaxableMileage: {
    en: "Taxable mileage",
    sv: "Skattepliktig milersättning",
    no: "Trekkpliktig kjøregodtgjørelse",
  },
  PayRegular: { en: "Regular", sv: "Ordinarie", no: "Ordinær" },
  PayFromSkipped: { en: "Carried over", sv: "Överförd", no: "Overført" },
  PayCorrection: { en: "Correction", sv: "Rättelse", no: "Korreksjon" },
  PayOfWhichCorrections: { en: "Of which corrections", sv: "Varav rättelser", no: "Herav korreksjoner" },
  PayHeldNoDriver: {
    en: "Give the trips a driver, or the car a holder.",
    sv: "Ge resorna en förare, eller bilen en innehavare.",
    no: "Gi turene en sjåfør, eller bilen en disponent.",
  },
  PayHeldRemovedUser: {
    en: "Removed, with no employee number of their own. Enter it in payroll by hand.",
    sv: "Borttagen, utan eget anställningsnummer. För in raden i lönen för hand.",
    no: "Fjernet, uten eget ansattnummer. Før raden inn i lønnen manuelt.",
  },
  PayHeldOtherCurrency: {
    en: "Tolls abroad. Convert them and enter them in payroll by hand.",
    sv: "Avgifter utomlands. Räkna om dem och för in dem i lönen för hand.",
    no: "Bompenger i utlandet. Regn dem om og før dem inn i lønnen manuelt.",
  },
  PayHeldNoNumber: {
    en: "No employee number.",
    sv: "Anställningsnummer saknas.",
    no: "Ansattnummer mangler.",
  },
  PayHeldUnknown: {
    en: "A fact or a rate is missing. See above.",
    sv: "En uppgift eller sats saknas. Se ovan.",
    no: "En opplysning eller sats mangler. Se ovenfor.",
  },
  PayNotAttested: {
    en: "Not attested, so the trips can still change:",
    sv: "Inte attesterat, så resorna kan ännu ändras:",
    no: "Ikke attestert, så turene kan fortsatt endres:",
  },
  PayTermsAssumed: {
    en: "Who pays for fuel and tolls is assumed from the car, and will be kept for:",
    sv: "Vem som betalar drivmedel och trängselskatt antas utifrån bilen, och sparas för:",
    no: "Hvem som betaler drivstoff og bompenger, antas ut fra bilen og lagres for:",
  },
  PayArchivedButHeld: {
    en: "Archived, but the benefit runs until the holder's period is ended:",
    sv: "Arkiverad, men förmånen löper tills innehavarens period avslutas:",
    no: "Arkivert, men fordelen løper til disponentens periode avsluttes:",
  },
  PayBenefitTurnedOff: {
    en:
      "Car benefit is turned off, which takes back earlier months too. If the car was only handed in, turn it on and end the holder's period:",
    sv:
      "Bilförmån är avstängd, vilket återför även tidigare månader. Om bilen bara är återlämnad, slå på den och avsluta innehavarens period:",
    no:
      "Firmabilfordel er slått av, noe som også tilbakefører tidligere måneder. Hvis bilen bare er levert inn, slå den på og avslutt disponentens periode:",
  },
  PayDueNow: { en: "Due for the month", sv: "Månadens rätta belopp", no: "Riktig beløp for måneden" },
  PayExportedBefore: { en: "In earlier files", sv: "I tidigare filer", no: "I tidligere filer" },
  PaySeeTrips: { en: "The month's trips", sv: "Månadens resor", no: "Månedens turer" },
  PayMonthsPart: { en: "The month's part", sv: "Månadens del", no: "Månedens del" },
  PayDaysHeld: {
    en: "Tax year {{taxYear}}. Days held: {{daysHeld}}",
    sv: "Beskattningsår {{taxYear}}. Dagar med bilen: {{daysHeld}}",
    no: "Inntektsår {{taxYear}}. Dager med bilen: {{daysHeld}}",
  },
  PayEstimatedTolls: {
    en: "The driver's estimated tolls",
    sv: "Förarens beräknade avgifter",
    no: "Sjåførens beregnede bompenger",
  },
  PayPrivatePartHint: {
    en: "The private part that the employer pays is the benefit",
    sv: "Den privata del som arbetsgivaren betalar är förmånen",
    no: "Den private delen som arbeidsgiveren betaler, er fordelen",
  },
  PayDistanceDriven: { en: "Driven in the month", sv: "Kört under månaden", no: "Kjørt i måneden" },
  PayPrivatePart: {
    en: "Of which this driver's private",
    sv: "Varav förarens privata",
    no: "Herav sjåførens private",
  },
  PayShareOfBill: {
    en: "The same share of the bill is the benefit",
    sv: "Samma andel av fakturan är förmånen",
    no: "Samme andel av fakturaen er fordelen",
  },
  TollBills: { en: "Toll bills", sv: "Trängselskattefakturor", no: "Bompengefakturaer" },
  TollBillsAdvice: {
    en:
      "A billed total replaces the estimate, and is split between drivers and private trips in the same shares. These passages belong to the pay for {{month}}.",
    sv:
      "En fakturerad summa ersätter beräkningen och fördelas på förare och privatresor i samma andelar. De här passagerna hör till lönen för {{month}}.",
    no:
      "En fakturert sum erstatter beregningen og fordeles på sjåfører og private turer i samme andeler. Disse passeringene hører til lønnen for {{month}}.",
  },
  TollBillEstimate: { en: "Estimate", sv: "Beräknat", no: "Beregnet" },
  TollBillBilled: { en: "Billed", sv: "Fakturerat", no: "Fakturert" },
  TollBillEnter: { en: "Enter the bill", sv: "Ange fakturan", no: "Legg inn fakturaen" },
  TollBillTotalHint: {
    en: "Leave out fees, and leave a field blank to use the estimate.",
    sv: "Ta inte med påminnelseavgifter, och lämna ett fält tomt för att använda beräkningen.",
    no: "Ta ikke med gebyrer, og la et felt stå tomt for å bruke beregningen.",
  },
  TollBillTooEarly: {
    en: "A bill can be entered once its month is over.",
    sv: "En faktura kan anges när månaden är slut.",
    no: "En faktura kan legges inn når måneden er over.",
  },
  PayTollsWithoutRoute: {
    en: "Private trips that were added by hand have no route, so their tolls may be missing. Enter the bill:",
    sv: "Privatresor som lagts till för hand saknar rutt, så deras avgifter kan saknas. Ange fakturan:",
    no:
      "Private turer som er lagt til manuelt, har ingen rute, så bompengene kan mangle. Legg inn fakturaen:",
  },
  PayUnlockFirst: {
    en: "locked: the one who locked it must unlock it first",
    sv: "låst: den som låste måste först låsa upp",
    no: "låst: den som låste, må først låse opp",
  },
  PayrollFreezeAdvice: {
    en:
      "The file stays as it is now, and later changes become correction rows in the next one. Until then you can undo the export.",
    sv:
      "Filen förblir som den är nu, och senare ändringar blir rättelserader i nästa. Fram till dess kan du ångra exporten.",
    no:
      "Filen forblir som den er nå, og senere endringer blir korreksjonsrader i den neste. Frem til da kan du angre eksporten.",
  },
  PayrollWithdraw: { en: "Undo the export", sv: "Ångra exporten", no: "Angre eksporten" },
  PayrollWithdrawQuestion: {
    en: "Undo the export of {{month}}?",
    sv: "Ångra exporten av {{month}}?",
    no: "Angre eksporten av {{month}}?",
  },
  PayrollWithdrawAdvice: {
    en:
      "Do this only if the file is not in the payroll system. The next file will hold all its rows again, so they would be paid or taxed twice. If it has been used, leave it: changes come as corrections.",
    sv:
      "Gör det bara om filen inte är inläst i lönesystemet. Nästa fil får med alla dess rader igen, så de skulle betalas eller beskattas två gånger. Har den använts, låt den vara: ändringar kommer som rättelser.",
    no:
      "Gjør dette bare hvis filen ikke er lest inn i lønnssystemet. Neste fil får med alle radene på nytt, så de ville blitt betalt eller skattlagt to ganger. Er den brukt, la den stå: endringer kommer som korreksjoner.",
  },
  PayrollWithdrawnBy: {
    en: "The export of {{exportedAt}} was undone by {{name}}, {{at}}. Do not use its file.",
    sv: "Exporten från {{exportedAt}} ångrades av {{name}}, {{at}}. Använd inte den filen.",
    no: "Eksporten fra {{exportedAt}} ble angret av {{name}}, {{at}}. Ikke bruk den filen.",
  },
  PayrollNotLast: {
    en: "Only the last export can be undone, since later files build on this one.",
    sv: "Bara den senaste exporten kan ångras, eftersom senare filer bygger på den här.",
    no: "Bare den siste eksporten kan angres, fordi senere filer bygger på denne.",
  },
  PayDriverCount: {
    en: { one: "{{count}} driver", other: "{{count}} drivers" },
    sv: { one: "{{count}} förare", other: "{{count}} förare" },
    no: { one: "{{count}} sjåfør", other: "{{count}} sjåfører" },
  },
  PayrollFirstAdvice: {
    en:
      "This is the first export. What was due in earlier months will never be in a file, so begin with the first month that payroll lacks.",
    sv:
      "Det här är den första exporten. Det som hör till tidigare lönemånader kommer aldrig med i någon fil, så börja med den första månad som saknas i lönen.",
    no:
      "Dette er den første eksporten. Det som hører til tidligere lønnsmåneder, blir aldri med i noen fil, så begynn med den første måneden som mangler i lønnen.",
  },
  TollBillTotal: {
    en: "Billed total for {{name}}",
    sv: "Fakturerad summa för {{name}}",
    no: "Fakturert sum for {{name}}",
  },
} satisfies Record<string, Message>;
