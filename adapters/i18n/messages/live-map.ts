import type { Message } from "../languages.ts";

export const LIVE_MAP = {
  LiveMap: { en: "Live map", sv: "Realtidskarta", no: "Sanntidskart" },
  Map: { en: "Map", sv: "Karta", no: "Kart" },
  ZoomIn: { en: "Zoom in", sv: "Zooma in", no: "Zoom inn" },
  ZoomOut: { en: "Zoom out", sv: "Zooma ut", no: "Zoom ut" },
  State: { en: "State", sv: "Status", no: "Status" },
  Driving: { en: "Driving", sv: "Kör", no: "Kjører" },
  Parked: { en: "Parked", sv: "Parkerade", no: "Parkert" },
  Silent: { en: "Silent", sv: "Tysta", no: "Tause" },
  ParkedSince: { en: "Parked since {{time}}", sv: "Parkerad sedan {{time}}", no: "Parkert siden {{time}}" },
  SilentSince: { en: "Silent since {{time}}", sv: "Tyst sedan {{time}}", no: "Taus siden {{time}}" },
  WaitingForFirstReport: {
    en: "Waiting for its first report",
    sv: "Väntar på första rapporten",
    no: "Venter på første rapport",
  },
  ConnectTrackerAdvice: {
    en:
      "Set the tracker with IMEI {{imei}} to connect over TCP to {{host}}, port {{port}}. It appears here as soon as it reports.",
    sv:
      "Ställ in spåraren med IMEI {{imei}} på att ansluta med TCP till {{host}}, port {{port}}. Den visas här så snart den rapporterar.",
    no:
      "Still inn sporeren med IMEI {{imei}} til å koble til {{host}}, port {{port}}, med TCP. Den vises her så snart den rapporterer.",
  },
  SearchUnits: {
    en: "Search name, plate or place",
    sv: "Sök namn, regnr eller plats",
    no: "Søk på navn, reg.nr. eller sted",
  },
  NoUnitMatches: {
    en: "No unit matches. Try another search.",
    sv: "Ingen enhet matchar. Prova en annan sökning.",
    no: "Ingen enheter passer. Prøv et annet søk.",
  },
  ShowAllUnits: { en: "Show all units", sv: "Visa alla enheter", no: "Vis alle enheter" },
  UnitsHere: { en: "{{number}} units", sv: "{{number}} enheter", no: "{{number}} enheter" },
  Reconnecting: {
    en: "Connection lost. Reconnecting…",
    sv: "Anslutningen bröts. Återansluter …",
    no: "Forbindelsen ble brutt. Kobler til på nytt …",
  },
  Follow: { en: "Follow", sv: "Följ", no: "Følg" },
  LastAddress: { en: "Last address", sv: "Senaste adress", no: "Siste adresse" },
  LastReport: { en: "Last report", sv: "Senaste rapport", no: "Siste rapport" },
  NoPositionYet: { en: "No position yet", sv: "Ingen position än", no: "Ingen posisjon ennå" },
  Heading: { en: "Heading", sv: "Riktning", no: "Retning" },
  CompassPoints: { en: "N NE E SE S SW W NW", sv: "N NO O SO S SV V NV", no: "N NØ Ø SØ S SV V NV" },
  Ignition: { en: "Ignition", sv: "Tändning", no: "Tenning" },
  TooManyPositions: {
    en: "The period has over {{max}} positions. Choose fewer days, or fetch them in pages.",
    sv: "Perioden har över {{max}} positioner. Välj färre dagar eller hämta dem sidvis.",
    no: "Perioden har over {{max}} posisjoner. Velg færre dager, eller hent dem side for side.",
  },
  Hidden: {
    en: "Hidden outside working hours",
    sv: "Dold utanför arbetstid",
    no: "Skjult utenom arbeidstid",
  },
  HiddenAdvice: { en: "Shown during working hours", sv: "Visas under arbetstid", no: "Vises i arbeidstiden" },
} satisfies Record<string, Message>;
