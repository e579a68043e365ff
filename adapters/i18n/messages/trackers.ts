import type { Message } from "../languages.ts";

export const TRACKERS = {
  Tracker: { en: "Tracker", sv: "Spårare", no: "Sporer" },
  TrackerType: { en: "Tracker type", sv: "Typ av spårare", no: "Type sporer" },
  FoundWhenItConnects: {
    en: "Found when it connects",
    sv: "Känns av när den ansluter",
    no: "Oppdages når den kobler til",
  },
  ProtocolTeltonika: { en: "Teltonika", sv: "Teltonika", no: "Teltonika" },
  ProtocolTeltonikaUdp: { en: "Teltonika over UDP", sv: "Teltonika över UDP", no: "Teltonika over UDP" },
  ProtocolGt06: { en: "GT06 (Concox)", sv: "GT06 (Concox)", no: "GT06 (Concox)" },
  PhoneApp: { en: "Phone", sv: "Telefon", no: "Telefon" },
  NoTracker: { en: "No tracker", sv: "Ingen spårare", no: "Ingen sporer" },
  Connection: { en: "Connection", sv: "Anslutning", no: "Tilkobling" },
  ConnectionAdvice: {
    en: "As it last reported.",
    sv: "Enligt senaste rapport.",
    no: "Ifølge siste rapport.",
  },
  Online: { en: "Online", sv: "Ansluten", no: "Tilkoblet" },
  LastContact: { en: "Last contact", sv: "Senaste kontakt", no: "Siste kontakt" },
  Voltage: { en: "Voltage", sv: "Spänning", no: "Spenning" },
  Battery: { en: "Battery", sv: "Batteri", no: "Batteri" },
  MobileSignal: { en: "Mobile signal", sv: "Mobilsignal", no: "Mobilsignal" },
  SignalOfFive: { en: "{{signal}} of 5", sv: "{{signal}} av 5", no: "{{signal}} av 5" },
  Satellites: { en: "Satellites", sv: "Satelliter", no: "Satellitter" },
  SetupSms: { en: "Setup SMS", sv: "Inställnings-sms", no: "Oppsetts-SMS" },
  SetupSmsAdvice: {
    en: "Send it to the tracker's SIM card. The two spaces at the start belong to it.",
    sv: "Skicka det till spårarens SIM-kort. De två mellanslagen i början ska vara med.",
    no: "Send den til SIM-kortet i sporeren. De to mellomrommene i starten skal være med.",
  },
  SetupSmsGt06Advice: {
    en:
      "Send each to the tracker's SIM card. Some makers use other words, so see its manual if it does not answer.",
    sv:
      "Skicka vart och ett till spårarens SIM-kort. Vissa tillverkare använder andra ord, så läs manualen om den inte svarar.",
    no:
      "Send hver av dem til SIM-kortet i sporeren. Noen produsenter bruker andre ord, så se i håndboken hvis den ikke svarer.",
  },
  Apn: { en: "The SIM card's APN", sv: "SIM-kortets APN", no: "SIM-kortets APN" },
  ApnHint: {
    en: "From the mobile operator. Without it the tracker keeps its own.",
    sv: "Från mobiloperatören. Utan det behåller spåraren sitt eget.",
    no: "Fra mobiloperatøren. Uten det beholder sporeren sitt eget.",
  },
  InvalidApn: {
    en: "An APN has only letters, digits, dots and hyphens.",
    sv: "Ett APN får bara ha bokstäver, siffror, punkter och bindestreck.",
    no: "Et APN kan bare ha bokstaver, sifre, punktum og bindestreker.",
  },
  PortOnLoopback: {
    en:
      "The tracker port listens only on this machine, so no real tracker can reach it. The operator must set TRACKER_HOST and TRACKER_PUBLIC_HOST.",
    sv:
      "Spårarporten lyssnar bara på den här datorn, så ingen riktig spårare når den. Operatören måste ange TRACKER_HOST och TRACKER_PUBLIC_HOST.",
    no:
      "Sporerporten lytter bare på denne maskinen, så ingen ekte sporer når den. Operatøren må angi TRACKER_HOST og TRACKER_PUBLIC_HOST.",
  },
  HostIsLoopback: {
    en: "A tracker cannot reach {{host}}. The operator must set TRACKER_PUBLIC_HOST.",
    sv: "En spårare kan inte nå {{host}}. Operatören måste ange TRACKER_PUBLIC_HOST.",
    no: "En sporer kan ikke nå {{host}}. Operatøren må angi TRACKER_PUBLIC_HOST.",
  },
  AddressIsLoopback: {
    en: "A phone cannot reach {{host}}. The operator must set PUBLIC_URL.",
    sv: "En telefon kan inte nå {{host}}. Operatören måste ange PUBLIC_URL.",
    no: "En telefon kan ikke nå {{host}}. Operatøren må angi PUBLIC_URL.",
  },
  SetUpPhone: { en: "Set up the phone", sv: "Ställ in telefonen", no: "Sett opp telefonen" },
  SetUpPhoneAdvice: {
    en: "Use one of these apps. The address is secret: whoever has it can report as this unit.",
    sv:
      "Använd en av de här apparna. Adressen är hemlig: den som har den kan rapportera som den här enheten.",
    no: "Bruk en av disse appene. Adressen er hemmelig: den som har den, kan rapportere som denne enheten.",
  },
  TraccarAdvice: {
    en: "Scan the code from the app's settings, or paste the address as its server. Then switch tracking on.",
    sv:
      "Skanna koden från appens inställningar, eller klistra in adressen som server. Slå sedan på spårningen.",
    no:
      "Skann koden fra innstillingene i appen, eller lim inn adressen som server. Slå deretter på sporingen.",
  },
  OwnTracksAdvice: {
    en:
      "Scan the code with the phone's camera and open it in the app. Or choose HTTP mode and paste the address.",
    sv:
      "Skanna koden med telefonens kamera och öppna den i appen. Eller välj HTTP-läge och klistra in adressen.",
    no:
      "Skann koden med kameraet på telefonen og åpne den i appen. Eller velg HTTP-modus og lim inn adressen.",
  },
  OsmAndAdvice: {
    en: "Scan the code to get the address to the phone, and paste it under trip recording, online tracking.",
    sv:
      "Skanna koden för att få adressen till telefonen, och klistra in den under inspelning av resa, onlinespårning.",
    no: "Skann koden for å få adressen til telefonen, og lim den inn under turopptak, nettbasert sporing.",
  },
  RenewAddress: { en: "Make a new address", sv: "Skapa ny adress", no: "Lag ny adresse" },
  RenewAddressAdvice: {
    en: "The old address stops working, and the phone must be set up again.",
    sv: "Den gamla adressen slutar fungera och telefonen måste ställas in på nytt.",
    no: "Den gamle adressen slutter å virke, og telefonen må settes opp på nytt.",
  },
  NotAPhone: {
    en: "No phone reports for this unit.",
    sv: "Ingen telefon rapporterar för den här enheten.",
    no: "Ingen telefon rapporterer for denne enheten.",
  },
  Reporting: { en: "Reporting", sv: "Rapportering", no: "Rapportering" },
  SettingsUnavailable: {
    en:
      "Unavailable: settings can be sent only to Teltonika trackers that connect over TCP, and not to the 640 and 650 models.",
    sv:
      "Inte tillgängligt: inställningar kan bara skickas till Teltonika-spårare som ansluter över TCP, och inte till modellerna 640 och 650.",
    no:
      "Ikke tilgjengelig: innstillinger kan bare sendes til Teltonika-sporere som kobler til over TCP, og ikke til modellene 640 og 650.",
  },
  RecommendedSettings: {
    en: "Recommended settings",
    sv: "Rekommenderade inställningar",
    no: "Anbefalte innstillinger",
  },
  RecommendedSettingsAdvice: {
    en:
      "Codec 8 Extended, staying online with a keep-alive, and reporting abroad. Staying online draws more from a parked vehicle's battery.",
    sv:
      "Codec 8 Extended, ständig anslutning med keep-alive och rapportering utomlands. Ständig anslutning drar mer av ett parkerat fordons batteri.",
    no:
      "Codec 8 Extended, fast tilkobling med keep-alive og rapportering i utlandet. Fast tilkobling trekker mer fra batteriet i et parkert kjøretøy.",
  },
  NotSentYet: {
    en: "They have not been sent to this tracker.",
    sv: "De har inte skickats till den här spåraren.",
    no: "De er ikke sendt til denne sporeren.",
  },
  SendAndReadBack: { en: "Send and read back", sv: "Skicka och kontrollera", no: "Send og kontroller" },
  SendInterval: { en: "Send interval", sv: "Sändningsintervall", no: "Sendeintervall" },
  SendIntervalAdvice: {
    en: "How often it reports while moving. Slower than 30 seconds, a route loses its corners.",
    sv:
      "Hur ofta spåraren rapporterar under färd. Med längre intervall än 30 sekunder genar rutten i kurvorna.",
    no:
      "Hvor ofte sporeren rapporterer underveis. Med lengre intervall enn 30 sekunder kutter ruten svingene.",
  },
  CountedIn: { en: "Counted in", sv: "Räknat i", no: "Regnet i" },
  TrackerHasInterval: {
    en: "The tracker has confirmed {{interval}}.",
    sv: "Spåraren har bekräftat {{interval}}.",
    no: "Sporeren har bekreftet {{interval}}.",
  },
  IntervalUnknown: {
    en: "The tracker has not confirmed any interval.",
    sv: "Spåraren har inte bekräftat något intervall.",
    no: "Sporeren har ikke bekreftet noe intervall.",
  },
  SendIntervalLocked: {
    en: "The send interval is locked for your account. Contact support to change it.",
    sv: "Sändningsintervallet är låst för ditt konto. Kontakta supporten för att ändra det.",
    no: "Sendeintervallet er låst for kontoen din. Kontakt kundestøtte for å endre det.",
  },
  SendIntervalRange: {
    en: "The interval must be from {{min}} seconds to {{max}} hours.",
    sv: "Intervallet måste vara från {{min}} sekunder till {{max}} timmar.",
    no: "Intervallet må være fra {{min}} sekunder til {{max}} timer.",
  },
  ReplaceOrArchive: { en: "Replace or archive", sv: "Byt eller arkivera", no: "Bytt eller arkiver" },
  ReplaceOrArchiveAdvice: {
    en: "The unit's history stays either way.",
    sv: "Enhetens historik finns kvar i båda fallen.",
    no: "Historikken til enheten beholdes uansett.",
  },
  ArchivedAdvice: {
    en: "Its trips are still in the trip log. A tracker or a phone brings it back.",
    sv: "Resorna finns kvar i körjournalen. Med en spårare eller en telefon tas enheten i bruk igen.",
    no: "Turene ligger fortsatt i kjøreboken. Med en sporer eller en telefon tas enheten i bruk igjen.",
  },
  ReplaceTracker: { en: "Replace tracker", sv: "Byt spårare", no: "Bytt sporer" },
  FitTracker: { en: "Fit a tracker", sv: "Montera en spårare", no: "Monter en sporer" },
  ReplaceTrackerAdvice: {
    en:
      "The new tracker is sent the old one's settings, but not its outputs. Commands that are waiting are withdrawn.",
    sv:
      "Den nya spåraren får den gamlas inställningar, men inte dess utgångar. Väntande kommandon dras tillbaka.",
    no:
      "Den nye sporeren får innstillingene til den gamle, men ikke utgangene. Ventende kommandoer trekkes tilbake.",
  },
  FittedOn: { en: "Fitted on", sv: "Monteringsdatum", no: "Monteringsdato" },
  FittedOnHint: {
    en: "Its records count from this day. Leave it blank to count from now.",
    sv: "Spårarens data räknas från den dagen. Lämna tomt för att räkna från nu.",
    no: "Sporerens data regnes fra denne dagen. La feltet stå tomt for å regne fra nå.",
  },
  UsePhone: { en: "Use a phone", sv: "Använd en telefon", no: "Bruk en telefon" },
  UsePhoneAdvice: {
    en: "An app on a phone then reports for this unit. It has no outputs, features or sensors.",
    sv:
      "En app i en telefon rapporterar då för den här enheten. Den har inga utgångar, funktioner eller sensorer.",
    no:
      "En app på en telefon rapporterer da for denne enheten. Den har ingen utganger, funksjoner eller sensorer.",
  },
  ArchiveUnit: { en: "Archive", sv: "Arkivera", no: "Arkiver" },
  ArchiveQuestion: { en: "Archive {{name}}?", sv: "Arkivera {{name}}?", no: "Arkivere {{name}}?" },
  ArchiveAdvice: {
    en:
      "It leaves the map and stops reporting. Its trips stay in the trip log, and its sensors are unpaired.",
    sv:
      "Den lämnar kartan och slutar rapportera. Resorna finns kvar i körjournalen och sensorerna kopplas från.",
    no:
      "Den forsvinner fra kartet og slutter å rapportere. Turene blir liggende i kjøreboken, og sensorene kobles fra.",
  },
  KeepTracker: {
    en: "Keep the old tracker as a spare",
    sv: "Behåll den gamla spåraren som reserv",
    no: "Behold den gamle sporeren som reserve",
  },
  KeepTrackerHint: {
    en: "Otherwise it is released to the stock, and its claim code is renewed.",
    sv: "Annars släpps den till lagret och dess aktiveringskod förnyas.",
    no: "Ellers frigis den til lageret, og aktiveringskoden fornyes.",
  },
  FormerTrackers: { en: "Former trackers", sv: "Tidigare spårare", no: "Tidligere sporere" },
  SpareTrackers: { en: "Spare trackers", sv: "Reservspårare", no: "Reservesporere" },
  SpareTrackersAdvice: {
    en: "Taken out of your units and kept. They need no claim code.",
    sv: "Urtagna ur dina enheter och sparade. De behöver ingen aktiveringskod.",
    no: "Tatt ut av enhetene dine og beholdt. De trenger ingen aktiveringskode.",
  },
  UseTracker: { en: "Use", sv: "Använd", no: "Bruk" },
  Release: { en: "Release", sv: "Släpp", no: "Frigi" },
  ReleaseAdvice: {
    en: "It goes back to the stock with a new claim code, and another account can then register it.",
    sv:
      "Den går tillbaka till lagret med en ny aktiveringskod, och ett annat konto kan sedan registrera den.",
    no: "Den går tilbake til lageret med ny aktiveringskode, og en annen konto kan da registrere den.",
  },
  NameUnitQuestion: {
    en: "What is the tracker fitted in?",
    sv: "Vad sitter spåraren i?",
    no: "Hva er sporeren montert i?",
  },
  NameUnitAdvice: {
    en: "The name is used on the map and in alarms.",
    sv: "Namnet används på kartan och i larm.",
    no: "Navnet brukes på kartet og i alarmer.",
  },
} satisfies Record<string, Message>;
