import type { Message } from "../languages.ts";

export const STAFF = {
  Operator: { en: "Operator", sv: "Operatör", no: "Operatør" },
  SupportRole: { en: "Support", sv: "Support", no: "Kundestøtte" },
  Staff: { en: "Staff", sv: "Personal", no: "Personale" },
  Invite: { en: "Invite", sv: "Bjud in", no: "Inviter" },
  RolesHint: {
    en:
      "An operator does everything here, support helps accounts, and a reseller has a stock. None sees positions or trips.",
    sv:
      "En operatör gör allt här, supporten hjälper konton och en återförsäljare har ett lager. Ingen ser positioner eller resor.",
    no:
      "En operatør gjør alt her, kundestøtte hjelper kontoer, og en forhandler har et lager. Ingen ser posisjoner eller turer.",
  },
  RemoveStaffAdvice: {
    en: "They are logged out at once. A reseller's stock stays, for the operator.",
    sv: "Personen loggas ut direkt. En återförsäljares lager finns kvar hos operatören.",
    no: "Personen logges ut med en gang. En forhandlers lager blir hos operatøren.",
  },
  CreateFirstOperator: {
    en: "Create the first operator",
    sv: "Skapa den första operatören",
    no: "Opprett den første operatøren",
  },
  FirstOperatorAdvice: {
    en: "The operator runs this installation: its stock of trackers, its brands and its staff.",
    sv: "Operatören driver installationen: dess lager av spårare, dess varumärken och dess personal.",
    no: "Operatøren driver installasjonen: lageret av sporere, merkevarene og personalet.",
  },
  Accounts: { en: "Accounts", sv: "Konton", no: "Kontoer" },
  SearchAccounts: {
    en: "Name, e-mail, IMEI or plate",
    sv: "Namn, e-post, IMEI eller regnr",
    no: "Navn, e-post, IMEI eller reg.nr.",
  },
  NoAccountsYet: {
    en: "Nobody has registered yet. Customers need a tracker from the stock to do so.",
    sv: "Ingen har registrerat sig än. Kunderna behöver en spårare från lagret för det.",
    no: "Ingen har registrert seg ennå. Kundene trenger en sporer fra lageret for å gjøre det.",
  },
  SetupLinkDead: {
    en: "This link has been used, or the server has printed a newer one since.",
    sv: "Länken har redan använts, eller så har servern skrivit ut en nyare.",
    no: "Lenken er allerede brukt, eller serveren har skrevet ut en nyere.",
  },
  FirstCustomer: { en: "The first customer", sv: "Den första kunden", no: "Den første kunden" },
  FirstCustomerAdvice: {
    en: "Add a tracker to the stock, and give the customer its registration link.",
    sv: "Lägg en spårare i lagret och ge kunden dess registreringslänk.",
    no: "Legg en sporer på lager, og gi kunden registreringslenken.",
  },
  NoHardwareAdvice: {
    en:
      "With no tracker at hand, add the IMEI 990000000000010 and register it in a private window. This command then gives it a trip:",
    sv:
      "Har du ingen spårare kan du lägga till IMEI 990000000000010 och registrera det i ett privat fönster. Det här kommandot ger det sedan en resa:",
    no:
      "Har du ingen sporer, kan du legge til IMEI 990000000000010 og registrere det i et privat vindu. Denne kommandoen gir det så en tur:",
  },
  BeforeRealCustomers: { en: "Before real customers", sv: "Före riktiga kunder", no: "Før ekte kunder" },
  SetSmtpUrl: { en: "Set SMTP_URL.", sv: "Ange SMTP_URL.", no: "Angi SMTP_URL." },
  NoTermsYet: {
    en: "Customers accept terms that have no link yet.",
    sv: "Kunderna godkänner villkor som ännu saknar länk.",
    no: "Kundene godtar vilkår som ennå mangler lenke.",
  },
  RegistrationLink: { en: "Registration link", sv: "Registreringslänk", no: "Registreringslenke" },
  RegistrationLinkAdvice: {
    en:
      "It opens registration with the IMEI and the claim code filled in. Give it only to the tracker's buyer.",
    sv:
      "Den öppnar registreringen med IMEI och aktiveringskod ifyllda. Ge den bara till den som köpt spåraren.",
    no:
      "Den åpner registreringen med IMEI og aktiveringskode utfylt. Gi den bare til den som har kjøpt sporeren.",
  },
  PassLinkOn: {
    en: "Pass this invitation on yourself. It works once, for seven days.",
    sv: "Skicka själv den här inbjudan vidare. Den fungerar en gång, i sju dagar.",
    no: "Send denne invitasjonen videre selv. Den virker én gang, i sju dager.",
  },
  CreateAndInvite: { en: "Create and invite", sv: "Skapa och bjud in", no: "Opprett og inviter" },
  Created: { en: "Created", sv: "Skapat", no: "Opprettet" },
  ConnectionHealthAdvice: {
    en: "When each tracker was last heard from.",
    sv: "Senaste kontakt med varje spårare.",
    no: "Siste kontakt med hver sporer.",
  },
  NeverHeard: { en: "Never heard from", sv: "Ingen kontakt än", no: "Ingen kontakt ennå" },
  HeardAt: { en: "Heard {{time}}", sv: "Kontakt {{time}}", no: "Kontakt {{time}}" },
  UnlockLogin: { en: "Unlock login", sv: "Lås upp inloggningen", no: "Lås opp innloggingen" },
  LoginUnlocked: {
    en: "The login is unlocked.",
    sv: "Inloggningen är upplåst.",
    no: "Innloggingen er låst opp.",
  },
  Switches: { en: "Switches", sv: "Funktioner", no: "Funksjoner" },
  SwitchesAdvice: {
    en: "What this account may use.",
    sv: "Vad kontot får använda.",
    no: "Hva kontoen kan bruke.",
  },
  SwitchSendInterval: {
    en: "Changing the send interval",
    sv: "Ändra sändintervall",
    no: "Endre sendeintervall",
  },
  SwitchExtraTimeZones: { en: "Extra time zones", sv: "Extra tidszoner", no: "Ekstra tidssoner" },
  Stock: { en: "Stock", sv: "Lager", no: "Lager" },
  SearchStock: { en: "Search IMEI", sv: "Sök IMEI", no: "Søk etter IMEI" },
  NoStockYet: {
    en: "The stock is empty. Add trackers, so that customers can register them.",
    sv: "Lagret är tomt. Lägg till spårare så att kunderna kan registrera dem.",
    no: "Lageret er tomt. Legg til sporere, slik at kundene kan registrere dem.",
  },
  AddTrackers: { en: "Add trackers", sv: "Lägg till spårare", no: "Legg til sporere" },
  ImeisOnLines: {
    en: "IMEIs, one on each line",
    sv: "IMEI-nummer, ett per rad",
    no: "IMEI-numre, ett per linje",
  },
  OrCsvFile: { en: "Or a CSV file", sv: "Eller en CSV-fil", no: "Eller en CSV-fil" },
  StockFileHint: {
    en: "With a column of IMEIs, and optionally one headed Model.",
    sv: "Med en kolumn med IMEI-nummer och eventuellt en med rubriken Modell.",
    no: "Med en kolonne med IMEI-numre og eventuelt en med overskriften Modell.",
  },
  Model: { en: "Model", sv: "Modell", no: "Modell" },
  ModelHint: {
    en: "Optional, except for Teltonika's 640 and 650 models.",
    sv: "Valfritt, utom för Teltonikas 640- och 650-modeller.",
    no: "Valgfritt, unntatt for Teltonikas 640- og 650-modeller.",
  },
  MakeClaimCodes: { en: "Make claim codes", sv: "Skapa aktiveringskoder", no: "Lag aktiveringskoder" },
  MakeClaimCodesHint: {
    en: "The IMEI alone is then not enough to register a tracker.",
    sv: "Då räcker inte IMEI-numret för att registrera en spårare.",
    no: "Da er ikke IMEI-nummeret nok til å registrere en sporer.",
  },
  RegisteredBy: { en: "Registered by", sv: "Registrerad av", no: "Registrert av" },
  Free: { en: "Free", sv: "Ledig", no: "Ledig" },
  TrackersAdded: {
    en: { one: "{{count}} tracker was added.", other: "{{count}} trackers were added." },
    sv: { one: "{{count}} spårare lades till.", other: "{{count}} spårare lades till." },
    no: { one: "{{count}} sporer ble lagt til.", other: "{{count}} sporere ble lagt til." },
  },
  AlreadyInStock: {
    en: "Already in stock: {{imeis}}",
    sv: "Fanns redan i lager: {{imeis}}",
    no: "Var allerede på lager: {{imeis}}",
  },
  WrongCheckDigit: {
    en: "Compare these with their labels, since the check digit is wrong: {{imeis}}",
    sv: "Jämför dessa med etiketterna, eftersom kontrollsiffran är fel: {{imeis}}",
    no: "Sammenlign disse med etikettene, siden kontrollsifferet er feil: {{imeis}}",
  },
  RemoveStockAdvice: {
    en: "Nobody can register it until it is added again.",
    sv: "Ingen kan registrera den förrän den läggs till igen.",
    no: "Ingen kan registrere den før den legges til igjen.",
  },
  ChooseFile: { en: "Choose a file.", sv: "Välj en fil.", no: "Velg en fil." },
  TypeImeisOrChooseFile: {
    en: "Type some IMEIs, or choose a file.",
    sv: "Skriv några IMEI-nummer eller välj en fil.",
    no: "Skriv inn noen IMEI-numre, eller velg en fil.",
  },
  FileNotText: {
    en: "This is not a text file. Save the sheet as CSV and try again.",
    sv: "Det här är ingen textfil. Spara bladet som CSV och försök igen.",
    no: "Dette er ikke en tekstfil. Lagre arket som CSV og prøv igjen.",
  },
  FileUnreadableAt: {
    en: "The file cannot be read from line {{line}} on. Look for a quotation mark that is not closed.",
    sv: "Filen går inte att läsa från rad {{line}}. Leta efter ett citattecken som inte är avslutat.",
    no: "Filen kan ikke leses fra linje {{line}}. Se etter et anførselstegn som ikke er avsluttet.",
  },
  NoImeiInFile: {
    en: "No IMEI of 15 digits was found.",
    sv: "Inget IMEI med 15 siffror hittades.",
    no: "Fant ingen IMEI med 15 sifre.",
  },
  BadImeiOnLine: {
    en: "Line {{line}}: “{{value}}” is not an IMEI of 15 digits. Nothing was added.",
    sv: "Rad {{line}}: ”{{value}}” är inget IMEI med 15 siffror. Inget lades till.",
    no: "Linje {{line}}: «{{value}}» er ikke en IMEI med 15 sifre. Ingenting ble lagt til.",
  },
  RoundedImeiOnLine: {
    en:
      "Line {{line}}: a spreadsheet has rounded the IMEI to {{value}}. Format the column as text and save again.",
    sv:
      "Rad {{line}}: ett kalkylprogram har avrundat IMEI-numret till {{value}}. Formatera kolumnen som text och spara igen.",
    no:
      "Linje {{line}}: et regneark har rundet av IMEI-nummeret til {{value}}. Formater kolonnen som tekst og lagre på nytt.",
  },
  Subsite: { en: "Subsite", sv: "Delsajt", no: "Delnettsted" },
  Subsites: { en: "Subsites", sv: "Delsajter", no: "Delnettsteder" },
  SubsiteAdvice: {
    en: "The brand that customers meet on these host names, and in their e-mail.",
    sv: "Varumärket som kunderna möter på de här värdnamnen och i sin e-post.",
    no: "Merkevaren kundene møter på disse vertsnavnene og i e-posten sin.",
  },
  SupportEmailHint: { en: "When empty: {{email}}", sv: "Om tomt: {{email}}", no: "Hvis tomt: {{email}}" },
  BrandName: { en: "Brand", sv: "Varumärke", no: "Merkevare" },
  Colour: { en: "Colour", sv: "Färg", no: "Farge" },
  Hosts: { en: "Host names", sv: "Värdnamn", no: "Vertsnavn" },
  HostsHint: {
    en: "With commas between. The first is used in links.",
    sv: "Med kommatecken emellan. Det första används i länkar.",
    no: "Med komma mellom. Det første brukes i lenker.",
  },
  AllOtherHosts: { en: "All others", sv: "Alla övriga", no: "Alle andre" },
  NotInUse: { en: "Not in use", sv: "Används inte", no: "Ikke i bruk" },
  Logo: { en: "Logo", sv: "Logotyp", no: "Logo" },
  LogoHint: {
    en: "A square PNG, JPEG, WebP or SVG of at most {{max}} kB.",
    sv: "En kvadratisk PNG, JPEG, WebP eller SVG på högst {{max}} kB.",
    no: "En kvadratisk PNG, JPEG, WebP eller SVG på høyst {{max}} kB.",
  },
  RemoveLogo: { en: "Remove the logo", sv: "Ta bort logotypen", no: "Fjern logoen" },
  Announcement: { en: "Announcement", sv: "Driftmeddelande", no: "Driftsmelding" },
  AnnouncementAdvice: {
    en: "Shown to each user until they dismiss it in their browser. Empty the texts to remove it.",
    sv: "Visas för varje användare tills det döljs i webbläsaren. Töm texterna för att ta bort det.",
    no: "Vises for hver bruker til den skjules i nettleseren. Tøm tekstene for å fjerne den.",
  },
  TextIn: { en: "Text ({{language}})", sv: "Text ({{language}})", no: "Tekst ({{language}})" },
  TermsIn: {
    en: "Link to the terms ({{language}})",
    sv: "Länk till villkoren ({{language}})",
    no: "Lenke til vilkårene ({{language}})",
  },
  RegistrationAndPages: {
    en: "Registration and pages",
    sv: "Registrering och sidor",
    no: "Registrering og sider",
  },
  FlagShowPhones: { en: "Show phone numbers", sv: "Visa telefonnummer", no: "Vis telefonnumre" },
  FlagSupportLink: {
    en: "Support link in the header",
    sv: "Supportlänk i sidhuvudet",
    no: "Lenke til kundestøtte i toppfeltet",
  },
  FlagMovedBanner: {
    en: "Point to another tracking site at login",
    sv: "Hänvisa till en annan spårningswebbplats vid inloggning",
    no: "Vis til et annet sporingsnettsted ved innlogging",
  },
  FlagSingleForm: {
    en: "Register with a single form instead of the wizard",
    sv: "Registrera med ett enda formulär i stället för guiden",
    no: "Registrer med ett enkelt skjema i stedet for veiviseren",
  },
  FlagTermsBox: {
    en: "The terms need a tick",
    sv: "Kunden måste kryssa i villkoren",
    no: "Kunden må krysse av for vilkårene",
  },
  FlagCommentField: {
    en: "Comment field in the single form",
    sv: "Kommentarsfält i formuläret",
    no: "Kommentarfelt i skjemaet",
  },
  MovedUrl: {
    en: "The other tracking site",
    sv: "Den andra spårningswebbplatsen",
    no: "Det andre sporingsnettstedet",
  },
  PaymentTypes: {
    en: "Invoice options for private users",
    sv: "Fakturaalternativ för privatpersoner",
    no: "Fakturavalg for privatpersoner",
  },
  PaymentTypesHint: {
    en: "One on each line, in Swedish, English and Norwegian with | between.",
    sv: "Ett per rad, på svenska, engelska och norska med | emellan.",
    no: "Ett per linje, på svensk, engelsk og norsk med | mellom.",
  },
  InvalidPaymentTypes: {
    en: "Each option needs a name in all three languages.",
    sv: "Varje alternativ behöver ett namn på alla tre språken.",
    no: "Hvert valg trenger et navn på alle tre språk.",
  },
  InvalidColour: {
    en: "Give the colour as #rrggbb.",
    sv: "Ange färgen som #rrggbb.",
    no: "Oppgi fargen som #rrggbb.",
  },
  ColourTooLight: {
    en: "Choose a darker colour. Text would be hard to read on this one.",
    sv: "Välj en mörkare färg. Text skulle vara svårläst mot den här.",
    no: "Velg en mørkere farge. Tekst ville vært vanskelig å lese mot denne.",
  },
  InvalidHost: {
    en: "Give host names only, such as track.example.com.",
    sv: "Ange bara värdnamn, till exempel track.example.com.",
    no: "Oppgi bare vertsnavn, for eksempel track.example.com.",
  },
  HostInUse: {
    en: "Another subsite has {{host}}.",
    sv: "En annan delsajt har {{host}}.",
    no: "Et annet delnettsted har {{host}}.",
  },
  InvalidLogo: {
    en: "The logo must be a PNG, JPEG, WebP or SVG of at most 12 kB.",
    sv: "Logotypen måste vara en PNG, JPEG, WebP eller SVG på högst 12 kB.",
    no: "Logoen må være en PNG, JPEG, WebP eller SVG på høyst 12 kB.",
  },
  AuditLog: { en: "Audit log", sv: "Granskningslogg", no: "Revisjonslogg" },
  What: { en: "What", sv: "Vad", no: "Hva" },
  Who: { en: "Who", sv: "Vem", no: "Hvem" },
  When: { en: "When", sv: "När", no: "Når" },
  AuditStockAdded: { en: "Added to the stock", sv: "Lade till i lagret", no: "La til på lageret" },
  AuditStockRemoved: { en: "Removed from the stock", sv: "Tog bort från lagret", no: "Fjernet fra lageret" },
  AuditAccountsSearched: { en: "Searched accounts", sv: "Sökte bland konton", no: "Søkte i kontoer" },
  AuditAccountOpened: { en: "Opened an account", sv: "Öppnade ett konto", no: "Åpnet en konto" },
  AuditAccountCreated: { en: "Created an account", sv: "Skapade ett konto", no: "Opprettet en konto" },
  AuditSwitchesChanged: {
    en: "Changed an account's switches",
    sv: "Ändrade ett kontos funktioner",
    no: "Endret funksjonene til en konto",
  },
  AuditLoginUnlocked: {
    en: "Unlocked a login",
    sv: "Låste upp en inloggning",
    no: "Låste opp en innlogging",
  },
  AuditSubsiteChanged: { en: "Changed a subsite", sv: "Ändrade en delsajt", no: "Endret et delnettsted" },
  AuditAnnouncementChanged: {
    en: "Changed an announcement",
    sv: "Ändrade ett driftmeddelande",
    no: "Endret en driftsmelding",
  },
  AuditStaffAdded: { en: "Added staff", sv: "Lade till personal", no: "La til personale" },
  AuditStaffRemoved: { en: "Removed staff", sv: "Tog bort personal", no: "Fjernet personale" },
  AuditUnitUnlocked: { en: "Unlocked a unit", sv: "Låste upp en enhet", no: "Låste opp en enhet" },
  RefusedTrackers: { en: "Refused trackers", sv: "Avvisade spårare", no: "Avviste sporere" },
  RefusedTrackersAdvice: {
    en:
      "The last 200 trackers that were turned away since the server started. They keep their records and try again.",
    sv:
      "De senaste 200 spårarna som avvisats sedan servern startade. De behåller sina poster och försöker igen.",
    no:
      "De siste 200 sporerne som er avvist siden serveren startet. De beholder dataene sine og prøver igjen.",
  },
  NoRefusedTrackers: {
    en: "No tracker has been turned away.",
    sv: "Ingen spårare har avvisats.",
    no: "Ingen sporer er avvist.",
  },
  NotInStock: { en: "It is not in the stock.", sv: "Den finns inte i lagret.", no: "Den er ikke på lager." },
  InNoUnit: {
    en: "It is in the stock, but no unit has it.",
    sv: "Den finns i lagret, men ingen enhet har den.",
    no: "Den er på lager, men ingen enhet har den.",
  },
  Attempts: { en: "Attempts", sv: "Försök", no: "Forsøk" },
  AddToStock: { en: "Add to the stock", sv: "Lägg i lagret", no: "Legg på lager" },
} satisfies Record<string, Message>;
