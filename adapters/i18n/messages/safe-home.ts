import type { Message } from "../languages.ts";

export const SAFE_HOME = {
  SafeReturnHome: { en: "Safe return home", sv: "Trygg hemkomst", no: "Trygg hjemkomst" },
  SafeReturnHomeAdvice: {
    en:
      "A unit that is not home at its set times, or whose position is unknown, raises a security alarm. Choose who gets it under",
    sv:
      "En enhet som inte är hemma på sina tider, eller vars position är okänd, ger ett säkerhetslarm. Välj vem som får det under",
    no:
      "En enhet som ikke er hjemme til sine tider, eller har ukjent posisjon, gir en sikkerhetsalarm. Velg hvem som får den under",
  },
  SafeHome: { en: "Home", sv: "Hem", no: "Hjem" },
  SetSafeHome: { en: "Set a home", sv: "Ange hem", no: "Oppgi hjem" },
  HomeSchedule: { en: "Schedule", sv: "Schema", no: "Tidsplan" },
  SetHomeSchedule: { en: "Set a schedule", sv: "Ange schema", no: "Oppgi tidsplan" },
  NextHomeCheck: { en: "Next check {{time}}", sv: "Nästa kontroll {{time}}", no: "Neste kontroll {{time}}" },
  HomeRepeats: { en: "Repeats", sv: "Upprepas", no: "Gjentas" },
  EveryNWeeks: {
    en: { one: "Every week", other: "Every {{count}} weeks" },
    sv: { one: "Varje vecka", other: "I perioder om {{count}} veckor" },
    no: { one: "Hver uke", other: "Hver {{count}}. uke" },
  },
  HomeStartDate: { en: "From", sv: "Från och med", no: "Fra og med" },
  HomeWeek: { en: "Week {{week}}", sv: "Vecka {{week}}", no: "Uke {{week}}" },
  HomeEveryDay: { en: "Every day", sv: "Varje dag", no: "Hver dag" },
  HomeChecks: {
    en: { one: "{{count}} check", other: "{{count}} checks" },
    sv: { one: "{{count}} kontroll", other: "{{count}} kontroller" },
    no: { one: "{{count}} kontroll", other: "{{count}} kontroller" },
  },
  HomeTimesHint: {
    en:
      "Week 1 is the week of the first day. Times go by quarters of an hour, and a day can have several: 18:00, 22:30",
    sv:
      "Vecka 1 är veckan med den första dagen. Tider anges i hela kvartar, och en dag kan ha flera: 18:00, 22:30",
    no:
      "Uke 1 er uken med den første dagen. Tider oppgis i hele kvarter, og en dag kan ha flere: 18:00, 22:30",
  },
  HomeAddressUpdateMsg: {
    en: "The home address has been updated.",
    sv: "Hemadressen har uppdaterats.",
    no: "Hjemmeadressen er oppdatert.",
  },
  AlertScheduleUpdated: {
    en: "The alert schedule has been updated.",
    sv: "Larmschemat har uppdaterats.",
    no: "Alarmplanen er oppdatert.",
  },
  SafeHomeSwitchedOff: {
    en: "Safe return home is turned off for this account.",
    sv: "Trygg hemkomst är avstängd för det här kontot.",
    no: "Trygg hjemkomst er slått av for denne kontoen.",
  },
  SafeHomeEnableMsg: {
    en: "Set both a schedule and a home address before you turn it on.",
    sv: "Ange både schema och hemadress innan du slår på det.",
    no: "Oppgi både tidsplan og hjemmeadresse før du slår det på.",
  },
  SafeReturnHomeAddrEmpty: {
    en: "The address was not found. Search for another, or put a pin on the map.",
    sv: "Adressen hittades inte. Sök efter en annan, eller sätt en nål på kartan.",
    no: "Fant ikke adressen. Søk etter en annen, eller sett en nål på kartet.",
  },
  RadiusLessThan300: {
    en: "The radius must be at least 300 m.",
    sv: "Radien måste vara minst 300 m.",
    no: "Radiusen må være minst 300 m.",
  },
  SelectCheckDay: {
    en: "Choose at least one day and time.",
    sv: "Välj minst en dag och tid.",
    no: "Velg minst én dag og tid.",
  },
  TimeInQuarters: {
    en: "Give the time in whole quarters of an hour, such as 18:15.",
    sv: "Ange tiden i hela kvartar, till exempel 18:15.",
    no: "Oppgi tiden i hele kvarter, for eksempel 18:15.",
  },
  SearchHomeUnits: { en: "Name or registration", sv: "Namn eller regnr", no: "Navn eller reg.nr." },
} satisfies Record<string, Message>;
