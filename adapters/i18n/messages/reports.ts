import type { Message } from "../languages.ts";

export const REPORTS = {
  Reports: { en: "Reports", sv: "Rapporter", no: "Rapporter" },
  ReportName: { en: "Report", sv: "Rapport", no: "Rapport" },
  SummaryReport: { en: "Summary", sv: "Sammanställning", no: "Sammendrag" },
  FuelReport: { en: "Fuel consumption", sv: "Drivmedelsförbrukning", no: "Drivstofforbruk" },
  Co2Report: { en: "CO₂", sv: "CO₂", no: "CO₂" },
  EnvironmentalReport: { en: "Environment", sv: "Miljö", no: "Miljø" },
  NoDataForDateRange: {
    en: "No data for the date range.",
    sv: "Det finns inga data för perioden.",
    no: "Det finnes ingen data for perioden.",
  },
  NoReportDataAdvice: {
    en: "Choose other days, or fewer filters.",
    sv: "Välj andra dagar eller färre filter.",
    no: "Velg andre dager eller færre filtre.",
  },
  NoSuchFilterItem: {
    en: "The filter names a driver, department, tag or project that the account does not have.",
    sv: "Filtret anger en förare, avdelning, tagg eller ett projekt som inte finns på kontot.",
    no: "Filteret oppgir en sjåfør, avdeling, etikett eller et prosjekt som ikke finnes på kontoen.",
  },
  MoreFilters: { en: "More filters", sv: "Fler filter", no: "Flere filtre" },
  ClearFilters: { en: "Clear", sv: "Rensa", no: "Nullstill" },
  ChosenCount: {
    en: { one: "{{count}} chosen", other: "{{count}} chosen" },
    sv: { one: "{{count}} vald", other: "{{count}} valda" },
    no: { one: "{{count}} valgt", other: "{{count}} valgt" },
  },
  GroupBy: { en: "A row for each", sv: "En rad per", no: "Én rad per" },
  GroupAutomatically: { en: "Automatic", sv: "Automatiskt", no: "Automatisk" },
  ReportThisYear: { en: "This year", sv: "I år", no: "I år" },
  ReportLastYear: { en: "Last year", sv: "Förra året", no: "I fjor" },
  ReportThisTaxYear: { en: "This tax year", sv: "Detta beskattningsår", no: "Dette skatteåret" },
  ReportLastTaxYear: { en: "Last tax year", sv: "Förra beskattningsåret", no: "Forrige skatteår" },
  ReportAccount: { en: "Account", sv: "Konto", no: "Konto" },
  ReportMadeBy: {
    en: "Made {{at}} ({{zone}}) by {{name}}",
    sv: "Skapad {{at}} ({{zone}}) av {{name}}",
    no: "Laget {{at}} ({{zone}}) av {{name}}",
  },
  AboutReport: { en: "About the report", sv: "Om rapporten", no: "Om rapporten" },
  LockedUnitsLeftOut: {
    en: {
      one: "One unit is left out, since someone else has locked it.",
      other: "{{count}} units are left out, since others have locked them.",
    },
    sv: {
      one: "En enhet är inte med, eftersom någon annan har låst den.",
      other: "{{count}} enheter är inte med, eftersom andra har låst dem.",
    },
    no: {
      one: "Én enhet er ikke med, fordi noen andre har låst den.",
      other: "{{count}} enheter er ikke med, fordi andre har låst dem.",
    },
  },
  Week: { en: "Week", sv: "Vecka", no: "Uke" },
  WeekOfYear: { en: "Week {{week}}, {{year}}", sv: "Vecka {{week}}, {{year}}", no: "Uke {{week}}, {{year}}" },
  WeekShort: { en: "wk {{week}}", sv: "v. {{week}}", no: "uke {{week}}" },
  ByDay: { en: "By day", sv: "Per dag", no: "Per dag" },
  ByWeek: { en: "By week", sv: "Per vecka", no: "Per uke" },
  ByMonth: { en: "By month", sv: "Per månad", no: "Per måned" },
  ByVehicle: { en: "By vehicle", sv: "Per fordon", no: "Per kjøretøy" },
  ByDriver: { en: "By driver", sv: "Per förare", no: "Per sjåfør" },
  ByFuel: { en: "By fuel", sv: "Per drivmedel", no: "Per drivstoff" },
  ByVehicleAndMonth: { en: "By vehicle and month", sv: "Per fordon och månad", no: "Per kjøretøy og måned" },
  DriverId: { en: "Driver id", sv: "Förar-id", no: "Sjåfør-ID" },
  TripId: { en: "Trip id", sv: "Res-id", no: "Tur-ID" },
  WorkingLine: { en: "Item", sv: "Post", no: "Post" },
  WorkingHow: { en: "How it is counted", sv: "Så räknas det", no: "Slik regnes det" },
  OfWhichToReview: { en: "Of which to review", sv: "Varav att granska", no: "Herav til gjennomgang" },
  ReportHasTripsToReview: {
    en: {
      one: "One trip is still to review. For tax it counts as private.",
      other: "{{count}} trips are still to review. For tax they count as private.",
    },
    sv: {
      one: "En resa återstår att granska. Skattemässigt räknas den som privat.",
      other: "{{count}} resor återstår att granska. Skattemässigt räknas de som privata.",
    },
    no: {
      one: "Én tur er ikke gjennomgått. Skattemessig regnes den som privat.",
      other: "{{count}} turer er ikke gjennomgått. Skattemessig regnes de som private.",
    },
  },
  ReportHasUnexplained: {
    en: "The trips do not add up to the odometer for:",
    sv: "Resorna stämmer inte med mätarställningen för:",
    no: "Turene stemmer ikke med kilometerstanden for:",
  },
  DistanceMethod: {
    en:
      "A trip belongs to the day on which it starts. Distances are scaled to the odometer readings, and rounded only where they are shown.",
    sv:
      "En resa hör till den dag då den börjar. Sträckorna är justerade mot avlästa mätarställningar och avrundas först när de visas.",
    no:
      "En tur hører til dagen den starter. Distansene er justert mot avleste kilometerstander og avrundes først når de vises.",
  },
  DistanceForTax: {
    en: "Business and private for tax",
    sv: "Tjänst och privat vid beskattning",
    no: "Yrkeskjøring og privat kjøring ved skattlegging",
  },
  BusinessForTax: { en: "Business driving", sv: "Tjänstekörning", no: "Yrkeskjøring" },
  BusinessForTaxHow: {
    en: "Decided as business, or as a kind that is taxed so",
    sv: "Bestämda som tjänsteresor, eller som ett slag som beskattas så",
    no: "Avgjort som yrkeskjøring, eller som en type som skattlegges slik",
  },
  DecidedPrivate: { en: "Private trips", sv: "Privatresor", no: "Private turer" },
  DecidedPrivateHow: {
    en: "Decided as private, or as any other kind",
    sv: "Bestämda som privatresor, eller som något annat slag",
    no: "Avgjort som private, eller som en annen type",
  },
  ToReviewHow: {
    en: "No person or rule has decided them",
    sv: "Ingen person eller regel har bestämt dem",
    no: "Ingen person eller regel har avgjort dem",
  },
  UnexplainedHow: {
    en: "What an odometer rose by beyond its trips",
    sv: "Det som mätarställningen har ökat utöver resorna",
    no: "Det kilometerstanden har økt utover turene",
  },
  PrivateForTax: { en: "Private driving", sv: "Privat körning", no: "Privat kjøring" },
  PrivateForTaxHow: {
    en: "All that is not business driving",
    sv: "Allt som inte är tjänstekörning",
    no: "Alt som ikke er yrkeskjøring",
  },
  TripDate: { en: "Date", sv: "Datum", no: "Dato" },
  TripStart: { en: "Start", sv: "Start", no: "Start" },
  TripStop: { en: "Stop", sv: "Stopp", no: "Stopp" },
  OdometerStart: { en: "Odometer start", sv: "Mätare start", no: "Km-stand start" },
  OdometerStop: { en: "Odometer stop", sv: "Mätare stopp", no: "Km-stand stopp" },
  OdometerAtPeriodStart: {
    en: "Odometer at the start",
    sv: "Ingående mätarställning",
    no: "Km-stand ved start",
  },
  OdometerAtPeriodEnd: { en: "Odometer at the end", sv: "Utgående mätarställning", no: "Km-stand ved slutt" },
  MeasuredDistance: { en: "Measured", sv: "Uppmätt", no: "Målt" },
  VisitedShort: { en: "Visited", sv: "Besökt", no: "Besøkt" },
  Remarks: { en: "Remarks", sv: "Anmärkning", no: "Anmerkning" },
  FromPhone: { en: "From a phone", sv: "Från telefon", no: "Fra telefon" },
  DeviationOf: {
    en: "Later records differ by {{distance}}",
    sv: "Senare data avviker med {{distance}}",
    no: "Senere data avviker med {{distance}}",
  },
  GapBeforeTrip: {
    en: "Gap of {{distance}} before",
    sv: "Lucka på {{distance}} före",
    no: "Hull på {{distance}} før",
  },
  LogbookMethodSweden: {
    en:
      "It has what Skatteverket advises for a logbook: the odometer at both ends of the period, and for each trip its date, odometer, distance, addresses, purpose and who was visited. Travel between home and work is private.",
    sv:
      "Körjournalen har det som Skatteverket rekommenderar: mätarställning vid periodens början och slut, och för varje resa datum, mätarställning, sträcka, adresser, ärende och vem som besökts. Resor mellan bostad och arbete är privata.",
    no:
      "Kjøreboken har det svenske Skatteverket anbefaler: kilometerstand ved periodens start og slutt, og for hver tur dato, kilometerstand, distanse, adresser, formål og hvem som ble besøkt. Reiser mellom hjem og arbeid er private.",
  },
  LogbookMethodNorway: {
    en:
      "Skatteetaten asks that what was measured cannot be changed. It is kept, and stands beside every corrected distance and address. Trips that were added by hand, imported or recorded by a phone are marked, since no tracker fixed in the vehicle measured them.",
    sv:
      "Norska Skatteetaten kräver att det uppmätta inte kan ändras. Det sparas och står bredvid varje rättad sträcka och adress. Resor som lagts till för hand, importerats eller registrerats med telefon är märkta, eftersom ingen fast monterad spårare har mätt dem.",
    no:
      "Skatteetaten krever at det som er målt, ikke kan endres. Det er bevart og står ved siden av hver rettet distanse og adresse. Turer som er lagt til manuelt, importert eller registrert med telefon, er merket, fordi de ikke er målt av en fastmontert sporer.",
  },
  LogbookMethodBritain: {
    en:
      "HMRC sets no format, and asks for each journey's date, start, destination, business purpose, miles and vehicle. Ordinary commuting is private.",
    sv:
      "HMRC har inget fast format, men vill ha datum, start, mål, ärende, sträcka och fordon för varje resa. Vanlig pendling är privat.",
    no:
      "HMRC har ikke noe fast format, men ber om dato, start, mål, formål, distanse og kjøretøy for hver tur. Vanlig pendling er privat.",
  },
  PrivateTripsMethod: {
    en: "Only its driver sees where a private trip went.",
    sv: "Bara föraren ser vart en privatresa gick.",
    no: "Bare sjåføren ser hvor en privat tur gikk.",
  },
  EcoScore: { en: "Score", sv: "Poäng", no: "Poeng" },
  ScoredTrips: { en: "Trips with a score", sv: "Resor med poäng", no: "Turer med poeng" },
  HarshEvents: { en: "Harsh events", sv: "Häftiga manövrer", no: "Brå manøvrer" },
  HarshAccelerations: { en: "Harsh accelerations", sv: "Häftiga accelerationer", no: "Brå akselerasjoner" },
  HarshBrakings: { en: "Harsh brakings", sv: "Häftiga inbromsningar", no: "Brå oppbremsinger" },
  HarshTurns: { en: "Harsh turns", sv: "Häftiga svängar", no: "Brå svinger" },
  Speedings: { en: "Times speeding", sv: "Fortkörningar", no: "Fartsoverskridelser" },
  Idling: { en: "Idling", sv: "Tomgång", no: "Tomgang" },
  IdlingShare: { en: "Share of time idling", sv: "Andel tomgång", no: "Andel tomgang" },
  NoEcoScoreFor: {
    en: "A score needs a tracker with eco driving switched on. There is none for:",
    sv: "Poäng kräver en spårare med sparsam körning påslagen. Poäng saknas för:",
    no: "Poeng krever en sporer med økokjøring slått på. Poeng mangler for:",
  },
  EcoMethod: {
    en:
      "A trip starts from 100. It loses {{harsh}} points for each harsh event in 100 km (at most {{harshMost}}), {{speeding}} for each time over the tracker's speed limit in 100 km (at most {{speedingMost}}), and {{idling}} for each percent of its time idling (at most {{idlingMost}}). A trip under {{km}} km counts as that long. Every other score is the mean of its trips, weighted by distance.",
    sv:
      "En resa börjar på 100. Den tappar {{harsh}} poäng för varje häftig manöver per 100 km (högst {{harshMost}}), {{speeding}} för varje gång över spårarens hastighetsgräns per 100 km (högst {{speedingMost}}) och {{idling}} för varje procent av tiden på tomgång (högst {{idlingMost}}). En resa under {{km}} km räknas som så lång. Övriga poäng är resornas medelvärde, viktat efter sträcka.",
    no:
      "En tur starter på 100. Den mister {{harsh}} poeng for hver brå manøver per 100 km (høyst {{harshMost}}), {{speeding}} for hver gang over sporerens fartsgrense per 100 km (høyst {{speedingMost}}) og {{idling}} for hver prosent av tiden på tomgang (høyst {{idlingMost}}). En tur under {{km}} km regnes som så lang. Andre poeng er gjennomsnittet av turene, vektet etter distanse.",
  },
  IdlingMethod: {
    en:
      "Idling is standing for {{minutes}} minutes or more during a trip, with the ignition on. It is unknown without an ignition signal, and for others' private trips.",
    sv:
      "Tomgång är att stå still i minst {{minutes}} minuter under en resa, med tändningen på. Den är okänd utan tändningssignal och för andras privatresor.",
    no:
      "Tomgang er å stå stille i minst {{minutes}} minutter under en tur, med tenningen på. Den er ukjent uten tenningssignal og for andres private turer.",
  },
  HiddenTripsLeftOut: {
    en: {
      one: "One trip is left out, since you may not see how it was driven.",
      other: "{{count}} trips are left out, since you may not see how they were driven.",
    },
    sv: {
      one: "En resa är inte med, eftersom du inte får se hur den kördes.",
      other: "{{count}} resor är inte med, eftersom du inte får se hur de kördes.",
    },
    no: {
      one: "Én tur er ikke med, fordi du ikke kan se hvordan den ble kjørt.",
      other: "{{count}} turer er ikke med, fordi du ikke kan se hvordan de ble kjørt.",
    },
  },
  FuelCost: { en: "Cost", sv: "Kostnad", no: "Kostnad" },
  CostPer: { en: "Cost per {{unit}}", sv: "Kostnad per {{unit}}", no: "Kostnad per {{unit}}" },
  PerTenKm: { en: "Per 10 km", sv: "Per mil", no: "Per mil" },
  PricesUsed: { en: "Prices used", sv: "Använda priser", no: "Priser som er brukt" },
  FuelPrice: { en: "Price", sv: "Pris", no: "Pris" },
  PricePer: { en: "Per", sv: "Per", no: "Per" },
  FuelTypeMissing: {
    en: "The fuel type is missing, so the estimates leave out:",
    sv: "Drivmedel saknas, så uppskattningarna omfattar inte:",
    no: "Drivstofftype mangler, så anslagene omfatter ikke:",
  },
  ConsumptionMissing: {
    en: "The consumption is missing, so the estimates leave out:",
    sv: "Förbrukning saknas, så uppskattningarna omfattar inte:",
    no: "Forbruk mangler, så anslagene omfatter ikke:",
  },
  FuelPriceMissing: {
    en:
      "Some trips are from days with no price, and the cost leaves them out. An administrator can add one for:",
    sv:
      "Vissa resor är från dagar utan pris och ingår inte i kostnaden. En administratör kan lägga till pris för:",
    no:
      "Noen turer er fra dager uten pris og er ikke med i kostnaden. En administrator kan legge til pris for:",
  },
  FuelMethod: {
    en:
      "This is an estimate: each trip's distance times the vehicle's consumption, at the price of its day. Trailers and other units with no engine are left out.",
    sv:
      "Detta är en uppskattning: varje resas sträcka gånger fordonets förbrukning, till den dagens pris. Släp och andra enheter utan motor är inte med.",
    no:
      "Dette er et anslag: hver turs distanse ganger kjøretøyets forbruk, til den dagens pris. Tilhengere og andre enheter uten motor er ikke med.",
  },
  Co2OnAverage: { en: "CO₂ on average", sv: "CO₂ i snitt", no: "CO₂ i snitt" },
  Co2Method: {
    en:
      "This is an estimate of CO₂ at the tailpipe, so electricity counts as 0. It is the distance times the vehicle's own g/km where that is given, and otherwise its fuel times a factor. Units with no engine are left out.",
    sv:
      "Detta är en uppskattning av CO₂ från avgasröret, så el räknas som 0. Den är sträckan gånger fordonets egna g/km om det är angivet, annars dess drivmedel gånger en faktor. Enheter utan motor är inte med.",
    no:
      "Dette er et anslag på CO₂ fra eksosen, så strøm regnes som 0. Det er distansen ganger kjøretøyets egne g/km der det er oppgitt, ellers drivstoffet ganger en faktor. Enheter uten motor er ikke med.",
  },
  ElectricShare: { en: "Electric share of distance", sv: "Andel elkörning", no: "Andel elkjøring" },
  ShortTrips: { en: "Short trips", sv: "Korta resor", no: "Korte turer" },
  ShortTripsMethod: {
    en: "A short trip is one under {{distance}}.",
    sv: "En kort resa är under {{distance}}.",
    no: "En kort tur er under {{distance}}.",
  },
  EnvironmentalTrend: { en: "Trend", sv: "Utveckling", no: "Utvikling" },
  Mailings: { en: "Mailings", sv: "Utskick", no: "Utsendelser" },
  MailRegularly: { en: "Mail regularly", sv: "Mejla regelbundet", no: "Send jevnlig" },
  MailThisReport: {
    en: "Mail this report to me",
    sv: "Mejla rapporten till mig",
    no: "Send rapporten til meg",
  },
  MailThisReportAdvice: {
    en:
      "It keeps the filters that you have chosen, covers the week or month that has just ended, and comes at 06:00.",
    sv:
      "Den behåller filtren du har valt, gäller veckan eller månaden som just har slutat och kommer klockan 06.00.",
    no:
      "Den beholder filtrene du har valgt, gjelder uken eller måneden som nettopp er slutt, og kommer klokken 06.00.",
  },
  MailHowOften: { en: "How often", sv: "Hur ofta", no: "Hvor ofte" },
  MailEveryWeek: { en: "Every Monday", sv: "Varje måndag", no: "Hver mandag" },
  MailEveryMonth: { en: "The 1st of every month", sv: "Den 1:a varje månad", no: "Den 1. hver måned" },
  ReportFormat: { en: "Format", sv: "Format", no: "Format" },
  NextMailing: { en: "Next", sv: "Nästa", no: "Neste" },
  MailingsAdvice: {
    en: "These reports are mailed to you. Each holds what you may see when it is sent.",
    sv: "De här rapporterna mejlas till dig. Var och en innehåller det du får se när den skickas.",
    no: "Disse rapportene sendes til deg på e-post. Hver inneholder det du har tilgang til når den sendes.",
  },
  NoMailings: {
    en: "None yet. Open a report, and choose Mail regularly.",
    sv: "Inga ännu. Öppna en rapport och välj Mejla regelbundet.",
    no: "Ingen ennå. Åpne en rapport og velg Send jevnlig.",
  },
  RemoveMailingAdvice: {
    en: "It will no longer be mailed to you.",
    sv: "Den mejlas inte längre till dig.",
    no: "Den sendes ikke lenger til deg.",
  },
  TooManyMailings: {
    en: "You can have at most {{max}} mailings.",
    sv: "Du kan ha högst {{max}} utskick.",
    no: "Du kan ha høyst {{max}} utsendelser.",
  },
  ReportSubject: {
    en: "{{report}}, {{from}} – {{to}}",
    sv: "{{report}}, {{from}} – {{to}}",
    no: "{{report}}, {{from}} – {{to}}",
  },
  ReportBody: {
    en: "Your report for {{from}} – {{to}} is attached: {{report}}.",
    sv: "Din rapport för {{from}} – {{to}} är bifogad: {{report}}.",
    no: "Rapporten din for {{from}} – {{to}} er vedlagt: {{report}}.",
  },
  ReportWithoutFileBody: {
    en: "Your report for {{from}} – {{to}} has no file this time.",
    sv: "Din rapport för {{from}} – {{to}} har ingen fil den här gången.",
    no: "Rapporten din for {{from}} – {{to}} har ingen fil denne gangen.",
  },
  ReportTooLargeToMail: {
    en: "It is over {{max}} MB, which is too much to mail. Open it and download it instead.",
    sv: "Den är över {{max}} MB, vilket är för mycket att mejla. Öppna den och ladda ner den i stället.",
    no: "Den er over {{max}} MB, som er for mye for e-post. Åpne den og last den ned i stedet.",
  },
  OpenReport: { en: "Open the report", sv: "Öppna rapporten", no: "Åpne rapporten" },
  ReportMailNote: {
    en: "You can stop it under Reports, Mailings.",
    sv: "Du kan stoppa utskicket under Rapporter, Utskick.",
    no: "Du kan stoppe utsendelsen under Rapporter, Utsendelser.",
  },
  AuditPack: { en: "Audit pack", sv: "Revisionspaket", no: "Revisjonspakke" },
  AuditPackAdvice: {
    en:
      "One signed ZIP file with a vehicle's year: the logbook, odometer readings, change history, attestations, tracker outages and routes.",
    sv:
      "En signerad ZIP-fil med ett fordons år: körjournal, mätarställningar, ändringshistorik, attester, avbrott i spårningen och rutter.",
    no:
      "Én signert ZIP-fil med et kjøretøys år: kjørebok, kilometerstander, endringshistorikk, attesteringer, avbrudd i sporingen og ruter.",
  },
  AuditYear: { en: "Year", sv: "År", no: "År" },
  AuditPrivacyHint: {
    en: "Private routes and addresses stay out, unless you are their driver.",
    sv: "Privata rutter och adresser kommer bara med om du är deras förare.",
    no: "Private ruter og adresser blir bare med hvis du er sjåføren.",
  },
  DownloadAuditPack: { en: "Download", sv: "Ladda ner", no: "Last ned" },
  YearNotBegun: {
    en: "That year has not begun.",
    sv: "Det året har inte börjat.",
    no: "Det året har ikke begynt.",
  },
  AuditSignature: { en: "Signature", sv: "Signatur", no: "Signatur" },
  AuditSignatureAdvice: {
    en: "An auditor can check offline that no file has been changed since the pack was made.",
    sv: "En revisor kan kontrollera utan uppkoppling att ingen fil har ändrats sedan paketet skapades.",
    no: "En revisor kan kontrollere uten nett at ingen fil er endret etter at pakken ble laget.",
  },
  AuditKeyIs: {
    en: "Packs from here are signed with the Ed25519 key that has this fingerprint.",
    sv: "Paket härifrån signeras med Ed25519-nyckeln som har detta fingeravtryck.",
    no: "Pakker herfra signeres med Ed25519-nøkkelen som har dette fingeravtrykket.",
  },
  AuditTimesAreIn: {
    en: "Times are in {{zone}}, and in routes.csv in UTC.",
    sv: "Tider anges i {{zone}}, och i routes.csv i UTC.",
    no: "Tider er i {{zone}}, og i routes.csv i UTC.",
  },
  AuditHiddenTrips: {
    en: {
      one:
        "One trip has no addresses, route or changes here, since {{name}}, who made the pack, may not see them. Its driver can make a pack that has them.",
      other:
        "{{count}} trips have no addresses, routes or changes here, since {{name}}, who made the pack, may not see them. Their driver can make a pack that has them.",
    },
    sv: {
      one:
        "En resa saknar adresser, rutt och ändringar här, eftersom {{name}}, som skapade paketet, inte får se dem. Föraren kan skapa ett paket där de finns med.",
      other:
        "{{count}} resor saknar adresser, rutter och ändringar här, eftersom {{name}}, som skapade paketet, inte får se dem. Föraren kan skapa ett paket där de finns med.",
    },
    no: {
      one:
        "Én tur mangler adresser, rute og endringer her, fordi {{name}}, som laget pakken, ikke kan se dem. Sjåføren kan lage en pakke der de er med.",
      other:
        "{{count}} turer mangler adresser, ruter og endringer her, fordi {{name}}, som laget pakken, ikke kan se dem. Sjåføren kan lage en pakke der de er med.",
    },
  },
  AuditHowToVerify: {
    en:
      "manifest.json has the SHA-256 of every other file, and manifest.sig is its Ed25519 signature. The key's fingerprint is {{fingerprint}}; ask the operator to confirm it. Check the pack with: milsten admin verify FILE --key FINGERPRINT (from the source: deno task admin verify …)",
    sv:
      "manifest.json har SHA-256 för alla andra filer, och manifest.sig är dess Ed25519-signatur. Nyckelns fingeravtryck är {{fingerprint}}; be operatören bekräfta det. Kontrollera paketet med: milsten admin verify FIL --key FINGERAVTRYCK (från källkoden: deno task admin verify …)",
    no:
      "manifest.json har SHA-256 for alle de andre filene, og manifest.sig er Ed25519-signaturen. Nøkkelens fingeravtrykk er {{fingerprint}}; be operatøren bekrefte det. Kontroller pakken med: milsten admin verify FIL --key FINGERAVTRYKK (fra kildekoden: deno task admin verify …)",
  },
  TypedAt: { en: "Entered", sv: "Inmatad", no: "Registrert" },
  ChangeHistory: { en: "Change history", sv: "Ändringshistorik", no: "Endringshistorikk" },
  RemovedTripOf: {
    en: "Removed a trip of {{distance}} that was added by hand",
    sv: "Tog bort en resa på {{distance}} som lagts till för hand",
    no: "Fjernet en tur på {{distance}} som var lagt til manuelt",
  },
  Attestations: { en: "Attestations", sv: "Attester", no: "Attesteringer" },
  AttestedTrips: { en: "Attested trips", sv: "Attesterade resor", no: "Attesterte turer" },
  TrackerOutages: { en: "Tracker outages", sv: "Avbrott i spårningen", no: "Avbrudd i sporingen" },
  OutageLength: { en: "Length", sv: "Längd", no: "Varighet" },
  OutageSilent: { en: "No records", sv: "Inga data", no: "Ingen data" },
  OutageCutOff: {
    en: "Fell silent while driving",
    sv: "Tystnade under körning",
    no: "Ble stille under kjøring",
  },
  OutageUnplugged: { en: "Unplugged", sv: "Urkopplad", no: "Frakoblet" },
  OutageGap: { en: "Moved with no trip", sv: "Flyttad utan resa", no: "Flyttet uten tur" },
  OutageWithoutGps: {
    en: "A trip partly without GPS",
    sv: "Resa delvis utan GPS",
    no: "Tur delvis uten GPS",
  },
  TooManyExports: {
    en: "Several large files are being made just now. Try again in a minute.",
    sv: "Flera stora filer skapas just nu. Försök igen om en minut.",
    no: "Flere store filer lages akkurat nå. Prøv igjen om et minutt.",
  },
  ReportWarnings: {
    en: "Warnings about the report",
    sv: "Varningar om rapporten",
    no: "Advarsler om rapporten",
  },
  ReportAmount: { en: "Amount", sv: "Belopp", no: "Beløp" },
  PerHundredMiles: { en: "Per 100 miles", sv: "Per 100 miles", no: "Per 100 miles" },
} satisfies Record<string, Message>;
