import type { Message } from "../languages.ts";

export const UNITS = {
  Unit: { en: "Unit", sv: "Enhet", no: "Enhet" },
  Units: { en: "Units", sv: "Enheter", no: "Enheter" },
  AllUnits: { en: "All units", sv: "Alla enheter", no: "Alle enheter" },
  UnitCount: {
    en: { one: "{{count}} unit", other: "{{count}} units" },
    sv: { one: "{{count}} enhet", other: "{{count}} enheter" },
    no: { one: "{{count}} enhet", other: "{{count}} enheter" },
  },
  RegistrationNumber: { en: "Registration", sv: "Regnr", no: "Reg.nr." },
  NoUnits: { en: "You have no units yet", sv: "Du har inga enheter än", no: "Du har ingen enheter ennå" },
  NoUnitsAdvice: {
    en: "Ask your administrator to give you access to a vehicle.",
    sv: "Be din administratör att ge dig tillgång till ett fordon.",
    no: "Be administratoren om å gi deg tilgang til et kjøretøy.",
  },
  SpecifyImei: { en: "Enter the tracker's IMEI.", sv: "Ange spårarens IMEI.", no: "Oppgi sporerens IMEI." },
  ImeiNotNumeric: {
    en: "The IMEI should be numeric.",
    sv: "IMEI får bara innehålla siffror.",
    no: "IMEI kan bare inneholde sifre.",
  },
  ImeiLength: {
    en: "The IMEI should be 15 digits, but this has {{length}}.",
    sv: "IMEI ska ha 15 siffror, men det här har {{length}}.",
    no: "IMEI skal ha 15 sifre, men dette har {{length}}.",
  },
  ImeiDoesNotExist: {
    en: "This IMEI does not exist here. Check the tracker's label, or ask your reseller.",
    sv:
      "Det här IMEI-numret finns inte hos oss. Kontrollera spårarens etikett eller fråga din återförsäljare.",
    no: "Dette IMEI-nummeret finnes ikke hos oss. Kontroller etiketten på sporeren, eller spør forhandleren.",
  },
  ImeiInUse: {
    en: "This IMEI is already in use.",
    sv: "Det här IMEI-numret används redan.",
    no: "Dette IMEI-nummeret er allerede i bruk.",
  },
  WrongClaimCode: {
    en: "Enter the claim code that came with the tracker.",
    sv: "Ange aktiveringskoden som följde med spåraren.",
    no: "Oppgi aktiveringskoden som fulgte med sporeren.",
  },
  SpecifyUnitName: { en: "Give the unit a name.", sv: "Ge enheten ett namn.", no: "Gi enheten et navn." },
  InvalidPlate: {
    en: "A registration number has letters and digits only.",
    sv: "Ett registreringsnummer får bara ha bokstäver och siffror.",
    no: "Et registreringsnummer kan bare ha bokstaver og sifre.",
  },
  UnitNotFound: { en: "Unit not found.", sv: "Enheten hittades inte.", no: "Fant ikke enheten." },
} satisfies Record<string, Message>;
