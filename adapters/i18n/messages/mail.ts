import type { Message } from "../languages.ts";

export const MAIL = {
  LoginCodeSubject: {
    en: "Your login code for {{brand}}",
    sv: "Din inloggningskod till {{brand}}",
    no: "Innloggingskoden din til {{brand}}",
  },
  LoginCodeBody: {
    en: "Enter this code to finish logging in. It is valid for {{minutes}} minutes.",
    sv: "Ange den här koden för att logga in. Den gäller i {{minutes}} minuter.",
    no: "Skriv inn denne koden for å logge inn. Den gjelder i {{minutes}} minutter.",
  },
  LoginCodeNote: {
    en: "If you are not logging in, someone else has your password. Change it.",
    sv: "Om det inte är du som loggar in har någon annan ditt lösenord. Byt det.",
    no: "Hvis det ikke er du som logger inn, har noen andre passordet ditt. Bytt det.",
  },
  ResetSubject: {
    en: "Reset your password for {{brand}}",
    sv: "Återställ ditt lösenord till {{brand}}",
    no: "Tilbakestill passordet ditt til {{brand}}",
  },
  ResetBody: {
    en: "Hello {{name}}. Someone has asked for a new password for your login.",
    sv: "Hej {{name}}! Någon har bett om ett nytt lösenord till din inloggning.",
    no: "Hei {{name}}! Noen har bedt om et nytt passord til innloggingen din.",
  },
  ResetNote: {
    en: "The link works once, for one hour. If it was not you, your password stays as it is.",
    sv: "Länken fungerar en gång, i en timme. Om det inte var du kan du bortse från mejlet.",
    no: "Lenken virker én gang, i én time. Hvis det ikke var deg, kan du se bort fra denne e-posten.",
  },
  InvitationSubject: {
    en: "You are invited to {{brand}}",
    sv: "Du är inbjuden till {{brand}}",
    no: "Du er invitert til {{brand}}",
  },
  InvitationBody: {
    en: "Hello {{name}}. {{inviter}} has invited you to join {{organisation}}.",
    sv: "Hej {{name}}! {{inviter}} har bjudit in dig till {{organisation}}.",
    no: "Hei {{name}}! {{inviter}} har invitert deg til {{organisation}}.",
  },
  InvitationNote: {
    en: "The link works once, for seven days.",
    sv: "Länken fungerar en gång, i sju dagar.",
    no: "Lenken virker én gang, i sju dager.",
  },
  AddressChangedSubject: {
    en: "Your login at {{brand}} has a new address",
    sv: "Din inloggning hos {{brand}} har en ny adress",
    no: "Innloggingen din hos {{brand}} har fått ny adresse",
  },
  AddressChangedBody: {
    en: "{{name}} has changed your e-mail address. From now on you log in as {{email}}.",
    sv: "{{name}} har ändrat din e-postadress. Från och med nu loggar du in som {{email}}.",
    no: "{{name}} har endret e-postadressen din. Fra nå av logger du inn som {{email}}.",
  },
  SupportSubject: {
    en: "Support: {{organisation}}",
    sv: "Supportärende: {{organisation}}",
    no: "Kundestøtte: {{organisation}}",
  },
  FaultSubject: {
    en: "Fault report: {{organisation}}",
    sv: "Felanmälan: {{organisation}}",
    no: "Feilrapport: {{organisation}}",
  },
  SupportBody: {
    en: "{{name}} ({{email}}) at {{organisation}} writes:",
    sv: "{{name}} ({{email}}) på {{organisation}} skriver:",
    no: "{{name}} ({{email}}) hos {{organisation}} skriver:",
  },
  UnitLockedSubject: { en: "{{unit}} is locked", sv: "{{unit}} är låst", no: "{{unit}} er låst" },
  UnitLockedBody: {
    en:
      "You have locked {{unit}}. Until you or support unlock it, nobody else sees its positions, trips or settings.",
    sv:
      "Du har låst {{unit}}. Tills du eller supporten låser upp enheten ser ingen annan dess positioner, resor eller inställningar.",
    no:
      "Du har låst {{unit}}. Inntil du eller kundestøtte låser opp, ser ingen andre posisjonene, turene eller innstillingene.",
  },
  UnitUnlockedSubject: { en: "{{unit}} is unlocked", sv: "{{unit}} är upplåst", no: "{{unit}} er låst opp" },
  UnitUnlockedBody: {
    en: "You have unlocked {{unit}}. Those who have access to it can see it again.",
    sv: "Du har låst upp {{unit}}. De som har tillgång till enheten kan se den igen.",
    no: "Du har låst opp {{unit}}. De som har tilgang til enheten, kan se den igjen.",
  },
  UnitUnlockedBySupportBody: {
    en:
      "{{name}} at support has unlocked {{unit}}, which you had locked. Those who have access to it can see it again.",
    sv:
      "{{name}} på supporten har låst upp {{unit}}, som du hade låst. De som har tillgång till enheten kan se den igen.",
    no:
      "{{name}} hos kundestøtte har låst opp {{unit}}, som du hadde låst. De som har tilgang til enheten, kan se den igjen.",
  },
} satisfies Record<string, Message>;
