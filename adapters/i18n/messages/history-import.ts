import type { Message } from "../languages.ts";

export const HISTORY_IMPORT = {
  ImportHistory: { en: "Import", sv: "Importera", no: "Importer" },
  ImportHistoryHeading: { en: "Import history", sv: "Importera historik", no: "Importer historikk" },
  ImportHistoryAdvice: {
    en:
      "Positions from another system or a logger become trips in the log. What the unit already has is not added again, and no alarms are raised.",
    sv:
      "Positioner från ett annat system eller en logger blir resor i körjournalen. Det som enheten redan har läggs inte till igen, och inga larm utlöses.",
    no:
      "Posisjoner fra et annet system eller en logger blir turer i kjøreboken. Det enheten allerede har, legges ikke til på nytt, og ingen alarmer utløses.",
  },
  ChooseUnitToImportTo: { en: "Choose a unit", sv: "Välj en enhet", no: "Velg en enhet" },
  TrackFile: { en: "File", sv: "Fil", no: "Fil" },
  TrackFileHint: {
    en: "GPX, CSV or NMEA, at most {{max}} MB.",
    sv: "GPX, CSV eller NMEA, högst {{max}} MB.",
    no: "GPX, CSV eller NMEA, høyst {{max}} MB.",
  },
  TrackFormats: { en: "Formats", sv: "Format", no: "Formater" },
  TrackFormatsAdvice: {
    en: "The content tells the format. In a CSV, a time with no offset is read in the zone {{timeZone}}.",
    sv: "Innehållet avgör formatet. I en CSV läses en tid utan tidszon i zonen {{timeZone}}.",
    no: "Innholdet avgjør formatet. I en CSV leses et klokkeslett uten tidssone i sonen {{timeZone}}.",
  },
  GpxFormatAdvice: {
    en: "1.0 or 1.1, with a time on every point.",
    sv: "1.0 eller 1.1, med en tid på varje punkt.",
    no: "1.0 eller 1.1, med tid på hvert punkt.",
  },
  NmeaFormatAdvice: {
    en: "0183 with RMC sentences, and GGA if there are any.",
    sv: "0183 med RMC-meningar, och GGA om sådana finns.",
    no: "0183 med RMC-setninger, og GGA hvis de finnes.",
  },
  CsvFormatAdvice: {
    en:
      "with columns for time, latitude and longitude. It may also have speed, heading, ignition and odometer, and other columns are ignored.",
    sv:
      "med kolumner för tid, latitud och longitud. Den får också ha hastighet, riktning, tändning och mätarställning, och andra kolumner hoppas över.",
    no:
      "med kolonner for tid, breddegrad og lengdegrad. Den kan også ha hastighet, retning, tenning og kilometerstand, og andre kolonner hoppes over.",
  },
  ImportWaiting: { en: "Waiting for its turn", sv: "Väntar i kö", no: "Venter i kø" },
  ImportReading: { en: "Reading the file", sv: "Läser filen", no: "Leser filen" },
  ImportSaving: { en: "Saving positions", sv: "Sparar positioner", no: "Lagrer posisjoner" },
  ImportMeasuring: { en: "Working out trips", sv: "Räknar fram resor", no: "Beregner turer" },
  ImportGoesOn: {
    en: "The import goes on if you leave the page.",
    sv: "Importen fortsätter om du lämnar sidan.",
    no: "Importen fortsetter hvis du forlater siden.",
  },
  HistoryImported: {
    en: "The file has been imported.",
    sv: "Filen har importerats.",
    no: "Filen er importert.",
  },
  NothingNewInFile: {
    en: "The file holds nothing new for this unit.",
    sv: "Filen innehåller inget nytt för den här enheten.",
    no: "Filen inneholder ikke noe nytt for denne enheten.",
  },
  NothingWasImported: {
    en: "Nothing was imported.",
    sv: "Inget importerades.",
    no: "Ingenting ble importert.",
  },
  PositionsAdded: { en: "Positions added", sv: "Tillagda positioner", no: "Posisjoner lagt til" },
  TripsAdded: { en: "Trips added", sv: "Tillagda resor", no: "Turer lagt til" },
  DaysInFile: { en: "Days in the file", sv: "Dagar i filen", no: "Dager i filen" },
  LeftOutAlreadyRecorded: {
    en: "Left out: already recorded",
    sv: "Utelämnade: fanns redan",
    no: "Utelatt: fantes allerede",
  },
  LeftOutDuringTrackedTrips: {
    en: "Left out: during the tracker's own trips",
    sv: "Utelämnade: under spårarens egna resor",
    no: "Utelatt: under sporerens egne turer",
  },
  LeftOutOutOfTime: {
    en: "Left out: before 2010 or in the future",
    sv: "Utelämnade: före 2010 eller i framtiden",
    no: "Utelatt: før 2010 eller i fremtiden",
  },
  LeftOutWithoutPosition: {
    en: "Rows without a position",
    sv: "Rader utan position",
    no: "Rader uten posisjon",
  },
  LeftOutDamaged: {
    en: "Left out: damaged sentences",
    sv: "Utelämnade: skadade meningar",
    no: "Utelatt: skadede setninger",
  },
  ShowImportedTrips: { en: "Show in the trip log", sv: "Visa i körjournalen", no: "Vis i kjøreboken" },
  FileTooLarge: {
    en: "The file is larger than the limit of {{max}} MB. Split it.",
    sv: "Filen är större än gränsen på {{max}} MB. Dela upp den.",
    no: "Filen er større enn grensen på {{max}} MB. Del den opp.",
  },
  NoUnitToImportTo: {
    en: "Choose the unit to import to.",
    sv: "Välj enheten att importera till.",
    no: "Velg enheten det skal importeres til.",
  },
  NoFileGiven: {
    en: "Choose a file that is not empty.",
    sv: "Välj en fil som inte är tom.",
    no: "Velg en fil som ikke er tom.",
  },
  UnknownTrackFormat: {
    en:
      "The file is not GPX, NMEA, or CSV with the headings time, lat and lon in its first 100 lines. Unpack an archive first, and save a workbook as CSV.",
    sv:
      "Filen är inte GPX, NMEA eller CSV med rubrikerna time, lat och lon på de 100 första raderna. Packa upp ett arkiv först, och spara en arbetsbok som CSV.",
    no:
      "Filen er ikke GPX, NMEA eller CSV med overskriftene time, lat og lon på de 100 første linjene. Pakk ut et arkiv først, og lagre en arbeidsbok som CSV.",
  },
  NoTrackHeadings: {
    en: "The headings on line {{line}} have no column “{{name}}”. The file needs time, lat and lon.",
    sv: "Rubrikerna på rad {{line}} saknar kolumnen ”{{name}}”. Filen behöver time, lat och lon.",
    no: "Overskriftene på linje {{line}} mangler kolonnen «{{name}}». Filen trenger time, lat og lon.",
  },
  NoPositionsInFile: {
    en: "The file holds no positions.",
    sv: "Filen innehåller inga positioner.",
    no: "Filen inneholder ingen posisjoner.",
  },
  TooManyPositionsInFile: {
    en: "The file has more than {{millions}} million positions. Split it.",
    sv: "Filen har fler än {{millions}} miljoner positioner. Dela upp den.",
    no: "Filen har mer enn {{millions}} millioner posisjoner. Del den opp.",
  },
  NoTimeOnLine: {
    en: "The position on line {{line}} has no time.",
    sv: "Positionen på rad {{line}} saknar tid.",
    no: "Posisjonen på linje {{line}} mangler tid.",
  },
  UnreadableTimeOnLine: {
    en: "“{{value}}” on line {{line}} is not a date and time. Write it like 2026-03-10 08:15:00.",
    sv: "”{{value}}” på rad {{line}} är inte datum och tid. Skriv det som 2026-03-10 08:15:00.",
    no: "«{{value}}» på linje {{line}} er ikke dato og klokkeslett. Skriv det som 2026-03-10 08:15:00.",
  },
  NoTimeOfDayOnLine: {
    en: "“{{value}}” on line {{line}} is a date with no time of day.",
    sv: "”{{value}}” på rad {{line}} är ett datum utan klockslag.",
    no: "«{{value}}» på linje {{line}} er en dato uten klokkeslett.",
  },
  AmbiguousDayOnLine: {
    en:
      "The date “{{value}}” on line {{line}} is ambiguous: nothing in the file tells which part is the day. Write dates as YYYY-MM-DD.",
    sv:
      "Datumet ”{{value}}” på rad {{line}} är tvetydigt: inget i filen visar vilken del som är dagen. Skriv datum som ÅÅÅÅ-MM-DD.",
    no:
      "Datoen «{{value}}» på linje {{line}} er tvetydig: ingenting i filen viser hvilken del som er dagen. Skriv datoer som ÅÅÅÅ-MM-DD.",
  },
  RepeatedHourOnLine: {
    en:
      "The time {{value}} on line {{line}} is ambiguous: it came twice when summer time ended. Give the times an offset, such as +02:00.",
    sv:
      "Tiden {{value}} på rad {{line}} är tvetydig: den inföll två gånger när sommartiden tog slut. Ange tidszon, till exempel +02:00.",
    no:
      "Tiden {{value}} på linje {{line}} er tvetydig: den kom to ganger da sommertiden sluttet. Oppgi tidssone, for eksempel +02:00.",
  },
  SkippedHourOnLine: {
    en:
      "The time {{value}} on line {{line}} was skipped when summer time began. If the times are UTC, write UTC in their heading.",
    sv:
      "Tiden {{value}} på rad {{line}} hoppades över när sommartiden började. Om tiderna är i UTC, skriv UTC i deras rubrik.",
    no:
      "Tiden {{value}} på linje {{line}} ble hoppet over da sommertiden begynte. Hvis tidene er i UTC, skriv UTC i overskriften.",
  },
  UnreadableValueOnLine: {
    en: "“{{value}}” on line {{line}} is no value for its column. Correct it or leave it empty.",
    sv: "”{{value}}” på rad {{line}} är inget giltigt värde i den kolumnen. Rätta det eller lämna det tomt.",
    no:
      "«{{value}}» på linje {{line}} er ikke en gyldig verdi i den kolonnen. Rett den eller la den stå tom.",
  },
  AmbiguousNumberOnLine: {
    en:
      "“{{value}}” on line {{line}} is ambiguous: it can mean thousands or decimals. Write it without a thousands separator.",
    sv:
      "”{{value}}” på rad {{line}} är tvetydigt: det kan betyda tusental eller decimaler. Skriv det utan tusentalsavgränsare.",
    no:
      "«{{value}}» på linje {{line}} er tvetydig: det kan bety tusener eller desimaler. Skriv det uten tusenskille.",
  },
  NotDegreesOnLine: {
    en: "“{{value}}” on line {{line}} is not a latitude or longitude in degrees, such as 59.3293.",
    sv: "”{{value}}” på rad {{line}} är inte en latitud eller longitud i grader, som 59,3293.",
    no: "«{{value}}» på linje {{line}} er ikke en breddegrad eller lengdegrad i grader, som 59,3293.",
  },
  TooManyCellsOnLine: {
    en:
      "There are more cells than headings on line {{line}}. A value that holds the separator, such as a decimal comma, needs quotation marks.",
    sv:
      "Det finns fler celler än rubriker på rad {{line}}. Ett värde som innehåller avgränsaren, till exempel ett decimalkomma, behöver citattecken.",
    no:
      "Det er flere celler enn overskrifter på linje {{line}}. En verdi som inneholder skilletegnet, for eksempel et desimalkomma, trenger anførselstegn.",
  },
  SeveralVehiclesInFile: {
    en:
      "The file holds several vehicles at the same time; another begins on line {{line}}. Make one file for each.",
    sv: "Filen innehåller flera fordon samtidigt; ett annat börjar på rad {{line}}. Gör en fil för varje.",
    no:
      "Filen inneholder flere kjøretøy samtidig; et annet begynner på linje {{line}}. Lag én fil for hvert.",
  },
  GpxPointWithoutTime: {
    en: "The GPX point on line {{line}} has no time. A planned route has none, so export the recorded track.",
    sv:
      "GPX-punkten på rad {{line}} saknar tid. En planerad rutt har inga tider, så exportera det inspelade spåret.",
    no:
      "GPX-punktet på linje {{line}} mangler tid. En planlagt rute har ingen tider, så eksporter det registrerte sporet.",
  },
  GpxCutOff: {
    en: "The GPX file is cut off or damaged on line {{line}}. Export it again.",
    sv: "GPX-filen är avbruten eller skadad på rad {{line}}. Exportera den igen.",
    no: "GPX-filen er avbrutt eller skadet på linje {{line}}. Eksporter den på nytt.",
  },
  NmeaWithoutDate: {
    en:
      "The position on line {{line}} has no date, since the file has no RMC or ZDA sentence that gives one.",
    sv:
      "Positionen på rad {{line}} saknar datum, eftersom filen inte har någon RMC- eller ZDA-mening som anger det.",
    no:
      "Posisjonen på linje {{line}} mangler dato, fordi filen ikke har noen RMC- eller ZDA-setning som oppgir den.",
  },
  NmeaDamaged: {
    en:
      "The file has no sound position. The sentence on line {{line}} is the first that is cut off or has a wrong checksum.",
    sv:
      "Filen har ingen hel position. Meningen på rad {{line}} är den första som är avbruten eller har fel kontrollsumma.",
    no:
      "Filen har ingen hel posisjon. Setningen på linje {{line}} er den første som er avbrutt eller har feil kontrollsum.",
  },
  NoPositionsInTime: {
    en: "Every position in the file ({{positions}}) is dated before 2010 or more than a day ahead.",
    sv: "Varje position i filen ({{positions}}) är daterad före 2010 eller mer än ett dygn framåt.",
    no: "Hver posisjon i filen ({{positions}}) er datert før 2010 eller mer enn et døgn frem i tid.",
  },
  ImportsBusy: {
    en: "Too many files are waiting to be imported. Try again in a minute.",
    sv: "För många filer väntar på att importeras. Försök igen om en minut.",
    no: "For mange filer venter på å bli importert. Prøv igjen om et minutt.",
  },
  ImportInterrupted: {
    en: "The import was interrupted. Import the file again; nothing is added twice.",
    sv: "Importen avbröts. Importera filen igen; inget läggs till två gånger.",
    no: "Importen ble avbrutt. Importer filen på nytt; ingenting legges til to ganger.",
  },
  ImportNotFound: {
    en:
      "This import is no longer known, as after a restart. If trips are missing, import the file again; nothing is added twice.",
    sv:
      "Den här importen är inte längre känd, till exempel efter en omstart. Om resor saknas, importera filen igen; inget läggs till två gånger.",
    no:
      "Denne importen er ikke lenger kjent, for eksempel etter en omstart. Hvis turer mangler, importer filen på nytt; ingenting legges til to ganger.",
  },
  RouteHidden: {
    en: "You may not see where this trip went.",
    sv: "Du får inte se vart den här resan gick.",
    no: "Du har ikke tilgang til å se hvor denne turen gikk.",
  },
} satisfies Record<string, Message>;
