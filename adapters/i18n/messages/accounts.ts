import type { Message } from "../languages.ts";

export const ACCOUNTS = {
  LogIn: { en: "Log in", sv: "Logga in", no: "Logg inn" },
  LogOut: { en: "Log out", sv: "Logga ut", no: "Logg ut" },
  Username: { en: "User name or e-mail", sv: "Användarnamn eller e-post", no: "Brukernavn eller e-post" },
  Password: { en: "Password", sv: "Lösenord", no: "Passord" },
  RememberMe: { en: "Remember me", sv: "Kom ihåg mig", no: "Husk meg" },
  PitchHeading: {
    en: "Every kilometre explained",
    sv: "Varje kilometer förklarad",
    no: "Hver kilometer forklart",
  },
  PitchText: {
    en: "See where your vehicles are, and let the logbook write itself.",
    sv: "Se var dina fordon är och låt körjournalen skriva sig själv.",
    no: "Se hvor kjøretøyene dine er, og la kjøreboken skrive seg selv.",
  },
  Administrator: { en: "Administrator", sv: "Administratör", no: "Administrator" },
  User: { en: "User", sv: "Användare", no: "Bruker" },
  SpecifyUsername: {
    en: "Enter your user name or e-mail address.",
    sv: "Ange ditt användarnamn eller din e-postadress.",
    no: "Oppgi brukernavnet eller e-postadressen din.",
  },
  SpecifyPassword: { en: "Enter your password.", sv: "Ange ditt lösenord.", no: "Oppgi passordet ditt." },
  WrongLogin: {
    en: {
      one: "Invalid user name or password. {{count}} attempt remains.",
      other: "Invalid user name or password. {{count}} attempts remain.",
    },
    sv: {
      one: "Fel användarnamn eller lösenord. {{count}} försök återstår.",
      other: "Fel användarnamn eller lösenord. {{count}} försök återstår.",
    },
    no: {
      one: "Feil brukernavn eller passord. {{count}} forsøk gjenstår.",
      other: "Feil brukernavn eller passord. {{count}} forsøk gjenstår.",
    },
  },
  LoginLocked: {
    en: "Too many failed login attempts. Try again after 1 hour.",
    sv: "För många misslyckade inloggningsförsök. Försök igen om en timme.",
    no: "For mange mislykkede innloggingsforsøk. Prøv igjen om en time.",
  },
  SpecifyValidEmail: {
    en: "Enter an e-mail address.",
    sv: "Ange en e-postadress.",
    no: "Oppgi en e-postadresse.",
  },
  EnterValidEmail: {
    en: "Please enter a valid e-mail address.",
    sv: "Ange en giltig e-postadress.",
    no: "Oppgi en gyldig e-postadresse.",
  },
  EmailInUse: {
    en: "This e-mail address is already in use.",
    sv: "E-postadressen används redan.",
    no: "E-postadressen er allerede i bruk.",
  },
  SpecifyNewPassword: {
    en: "Enter the new password.",
    sv: "Ange det nya lösenordet.",
    no: "Oppgi det nye passordet.",
  },
  PasswordMustInclude: {
    en:
      "The password must have at least 8 characters, with an uppercase letter, a digit and a special character.",
    sv: "Lösenordet måste ha minst 8 tecken, med en stor bokstav, en siffra och ett specialtecken.",
    no: "Passordet må ha minst 8 tegn, med en stor bokstav, et siffer og et spesialtegn.",
  },
  PasswordNotMatch: {
    en: "The passwords do not match.",
    sv: "Lösenorden stämmer inte överens.",
    no: "Passordene er ikke like.",
  },
  SpecifyReseller: { en: "Enter the reseller.", sv: "Ange återförsäljare.", no: "Oppgi forhandler." },
  SpecifyContactPerson: {
    en: "Enter a contact person.",
    sv: "Ange en kontaktperson.",
    no: "Oppgi en kontaktperson.",
  },
  SpecifyCompanyName: {
    en: "Enter the company's name.",
    sv: "Ange företagets namn.",
    no: "Oppgi firmanavnet.",
  },
  SpecifyFullName: {
    en: "Enter a first and a last name.",
    sv: "Ange för- och efternamn.",
    no: "Oppgi fornavn og etternavn.",
  },
  SpecifyOrgNumber: {
    en: "Enter the organisation number.",
    sv: "Ange organisationsnummer.",
    no: "Oppgi organisasjonsnummer.",
  },
  SpecifypersonalNum: {
    en: "Enter your personal identity number.",
    sv: "Ange ditt personnummer.",
    no: "Oppgi personnummeret ditt.",
  },
  SpecifyAddress: {
    en: "Enter the street, postcode and town.",
    sv: "Ange gatuadress, postnummer och ort.",
    no: "Oppgi gateadresse, postnummer og poststed.",
  },
  SpecifyCountry: {
    en: "Choose Sweden (se), Norway (no) or the United Kingdom (gb).",
    sv: "Välj Sverige (se), Norge (no) eller Storbritannien (gb).",
    no: "Velg Sverige (se), Norge (no) eller Storbritannia (gb).",
  },
  SpecifyPhone: { en: "Enter a phone number.", sv: "Ange ett telefonnummer.", no: "Oppgi et telefonnummer." },
  InvalidPhone: {
    en: "This is not a valid phone number.",
    sv: "Det här är inte ett giltigt telefonnummer.",
    no: "Dette er ikke et gyldig telefonnummer.",
  },
  "AcceptTerms&Conditions": {
    en: "You must accept the terms.",
    sv: "Du måste godkänna villkoren.",
    no: "Du må godta vilkårene.",
  },
} satisfies Record<string, Message>;
