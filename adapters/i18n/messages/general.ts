import type { Message } from "../languages.ts";

export const GENERAL = {
  Required: { en: "Fill in this field.", sv: "Fyll i det här fältet.", no: "Fyll ut dette feltet." },
  InvalidValue: {
    en: "This value is of the wrong kind.",
    sv: "Värdet är av fel slag.",
    no: "Verdien er av feil type.",
  },
  TooLong: {
    en: "Use at most {{max}} characters.",
    sv: "Använd högst {{max}} tecken.",
    no: "Bruk høyst {{max}} tegn.",
  },
  TooManyItems: {
    en: "Choose at most {{max}} at a time.",
    sv: "Välj högst {{max}} åt gången.",
    no: "Velg høyst {{max}} om gangen.",
  },
  TooSmall: {
    en: "The lowest value is {{min}}.",
    sv: "Lägsta värde är {{min}}.",
    no: "Laveste verdi er {{min}}.",
  },
  TooBig: {
    en: "The highest value is {{max}}.",
    sv: "Högsta värde är {{max}}.",
    no: "Høyeste verdi er {{max}}.",
  },
  ChooseOneOf: {
    en: "Choose one of: {{options}}.",
    sv: "Välj något av: {{options}}.",
    no: "Velg en av: {{options}}.",
  },
  InvalidDay: {
    en: "Give a date that exists, as YYYY-MM-DD.",
    sv: "Ange ett datum som finns, som ÅÅÅÅ-MM-DD.",
    no: "Oppgi en dato som finnes, som ÅÅÅÅ-MM-DD.",
  },
  InvalidNumber: { en: "Give a number.", sv: "Ange ett tal.", no: "Oppgi et tall." },
  InvalidWholeNumber: { en: "Give a whole number.", sv: "Ange ett heltal.", no: "Oppgi et heltall." },
  InvalidTimeZone: {
    en: "“{{name}}” is not a time zone. Use a name such as Europe/Stockholm.",
    sv: "”{{name}}” är ingen tidszon. Använd ett namn som Europe/Stockholm.",
    no: "«{{name}}» er ingen tidssone. Bruk et navn som Europe/Oslo.",
  },
  EndBeforeStart: {
    en: "The end date cannot be before the start date.",
    sv: "Slutdatum kan inte vara före startdatum.",
    no: "Sluttdatoen kan ikke være før startdatoen.",
  },
  Unauthenticated: {
    en: "Log in to continue.",
    sv: "Logga in för att fortsätta.",
    no: "Logg inn for å fortsette.",
  },
  NotAllowed: {
    en: "You are not allowed to do this.",
    sv: "Du har inte behörighet att göra det här.",
    no: "Du har ikke tilgang til å gjøre dette.",
  },
  InvalidJson: {
    en: "The request's body must be a JSON object or a form.",
    sv: "Anropets innehåll måste vara ett JSON-objekt eller ett formulär.",
    no: "Innholdet i forespørselen må være et JSON-objekt eller et skjema.",
  },
  BodyTooLarge: {
    en: "The request is larger than the limit of {{max}} kB.",
    sv: "Anropet är större än gränsen på {{max}} kB.",
    no: "Forespørselen er større enn grensen på {{max}} kB.",
  },
  TooManyRequests: {
    en: "Too many requests. Wait a moment and try again.",
    sv: "För många anrop. Vänta en stund och försök igen.",
    no: "For mange forespørsler. Vent litt og prøv igjen.",
  },
  CallNotFound: {
    en: "There is no call {{call}}. They are all listed at /api/v1/openapi.json.",
    sv: "Anropet {{call}} finns inte. Alla anrop beskrivs i /api/v1/openapi.json.",
    no: "Kallet {{call}} finnes ikke. Alle kall er beskrevet i /api/v1/openapi.json.",
  },
  SomethingWentWrong: {
    en: "Something went wrong. Contact support if it happens again.",
    sv: "Något gick fel. Kontakta supporten om det händer igen.",
    no: "Noe gikk galt. Kontakt kundestøtte hvis det skjer igjen.",
  },
  All: { en: "All", sv: "Alla", no: "Alle" },
  Close: { en: "Close", sv: "Stäng", no: "Lukk" },
  Search: { en: "Search", sv: "Sök", no: "Søk" },
  Show: { en: "Show", sv: "Visa", no: "Vis" },
  On: { en: "On", sv: "På", no: "På" },
  Off: { en: "Off", sv: "Av", no: "Av" },
  From: { en: "From", sv: "Från", no: "Fra" },
  To: { en: "To", sv: "Till", no: "Til" },
  Today: { en: "Today", sv: "I dag", no: "I dag" },
  SevenDays: { en: "7 days", sv: "7 dagar", no: "7 dager" },
  ThisMonth: { en: "This month", sv: "Denna månad", no: "Denne måneden" },
  LastMonth: { en: "Last month", sv: "Förra månaden", no: "Forrige måned" },
  Pages: { en: "Pages", sv: "Sidor", no: "Sider" },
  PageOf: {
    en: "Page {{page}} of {{pages}}",
    sv: "Sida {{page}} av {{pages}}",
    no: "Side {{page}} av {{pages}}",
  },
  Previous: { en: "Previous", sv: "Föregående", no: "Forrige" },
  Next: { en: "Next", sv: "Nästa", no: "Neste" },
} satisfies Record<string, Message>;
