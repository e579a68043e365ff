import type { Message } from "../languages.ts";

export const SERVICE = {
  Service: { en: "Service", sv: "Service", no: "Service" },
  ServiceDue: { en: "Service due", sv: "Kommande service", no: "Kommende service" },
  NothingToService: {
    en: "Nothing is planned. Add service intervals and inspection dates on a unit's Service tab.",
    sv:
      "Inget är planerat. Lägg till serviceintervall och besiktningsdatum under fliken Service på en enhet.",
    no:
      "Ingenting er planlagt. Legg til serviceintervaller og kontrolldatoer under fanen Service på en enhet.",
  },
  Meters: { en: "Meters", sv: "Mätare", no: "Tellere" },
  MetersAdvice: {
    en: "Operating hours count the time with the ignition on.",
    sv: "Drifttimmar räknar tiden med tändningen på.",
    no: "Driftstimer teller tiden med tenningen på.",
  },
  OperatingHours: { en: "Operating hours", sv: "Drifttimmar", no: "Driftstimer" },
  OdometerIn: { en: "Odometer, {{unit}}", sv: "Mätarställning, {{unit}}", no: "Kilometerstand, {{unit}}" },
  ServiceIntervals: { en: "What is due", sv: "Vad som står på tur", no: "Hva som står for tur" },
  ServiceIntervalsAdvice: {
    en: "By distance, hours or date, whichever comes first.",
    sv: "Efter sträcka, timmar eller datum, det som kommer först.",
    no: "Etter distanse, timer eller dato, det som kommer først.",
  },
  NoServiceIntervals: {
    en: "Nothing is planned for this unit.",
    sv: "Inget är planerat för den här enheten.",
    no: "Ingenting er planlagt for denne enheten.",
  },
  AddServiceInterval: {
    en: "Add service interval",
    sv: "Lägg till serviceintervall",
    no: "Legg til serviceintervall",
  },
  ServiceNameHint: { en: "Such as oil change.", sv: "Till exempel oljebyte.", no: "For eksempel oljeskift." },
  EveryDistance: {
    en: "Distance between, {{unit}}",
    sv: "Sträcka mellan, {{unit}}",
    no: "Distanse mellom, {{unit}}",
  },
  EveryHours: { en: "Operating hours between", sv: "Drifttimmar mellan", no: "Driftstimer mellom" },
  EveryMonths: { en: "Months between", sv: "Månader mellan", no: "Måneder mellom" },
  CountedFrom: { en: "Counted from", sv: "Räknas från", no: "Regnes fra" },
  SpecifyServiceInterval: {
    en: "Give a distance, a number of hours or a number of months.",
    sv: "Ange en sträcka, ett antal timmar eller ett antal månader.",
    no: "Oppgi en distanse, et antall timer eller et antall måneder.",
  },
  Overdue: { en: "Overdue", sv: "Försenad", no: "Forfalt" },
  DueSoon: { en: "Due soon", sv: "Snart dags", no: "Snart tid" },
  NotDue: { en: "Not due", sv: "Inte dags än", no: "Ikke tid ennå" },
  AmountLeft: { en: "{{amount}} left", sv: "{{amount}} kvar", no: "{{amount}} igjen" },
  AmountOver: { en: "{{amount}} over", sv: "{{amount}} över", no: "{{amount}} over" },
  MarkAsDone: { en: "Mark as done", sv: "Markera som utförd", no: "Merk som utført" },
  Inspection: { en: "Inspection", sv: "Besiktning", no: "EU-kontroll" },
  InspectionAdvice: {
    en: "Marking it as done moves the date ahead by the period.",
    sv: "När den markeras som utförd flyttas datumet fram med perioden.",
    no: "Når den merkes som utført, flyttes datoen frem med perioden.",
  },
  InspectionPeriod: {
    en: "Inspection period, months",
    sv: "Besiktningsperiod, månader",
    no: "Kontrollperiode, måneder",
  },
  NextInspection: { en: "Next inspection", sv: "Nästa besiktning", no: "Neste EU-kontroll" },
  ServiceHistory: { en: "Service history", sv: "Servicehistorik", no: "Servicehistorikk" },
  NoServiceHistory: {
    en: "Nothing has been entered yet.",
    sv: "Inget har förts in än.",
    no: "Ingenting er ført inn ennå.",
  },
  LogOtherWork: { en: "Enter other work", sv: "För in annat arbete", no: "Før inn annet arbeid" },
  WorkDone: { en: "What was done", sv: "Vad som gjordes", no: "Hva som ble gjort" },
  RemoveIntervalAdvice: {
    en: "Its entries stay in the history.",
    sv: "Dess poster finns kvar i historiken.",
    no: "Oppføringene blir liggende i historikken.",
  },
  RemoveEntryAdvice: {
    en: "Its interval then counts from the entry before it.",
    sv: "Intervallet räknas då från posten före.",
    no: "Intervallet regnes da fra oppføringen før.",
  },
} satisfies Record<string, Message>;
