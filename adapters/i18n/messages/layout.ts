import type { Message } from "../languages.ts";

export const LAYOUT = {
  MainMenu: { en: "Main menu", sv: "Huvudmeny", no: "Hovedmeny" },
  SkipToContent: { en: "Skip to content", sv: "Hoppa till innehållet", no: "Hopp til innholdet" },
  Language: { en: "Language", sv: "Språk", no: "Språk" },
  PageNotFound: { en: "Page not found", sv: "Sidan hittades inte", no: "Fant ikke siden" },
  PageNotFoundAdvice: {
    en: "The page you are looking for is not available. Check the URL.",
    sv: "Sidan du söker är inte tillgänglig. Kontrollera adressen.",
    no: "Siden du leter etter, er ikke tilgjengelig. Kontroller adressen.",
  },
  ToStartPage: { en: "Go to the start page", sv: "Gå till startsidan", no: "Gå til startsiden" },
  FailureHeading: { en: "Something went wrong", sv: "Något gick fel", no: "Noe gikk galt" },
  FailureAdvice: {
    en: "Refresh the page to try again. If it keeps happening, contact support.",
    sv: "Uppdatera sidan och försök igen. Kontakta supporten om felet kvarstår.",
    no: "Oppdater siden og prøv igjen. Kontakt kundestøtte hvis feilen vedvarer.",
  },
  FormTooLarge: {
    en: "The form holds more than can be sent at once. Nothing was changed.",
    sv: "Formuläret innehåller mer än som kan skickas på en gång. Inget ändrades.",
    no: "Skjemaet inneholder mer enn det som kan sendes på én gang. Ingenting ble endret.",
  },
  FormUnreadable: {
    en: "The form could not be understood. Nothing was changed.",
    sv: "Formuläret gick inte att tolka. Inget ändrades.",
    no: "Skjemaet kunne ikke tolkes. Ingenting ble endret.",
  },
  Refresh: { en: "Refresh", sv: "Uppdatera", no: "Oppdater" },
  Ignore: { en: "Ignore", sv: "Ignorera", no: "Ignorer" },
} satisfies Record<string, Message>;
