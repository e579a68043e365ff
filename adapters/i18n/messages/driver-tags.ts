import type { Message } from "../languages.ts";

export const DRIVER_TAGS = {
  DriverTag: { en: "Driver tag", sv: "Förarbricka", no: "Sjåførbrikke" },
  DriverTags: { en: "Driver tags", sv: "Förarbrickor", no: "Sjåførbrikker" },
  DriverTagsAdvice: {
    en: "An iButton or an RFID card that a driver shows to a reader in the vehicle.",
    sv: "En iButton eller ett RFID-kort som föraren håller mot en läsare i fordonet.",
    no: "En iButton eller et RFID-kort som sjåføren holder mot en leser i kjøretøyet.",
  },
  NoDriverTags: {
    en: "No tag is assigned. Show one to a reader, and it appears here.",
    sv: "Ingen bricka är tilldelad. Håll en mot en läsare så dyker den upp här.",
    no: "Ingen brikke er tildelt. Hold en mot en leser, så dukker den opp her.",
  },
  UnknownTags: { en: "Unknown tags", sv: "Okända brickor", no: "Ukjente brikker" },
  UnknownTagsAdvice: {
    en: "A tracker has read these, and nobody has them. Assigning one counts from the day it was seen.",
    sv: "En spårare har läst de här, och ingen har dem. En tilldelning gäller från dagen då brickan sågs.",
    no: "En sporer har lest disse, og ingen har dem. En tildeling gjelder fra dagen brikken ble sett.",
  },
  Assign: { en: "Assign", sv: "Tilldela", no: "Tildel" },
  AssignTag: { en: "Assign a tag", sv: "Tilldela en bricka", no: "Tildel en brikke" },
  TagId: { en: "Tag number", sv: "Bricknummer", no: "Brikkenummer" },
  TagIdHint: {
    en: "All of it, as engraved on the tag.",
    sv: "Hela, som det står på brickan.",
    no: "Hele, slik det står på brikken.",
  },
  InvalidTagId: {
    en: "A tag number has 6 to 16 characters of 0–9 and A–F.",
    sv: "Ett bricknummer har 6 till 16 tecken av 0–9 och A–F.",
    no: "Et brikkenummer har 6 til 16 tegn av 0–9 og A–F.",
  },
  LastSeen: { en: "Last seen", sv: "Senast sedd", no: "Sist sett" },
} satisfies Record<string, Message>;
