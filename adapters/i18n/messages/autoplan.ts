import type { Message } from "../languages.ts";

export const AUTOPLAN = {
  Autoplan: { en: "Autoplan", sv: "Autoplan", no: "Autoplan" },
  AutoplanFor: {
    en: "Autoplan, {{month}}",
    sv: "Autoplan, {{month}}",
    no: "Autoplan, {{month}}",
  },
  AutoplanAdvice: {
    en:
      "Last month is reported once, on days 1 to 4. Autoplan gets these four figures and the registration number.",
    sv:
      "Förra månaden rapporteras en gång, dag 1 till 4. Autoplan får de här fyra talen och registreringsnumret.",
    no:
      "Forrige måned rapporteres én gang, dag 1 til 4. Autoplan får disse fire tallene og registreringsnummeret.",
  },
  AutoplanOdometer: {
    en: "Odometer at the month's end",
    sv: "Mätarställning vid månadens slut",
    no: "Kilometerstand ved månedsslutt",
  },
  AutoplanPrivate: {
    en: "Private, with trips to review",
    sv: "Privat, med resor att granska",
    no: "Privat, med turer til gjennomgang",
  },
  AutoplanReportNow: {
    en: "Report to Autoplan",
    sv: "Rapportera till Autoplan",
    no: "Rapporter til Autoplan",
  },
  AutoplanOnlyOnce: {
    en: "The kilometres for {{month}} can be sent only once. Review the month's trips first.",
    sv: "Körsträckan för {{month}} kan bara skickas en gång. Granska månadens resor först.",
    no: "Kjørelengden for {{month}} kan bare sendes én gang. Gå gjennom månedens turer først.",
  },
  AutoplanAutomatic: { en: "Automatic", sv: "Automatiskt", no: "Automatisk" },
  AutoplanAutomaticAdvice: {
    en: "From 06:00 on the 1st. With no answer it tries every hour until the 4th has ended.",
    sv: "Från 06.00 den 1:a. Utan svar görs ett nytt försök varje timme till och med den 4:e.",
    no: "Fra kl. 06.00 den 1. Uten svar prøves det igjen hver time til og med den 4.",
  },
  AutoplanEveryMonth: { en: "Report every month", sv: "Rapportera varje månad", no: "Rapporter hver måned" },
  AutoplanHistory: { en: "Earlier reports", sv: "Tidigare rapporter", no: "Tidligere rapporter" },
  AutoplanReported: { en: "Reported", sv: "Rapporterad", no: "Rapportert" },
  AutoplanFailed: { en: "Not reported", sv: "Inte rapporterad", no: "Ikke rapportert" },
  AutoplanNotSetUp: {
    en: "This installation is not connected to Autoplan. Ask support.",
    sv: "Den här installationen är inte ansluten till Autoplan. Kontakta supporten.",
    no: "Denne installasjonen er ikke koblet til Autoplan. Kontakt kundestøtte.",
  },
  AutoplanOutsideWindow: {
    en: "You can report to Autoplan only between the 1st and 4th of the month.",
    sv: "Du kan bara rapportera till Autoplan mellan den 1:a och 4:e i månaden.",
    no: "Du kan bare rapportere til Autoplan mellom 1. og 4. i måneden.",
  },
  AutoplanAlreadyReported: {
    en: "The previous month is already reported.",
    sv: "Föregående månad är redan rapporterad.",
    no: "Forrige måned er allerede rapportert.",
  },
  AutoplanNoResponse: {
    en: "No response from Autoplan. Try again later.",
    sv: "Inget svar från Autoplan. Försök igen senare.",
    no: "Ikke noe svar fra Autoplan. Prøv igjen senere.",
  },
  AutoplanNoMatchingPlate: {
    en: "Autoplan has no matching license plate for {{plate}}.",
    sv: "Autoplan har inget registreringsnummer som matchar {{plate}}.",
    no: "Autoplan har ikke noe registreringsnummer som samsvarer med {{plate}}.",
  },
  AutoplanNeedsPlate: {
    en: "Autoplan finds a vehicle by its registration number, and this unit has none.",
    sv: "Autoplan hittar fordonet på registreringsnumret, och enheten saknar ett.",
    no: "Autoplan finner kjøretøyet på registreringsnummeret, og enheten mangler et.",
  },
  AutoplanNoRecords: {
    en: "The unit has no trips from last month or earlier, so its kilometres are unknown.",
    sv: "Enheten har inga resor från förra månaden eller tidigare, så sträckan är okänd.",
    no: "Enheten har ingen turer fra forrige måned eller tidligere, så kjørelengden er ukjent.",
  },
  AutoplanSummary: {
    en: "Report each month's kilometres, by hand or automatically.",
    sv: "Rapportera varje månads körsträcka, för hand eller automatiskt.",
    no: "Rapporter kjørelengden hver måned, manuelt eller automatisk.",
  },
  AutoplanOpen: {
    en: "Open reporting to Autoplan",
    sv: "Öppna rapporteringen till Autoplan",
    no: "Åpne rapporteringen til Autoplan",
  },
} satisfies Record<string, Message>;
