import type { Message } from "../languages.ts";

export const RECEIVERS = {
  AlarmReceivers: { en: "Alarm receivers", sv: "Larmmottagare", no: "Alarmmottakere" },
  NewAlarmReceiver: { en: "New alarm receiver", sv: "Ny larmmottagare", no: "Ny alarmmottaker" },
  EditAlarmReceiver: { en: "Edit alarm receiver", sv: "Redigera larmmottagare", no: "Rediger alarmmottaker" },
  ChooseExistingUser: {
    en: "Choose an existing user",
    sv: "Välj en befintlig användare",
    no: "Velg en eksisterende bruker",
  },
  CreateNewReceiver: {
    en: "Create a new alarm receiver",
    sv: "Skapa en ny larmmottagare",
    no: "Opprett en ny alarmmottaker",
  },
  AllUsersAreReceivers: {
    en: "Every user is a receiver already.",
    sv: "Alla användare är redan larmmottagare.",
    no: "Alle brukere er allerede alarmmottakere.",
  },
  SearchReceivers: {
    en: "Name, e-mail or phone",
    sv: "Namn, e-post eller telefon",
    no: "Navn, e-post eller telefon",
  },
  NoRecordsAvailable: { en: "No records available", sv: "Det finns inga poster", no: "Ingen oppføringer" },
  ReceiverHasNoUnits: { en: "No units", sv: "Inga enheter", no: "Ingen enheter" },
  SelectUnits: { en: "Select units", sv: "Välj enheter", no: "Velg enheter" },
  SelectAllUnits: { en: "Select all", sv: "Välj alla", no: "Velg alle" },
  SecurityAlarms: { en: "Security alarms", sv: "Säkerhetslarm", no: "Sikkerhetsalarmer" },
  FunctionAlarms: { en: "Function alarms", sv: "Funktionslarm", no: "Funksjonsalarmer" },
  AboutAlarms: { en: "About: {{alarms}}", sv: "Om: {{alarms}}", no: "Om: {{alarms}}" },
  SecurityAlarmsInfo: {
    en:
      "Zones, power cut, towing, movement outside working hours, jamming, crash, SOS, theft and safe return home.",
    sv:
      "Zoner, strömavbrott, bogsering, rörelse utanför arbetstid, störsändning, krock, SOS, stöld och trygg hemkomst.",
    no:
      "Soner, strømbrudd, tauing, bevegelse utenfor arbeidstid, jamming, kollisjon, SOS, tyveri og trygg hjemkomst.",
  },
  FunctionAlarmsInfo: {
    en: "Low battery, silence, overspeeding, service, inspection, temperature, humidity and doors.",
    sv:
      "Låg batterinivå, ingen kontakt, fortkörning, service, besiktning, temperatur, luftfuktighet och dörrar.",
    no:
      "Lavt batterinivå, ingen kontakt, fartsoverskridelse, service, EU-kontroll, temperatur, luftfuktighet og dører.",
  },
  MobileNumber: { en: "Mobile", sv: "Mobil", no: "Mobil" },
  AsTheAccount: { en: "As the account's alarms", sv: "Som kontots larm", no: "Som kontoens alarmer" },
  MemberHasNoPush: {
    en: "The user has not turned on push in any browser.",
    sv: "Användaren har inte slagit på pushnotiser i någon webbläsare.",
    no: "Brukeren har ikke slått på pushvarsler i noen nettleser.",
  },
  Yes: { en: "Yes", sv: "Ja", no: "Ja" },
  RemoveReceiverAdvice: {
    en: "No more alarms will be sent there.",
    sv: "Inga fler larm skickas dit.",
    no: "Det sendes ikke flere alarmer dit.",
  },
  AlarmLanguage: { en: "Language and time zone", sv: "Språk och tidszon", no: "Språk og tidssone" },
  AlarmLanguageAdvice: {
    en: "For the messages to receivers that have none of their own.",
    sv: "För meddelanden till mottagare som inte har egna val.",
    no: "For meldinger til mottakere som ikke har egne valg.",
  },
  UnitReceiversAdvice: {
    en: "Those who are sent this unit's alarms.",
    sv: "De som får den här enhetens larm.",
    no: "De som får alarmene til denne enheten.",
  },
  SendMeItsAlarms: {
    en: "Send its alarms to me",
    sv: "Skicka enhetens larm till mig",
    no: "Send enhetens alarmer til meg",
  },
  TakeOffUnit: { en: "Take off", sv: "Ta bort härifrån", no: "Fjern herfra" },
  AnotherReceiver: { en: "Another receiver", sv: "En annan mottagare", no: "En annen mottaker" },
  MyAlarms: { en: "My alarms", sv: "Mina larm", no: "Mine alarmer" },
  MyAlarmUnits: { en: "Units", sv: "Enheter", no: "Enheter" },
  MyAlarmUnitsAdvice: {
    en: "Turn on those whose alarms you want sent to you.",
    sv: "Slå på de enheter som du vill få larm från.",
    no: "Slå på enhetene du vil få alarmer fra.",
  },
  HowIGetAlarms: { en: "How I get alarms", sv: "Så får jag larm", no: "Slik får jeg alarmer" },
  HowIGetAlarmsAdvice: {
    en: "Mail goes to {{email}}. An SMS costs the account one credit.",
    sv: "E-post går till {{email}}. Ett sms kostar kontot en kredit.",
    no: "E-post går til {{email}}. En SMS koster kontoen én kreditt.",
  },
  Sms: { en: "SMS", sv: "Sms", no: "SMS" },
  Push: { en: "Push", sv: "Pushnotis", no: "Pushvarsel" },
  PushNotifications: { en: "Push notifications", sv: "Pushnotiser", no: "Pushvarsler" },
  PushAdvice: {
    en: "Turn it on in each phone or computer. On an iPhone, first add this site to the home screen.",
    sv: "Slå på dem i varje telefon eller dator. På iPhone lägger du först till sidan på hemskärmen.",
    no: "Slå dem på i hver telefon eller datamaskin. På iPhone legger du først til siden på hjemskjermen.",
  },
  PushInThisBrowser: { en: "Turn on push here", sv: "Slå på pushnotiser här", no: "Slå på pushvarsler her" },
  PushUnsupported: {
    en: "This browser cannot take push notifications.",
    sv: "Den här webbläsaren kan inte ta emot pushnotiser.",
    no: "Denne nettleseren kan ikke motta pushvarsler.",
  },
  PushBlocked: {
    en: "Notifications are blocked for this site. Allow them in the browser's settings.",
    sv: "Notiser är blockerade för den här sidan. Tillåt dem i webbläsarens inställningar.",
    no: "Varsler er blokkert for denne siden. Tillat dem i nettleserens innstillinger.",
  },
  PushFailed: {
    en: "The browser could not reach its push service. Try again later.",
    sv: "Webbläsaren nådde inte sin pushtjänst. Försök igen senare.",
    no: "Nettleseren nådde ikke pushtjenesten sin. Prøv igjen senere.",
  },
  PushNotConfigured: {
    en: "Push is not set up on this server.",
    sv: "Pushnotiser är inte inställda på den här servern.",
    no: "Pushvarsler er ikke satt opp på denne serveren.",
  },
  MailNotConfigured: {
    en: "E-mail is not set up on this server, so mails are only saved as files.",
    sv: "E-post är inte inställd på den här servern, så mejlen sparas bara som filer.",
    no: "E-post er ikke satt opp på denne serveren, så meldingene blir bare lagret som filer.",
  },
  SmsNotConfigured: {
    en: "SMS is not set up on this server, so e-mail takes its place.",
    sv: "Sms är inte inställt på den här servern, så e-post används i stället.",
    no: "SMS er ikke satt opp på denne serveren, så e-post brukes i stedet.",
  },
  NoSmsCredits: {
    en: "The account has no SMS credits, so e-mail takes their place. Ask support for more.",
    sv: "Kontot har inga sms-krediter, så e-post används i stället. Be supporten om fler.",
    no: "Kontoen har ingen SMS-kreditter, så e-post brukes i stedet. Be kundestøtte om flere.",
  },
  UnknownPushService: {
    en: "That is not the address of a known push service.",
    sv: "Det är inte adressen till en känd pushtjänst.",
    no: "Det er ikke adressen til en kjent pushtjeneste.",
  },
  SmsCredits: { en: "SMS credits", sv: "Sms-krediter", no: "SMS-kreditter" },
  SmsCreditsLeft: {
    en: "SMS credits left: {{credits}}",
    sv: "Sms-krediter kvar: {{credits}}",
    no: "SMS-kreditter igjen: {{credits}}",
  },
  SmsCreditsAdvice: {
    en: "One credit pays for one alarm by SMS. A negative number takes credits back.",
    sv: "En kredit betalar ett larm via sms. Ett negativt tal tar tillbaka krediter.",
    no: "Én kreditt betaler én alarm på SMS. Et negativt tall tar kreditter tilbake.",
  },
  AddSmsCredits: { en: "Add credits", sv: "Lägg till krediter", no: "Legg til kreditter" },
  HowManyCredits: { en: "How many", sv: "Antal", no: "Antall" },
  AuditSmsCreditsChanged: {
    en: "Changed SMS credits",
    sv: "Ändrade sms-krediter",
    no: "Endret SMS-kreditter",
  },
  AlertNumbers: { en: "Alert numbers", sv: "Larmnummer", no: "Alarmnumre" },
  AlertNumbersAdvice: {
    en: "These phones get all the account's alarms by SMS, apart from those that are private.",
    sv: "De här telefonerna får alla kontots larm via sms, utom de som är privata.",
    no: "Disse telefonene får alle kontoens alarmer på SMS, unntatt de som er private.",
  },
  TestAlarm: { en: "Test alarm", sv: "Testlarm", no: "Testalarm" },
  TestAlarmAdvice: {
    en: "It goes by every channel that the receiver has. An SMS costs one credit.",
    sv: "Det går via alla mottagarens kanaler. Ett sms kostar en kredit.",
    no: "Den går via alle mottakerens kanaler. En SMS koster én kreditt.",
  },
  TestAlarmBody: {
    en: "This is only a test. Real alarms will reach you in the same way.",
    sv: "Det här är bara ett test. Riktiga larm når dig på samma sätt.",
    no: "Dette er bare en test. Ekte alarmer når deg på samme måte.",
  },
  SendTestAlarm: { en: "Send a test alarm", sv: "Skicka ett testlarm", no: "Send en testalarm" },
  TestSentJustNow: {
    en: "A test was sent less than a minute ago.",
    sv: "Ett test skickades för mindre än en minut sedan.",
    no: "En test ble sendt for under ett minutt siden.",
  },
  AlarmMessages: { en: "Messages", sv: "Meddelanden", no: "Meldinger" },
  NobodyWasAlerted: {
    en: "Nobody receives this unit's alarms of this kind, so nothing was sent.",
    sv: "Ingen tar emot enhetens larm av det här slaget, så inget skickades.",
    no: "Ingen mottar enhetens alarmer av denne typen, så ingenting ble sendt.",
  },
  DeliveryWaiting: { en: "Sending", sv: "Skickas", no: "Sendes" },
  DeliveryRetrying: { en: "Trying again", sv: "Försöker igen", no: "Prøver igjen" },
  DeliverySent: { en: "Sent", sv: "Skickat", no: "Sendt" },
  DeliveryFailed: { en: "Failed", sv: "Misslyckades", no: "Mislyktes" },
  DeliverySummarised: { en: "In a summary", sv: "I sammanfattning", no: "I sammendrag" },
  DeliveryWithheld: { en: "Withheld", sv: "Hölls inne", no: "Holdt tilbake" },
  DeliveryWithheldAdvice: {
    en: "The alarm is private, or the receiver no longer wants it or may see the unit.",
    sv: "Larmet är privat, eller så vill mottagaren inte längre ha det eller får inte se enheten.",
    no: "Alarmen er privat, eller mottakeren vil ikke lenger ha den eller får ikke se enheten.",
  },
  DeliveryNoCredit: { en: "No credits", sv: "Inga krediter", no: "Ingen kreditter" },
  DeliveryNotConfigured: { en: "Not set up", sv: "Inte inställt", no: "Ikke satt opp" },
  AlarmReminder: { en: "Reminder", sv: "Påminnelse", no: "Påminnelse" },
  AlarmSummary: { en: "Summary", sv: "Sammanfattning", no: "Sammendrag" },
  AlarmMail: { en: "{{alarm}}", sv: "{{alarm}}", no: "{{alarm}}" },
  OpenAlarm: { en: "Open the alarm", sv: "Öppna larmet", no: "Åpne alarmen" },
  StillNotAcknowledged: {
    en: "Not yet acknowledged. {{alarm}}",
    sv: "Ännu inte kvitterat. {{alarm}}",
    no: "Ennå ikke kvittert. {{alarm}}",
  },
  HappenedEarlier: {
    en: "It happened earlier: {{time}}",
    sv: "Det hände tidigare: {{time}}",
    no: "Det skjedde tidligere: {{time}}",
  },
  MoreAlarms: {
    en: { one: "{{count}} more alarm", other: "{{count}} more alarms" },
    sv: { one: "{{count}} larm till", other: "{{count}} larm till" },
    no: { one: "{{count}} alarm til", other: "{{count}} alarmer til" },
  },
  AlarmTimes: {
    en: { one: "{{alarm}}, {{time}}", other: "{{count}} × {{alarm}}, last {{time}}" },
    sv: { one: "{{alarm}}, {{time}}", other: "{{count}} × {{alarm}}, senast {{time}}" },
    no: { one: "{{alarm}}, {{time}}", other: "{{count}} × {{alarm}}, sist {{time}}" },
  },
  AndOtherAlarms: {
    en: { one: "and {{count}} other", other: "and {{count}} others" },
    sv: { one: "och {{count}} annat", other: "och {{count}} andra" },
    no: { one: "og {{count}} annen", other: "og {{count}} andre" },
  },
  SmsNotSentTo: {
    en: "You get this because an SMS to {{name}} could not be sent.",
    sv: "Du får det här eftersom ett sms till {{name}} inte kunde skickas.",
    no: "Du får dette fordi en SMS til {{name}} ikke kunne sendes.",
  },
  StopTheseAlarms: { en: "Stop getting alarms", sv: "Sluta få larm", no: "Slutt å få alarmer" },
  StopAlarms: { en: "Stop alarms", sv: "Stoppa larm", no: "Stopp alarmer" },
  StopAlarmsQuestion: {
    en:
      "{{email}} will get no more alarms from {{account}}, by mail, SMS or push. That includes theft alarms.",
    sv:
      "{{email}} får inga fler larm från {{account}}, varken via e-post, sms eller pushnotis. Det gäller även stöldlarm.",
    no:
      "{{email}} får ikke flere alarmer fra {{account}}, verken på e-post, SMS eller pushvarsel. Det gjelder også tyverialarmer.",
  },
  AlsoRemovePush: {
    en: "Also forget my browsers for push",
    sv: "Glöm också mina webbläsare för pushnotiser",
    no: "Glem også nettleserne mine for pushvarsler",
  },
  AlarmsStopped: {
    en: "You will get no more alarms. You or an administrator can turn them on again in the portal.",
    sv: "Du får inga fler larm. Du eller en administratör kan slå på dem igen i portalen.",
    no: "Du får ikke flere alarmer. Du eller en administrator kan slå dem på igjen i portalen.",
  },
  InvalidUnsubscribeLink: {
    en: "That link is not valid. Use the whole link from the mail.",
    sv: "Länken är inte giltig. Använd hela länken från mejlet.",
    no: "Lenken er ikke gyldig. Bruk hele lenken fra e-posten.",
  },
  SpecifyReceiverName: {
    en: "Enter the receiver's name.",
    sv: "Ange mottagarens namn.",
    no: "Oppgi mottakerens navn.",
  },
  SpecifyEmailOrPhone: {
    en: "Enter an e-mail address or a mobile number.",
    sv: "Ange en e-postadress eller ett mobilnummer.",
    no: "Oppgi en e-postadresse eller et mobilnummer.",
  },
  PhoneTooShort: {
    en: "A phone number has at least {{min}} digits.",
    sv: "Ett telefonnummer har minst {{min}} siffror.",
    no: "Et telefonnummer har minst {{min}} sifre.",
  },
  ReceiverNotFound: {
    en: "That alarm receiver was not found.",
    sv: "Larmmottagaren hittades inte.",
    no: "Fant ikke alarmmottakeren.",
  },
  AlreadyReceiver: {
    en: "That user is an alarm receiver already.",
    sv: "Användaren är redan larmmottagare.",
    no: "Brukeren er allerede alarmmottaker.",
  },
  ReceiverEmailExists: {
    en: "Alarm receiver email already exists.",
    sv: "Det finns redan en larmmottagare med den e-postadressen.",
    no: "Det finnes allerede en alarmmottaker med den e-postadressen.",
  },
  ReceiverPhoneExists: {
    en: "Alarm receiver phone already exists.",
    sv: "Det finns redan en larmmottagare med det telefonnumret.",
    no: "Det finnes allerede en alarmmottaker med det telefonnummeret.",
  },
  MemberCannotSeeUnit: {
    en: "The user has no access to {{name}}. Give them that under Users first.",
    sv: "Användaren har inte tillgång till {{name}}. Ge den först under Användare.",
    no: "Brukeren har ikke tilgang til {{name}}. Gi den først under Brukere.",
  },
  DeliveryFiled: { en: "Saved as a file", sv: "Sparat som fil", no: "Lagret som fil" },
  SecurityColumn: { en: "Security", sv: "Säkerhet", no: "Sikkerhet" },
  FunctionColumn: { en: "Function", sv: "Funktion", no: "Funksjon" },
  DeliveryMerged: {
    en: "Told by the other zone's alarm",
    sv: "Ingår i den andra zonens larm",
    no: "Dekket av den andre sonens alarm",
  },
  MemberSeesNoUnits: {
    en: "This user sees no units, and so can get no alarms.",
    sv: "Den här användaren ser inga enheter och kan därför inte få larm.",
    no: "Denne brukeren ser ingen enheter og kan derfor ikke få alarmer.",
  },
  GiveUserUnits: { en: "Give the user units", sv: "Ge användaren enheter", no: "Gi brukeren enheter" },
} satisfies Record<string, Message>;
