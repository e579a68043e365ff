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
  Administration: { en: "Administration", sv: "Administration", no: "Administrasjon" },
  You: { en: "You", sv: "Du", no: "Du" },
  Messages: { en: "Messages", sv: "Meddelanden", no: "Meldinger" },
  Dismiss: { en: "Dismiss", sv: "Dölj", no: "Skjul" },
  Support: { en: "Support", sv: "Support", no: "Kundestøtte" },
  MailSupport: { en: "E-mail support", sv: "Mejla supporten", no: "Send e-post til kundestøtte" },
  WriteToUs: { en: "Write to us", sv: "Skriv till oss", no: "Skriv til oss" },
  WriteToUsAdvice: {
    en: "The answer comes to your e-mail address.",
    sv: "Svaret kommer till din e-postadress.",
    no: "Svaret kommer til e-postadressen din.",
  },
  MessageAbout: { en: "It is about", sv: "Det gäller", no: "Det gjelder" },
  AboutQuestion: {
    en: "A question for support",
    sv: "En fråga till supporten",
    no: "Et spørsmål til kundestøtte",
  },
  AboutFault: { en: "A technical fault", sv: "Ett tekniskt fel", no: "En teknisk feil" },
  Message: { en: "Message", sv: "Meddelande", no: "Melding" },
  MessageSent: {
    en: "Thank you. Your message has been sent.",
    sv: "Tack! Ditt meddelande har skickats.",
    no: "Takk! Meldingen din er sendt.",
  },
  ContactDetails: { en: "Contact details", sv: "Kontaktuppgifter", no: "Kontaktinformasjon" },
  AccountDeletion: { en: "Deleting your account", sv: "Radera ditt konto", no: "Slette kontoen din" },
  AccountDeletionAdvice: {
    en: "To have your account and its data deleted, contact {{brand}}.",
    sv: "Kontakta {{brand}} för att få ditt konto och dess uppgifter raderade.",
    no: "Kontakt {{brand}} for å få slettet kontoen din og opplysningene i den.",
  },
} satisfies Record<string, Message>;
