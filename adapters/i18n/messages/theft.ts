import type { Message } from "../languages.ts";

export const THEFT = {
  Theft: { en: "Theft", sv: "Stöld", no: "Tyveri" },
  TheftMode: { en: "Theft mode", sv: "Stöldläge", no: "Tyverimodus" },
  TheftModeAdvice: {
    en:
      "The tracker reports at least every 5 minutes when moving and every 30 when still, and the unit's receivers are alarmed until someone acknowledges.",
    sv:
      "Spåraren rapporterar minst var 5:e minut i rörelse och var 30:e när den står still, och enhetens mottagare larmas tills någon kvitterar.",
    no:
      "Sporeren rapporterer minst hvert 5. minutt i bevegelse og hvert 30. når den står stille, og enhetens mottakere varsles til noen kvitterer.",
  },
  TheftModeIsOff: { en: "Theft mode is off.", sv: "Stöldläget är av.", no: "Tyverimodus er av." },
  TheftModeSince: {
    en: "Theft mode has been on since {{time}}.",
    sv: "Stöldläget har varit på sedan {{time}}.",
    no: "Tyverimodus har vært på siden {{time}}.",
  },
  TheftAlarmRepeats: {
    en: "The alarm repeats until it is acknowledged.",
    sv: "Larmet upprepas tills det kvitteras.",
    no: "Alarmen gjentas til den blir kvittert.",
  },
  StartTheftMode: { en: "Turn on theft mode", sv: "Slå på stöldläge", no: "Slå på tyverimodus" },
  StartTheftQuestion: {
    en: "Has {{name}} been stolen?",
    sv: "Har {{name}} blivit stulen?",
    no: "Har {{name}} blitt stjålet?",
  },
  EndTheftMode: { en: "Turn off theft mode", sv: "Stäng av stöldläge", no: "Slå av tyverimodus" },
  EndTheftAdvice: {
    en:
      "The tracker gets its old reporting back, the police's links stop working, and private trips are private again.",
    sv:
      "Spåraren får tillbaka sin gamla rapportering, polisens länkar slutar fungera och privata resor blir privata igen.",
    no:
      "Sporeren får tilbake sin gamle rapportering, politiets lenker slutter å virke, og private turer blir private igjen.",
  },
  TrackerKeepsItsPace: {
    en: "This tracker's reporting cannot be changed from here, so it goes on as it is set up.",
    sv: "Den här spårarens rapportering går inte att ändra härifrån, så den fortsätter som den är inställd.",
    no: "Rapporteringen til denne sporeren kan ikke endres herfra, så den fortsetter slik den er satt opp.",
  },
  FasterReporting: { en: "Faster reporting", sv: "Tätare rapportering", no: "Hyppigere rapportering" },
  ReportingRestored: { en: "Reporting as before", sv: "Rapportering som förut", no: "Rapportering som før" },
  RestoreReporting: {
    en: "Restore its reporting",
    sv: "Återställ rapporteringen",
    no: "Tilbakestill rapporteringen",
  },
  UnitInTheftMode: {
    en: "Its reporting cannot be changed while it is in theft mode.",
    sv: "Rapporteringen kan inte ändras medan enheten är i stöldläge.",
    no: "Rapporteringen kan ikke endres mens enheten er i tyverimodus.",
  },
  NotInTheftMode: {
    en: "Turn on theft mode first.",
    sv: "Slå på stöldläget först.",
    no: "Slå på tyverimodus først.",
  },
  LastKnownPosition: { en: "Last known position", sv: "Senast kända position", no: "Siste kjente posisjon" },
  TheftTrailAdvice: {
    en:
      "The line shows every position since theft mode began, also with the ignition off. Enter when it was stolen to see from then.",
    sv:
      "Linjen visar alla positioner sedan stöldläget började, även med tändningen av. Ange när stölden skedde för att se från den tiden.",
    no:
      "Linjen viser alle posisjoner siden tyverimodus startet, også med tenningen av. Oppgi når tyveriet skjedde for å se fra da av.",
  },
  TheftCoordinates: { en: "Coordinates", sv: "Koordinater", no: "Koordinater" },
  TheftSpeed: { en: "Speed", sv: "Hastighet", no: "Fart" },
  LiftPrivacy: { en: "Lift privacy", sv: "Häv sekretessen", no: "Opphev personvernet" },
  RenewLiftedPrivacy: {
    en: "Keep privacy lifted for longer",
    sv: "Förläng den hävda sekretessen",
    no: "Forleng det opphevede personvernet",
  },
  LiftPrivacyAdvice: {
    en:
      "Everyone who sees the unit will see its positions from now, for {{hours}} hours. Earlier ones stay private. It is logged, and the driver is told your reason.",
    sv:
      "Alla som ser enheten får se dess positioner från och med nu, i {{hours}} timmar. Tidigare positioner förblir privata. Det loggas, och föraren får veta ditt skäl.",
    no:
      "Alle som ser enheten, får se posisjonene fra nå av, i {{hours}} timer. Tidligere posisjoner forblir private. Det logges, og sjåføren får vite grunnen din.",
  },
  PrivacyLiftedUntil: {
    en: "Privacy is lifted until {{time}}. The unit shows from its next report.",
    sv: "Sekretessen är hävd till {{time}}. Enheten syns från sin nästa rapport.",
    no: "Personvernet er opphevet til {{time}}. Enheten vises fra neste rapport.",
  },
  SpecifyTheftReason: {
    en: "Say why privacy must be lifted.",
    sv: "Ange varför sekretessen måste hävas.",
    no: "Oppgi hvorfor personvernet må oppheves.",
  },
  PrivacyLiftedSubject: {
    en: "Others can now see where {{unit}} is",
    sv: "Andra kan nu se var {{unit}} är",
    no: "Andre kan nå se hvor {{unit}} er",
  },
  PrivacyLiftedBody: {
    en:
      "{{unit}} is in theft mode, and {{name}} has lifted its privacy for {{hours}} hours. Its positions from now can be seen by everyone who sees the unit. Earlier ones stay private. The reason given was:",
    sv:
      "{{unit}} är i stöldläge, och {{name}} har hävt sekretessen i {{hours}} timmar. Positionerna från och med nu syns för alla som ser enheten. Tidigare positioner förblir privata. Skälet som angavs var:",
    no:
      "{{unit}} er i tyverimodus, og {{name}} har opphevet personvernet i {{hours}} timer. Posisjonene fra nå av er synlige for alle som ser enheten. Tidligere posisjoner forblir private. Grunnen som ble oppgitt, var:",
  },
  TheftLog: { en: "What has been done", sv: "Vad som har gjorts", no: "Hva som er gjort" },
  DeedTheftStarted: {
    en: "{{name}} turned on theft mode",
    sv: "{{name}} slog på stöldläget",
    no: "{{name}} slo på tyverimodus",
  },
  DeedTheftByZone: {
    en: "Theft mode started as it left a zone",
    sv: "Stöldläget startade när enheten lämnade en zon",
    no: "Tyverimodus startet da enheten forlot en sone",
  },
  DeedTheftEnded: {
    en: "{{name}} turned off theft mode",
    sv: "{{name}} stängde av stöldläget",
    no: "{{name}} slo av tyverimodus",
  },
  DeedPrivacyLifted: {
    en: "{{name}} lifted privacy",
    sv: "{{name}} hävde sekretessen",
    no: "{{name}} opphevet personvernet",
  },
  DeedLinkMade: { en: "{{name}} made a link", sv: "{{name}} skapade en länk", no: "{{name}} laget en lenke" },
  DeedLinkRevoked: {
    en: "{{name}} revoked a link",
    sv: "{{name}} återkallade en länk",
    no: "{{name}} trakk tilbake en lenke",
  },
  PoliceLink: { en: "Link for the police", sv: "Länk till polisen", no: "Lenke til politiet" },
  PoliceLinkAdvice: {
    en:
      "Anyone who has the link sees the theft report and the unit's live position, as you do, with no login.",
    sv: "Den som har länken ser stöldrapporten och enhetens position i realtid, som du gör, utan inloggning.",
    no:
      "Den som har lenken, ser tyverirapporten og enhetens posisjon i sanntid, slik du gjør, uten innlogging.",
  },
  PoliceLinkShownOnce: {
    en: "Copy the link now. It is not shown again.",
    sv: "Kopiera länken nu. Den visas inte igen.",
    no: "Kopier lenken nå. Den vises ikke igjen.",
  },
  PoliceLinkUntil: { en: "until {{time}}", sv: "till {{time}}", no: "til {{time}}" },
  PoliceLinkFor: { en: "Whom it is for", sv: "Vem den är till", no: "Hvem den er til" },
  PoliceLinkDays: { en: "Valid for (days)", sv: "Gäller i (dagar)", no: "Gjelder i (dager)" },
  MakePoliceLink: { en: "Make a link", sv: "Skapa en länk", no: "Lag en lenke" },
  RevokePoliceLink: { en: "Revoke", sv: "Återkalla", no: "Trekk tilbake" },
  PoliceLinkDead: {
    en: "This link has expired or been revoked. Ask the owner for a new one.",
    sv: "Länken har gått ut eller återkallats. Be ägaren om en ny.",
    no: "Lenken er utløpt eller trukket tilbake. Be eieren om en ny.",
  },
  PolicePageAdvice: {
    en: "This page updates by itself. Times are in {{zone}}.",
    sv: "Sidan uppdateras av sig själv. Tider anges i {{zone}}.",
    no: "Siden oppdateres av seg selv. Tider er oppgitt i {{zone}}.",
  },
  StolenUnit: { en: "Stolen: {{name}}", sv: "Stulen: {{name}}", no: "Stjålet: {{name}}" },
  TheftReport: { en: "Theft report", sv: "Stöldrapport", no: "Tyverirapport" },
  TheftReportAsPdf: { en: "Report as PDF", sv: "Rapport som PDF", no: "Rapport som PDF" },
  FillInTheftReport: { en: "Fill in the report", sv: "Fyll i rapporten", no: "Fyll ut rapporten" },
  TheTheft: { en: "The theft", sv: "Stölden", no: "Tyveriet" },
  StolenAt: { en: "When it was stolen", sv: "När den stals", no: "Når den ble stjålet" },
  StolenFrom: { en: "Stolen from", sv: "Stulen från", no: "Stjålet fra" },
  PoliceStation: { en: "Police station", sv: "Polisstation", no: "Politistasjon" },
  PoliceNumber: {
    en: "Police registration number",
    sv: "Polisens diarienummer",
    no: "Politiets anmeldelsesnummer",
  },
  ClaimNumber: { en: "Insurance claim number", sv: "Skadenummer", no: "Skadenummer" },
  WhatIsStolen: { en: "What is stolen", sv: "Vad som är stulet", no: "Hva som er stjålet" },
  OtherTheftInfo: { en: "Other information", sv: "Övrig information", no: "Annen informasjon" },
  ObjectOwner: { en: "Owner", sv: "Ägare", no: "Eier" },
  ObjectDescription: { en: "Object description", sv: "Objektbeskrivning", no: "Objektbeskrivelse" },
  ObjectDescriptionAdvice: {
    en: "Fill it in before anything happens. It goes into the theft report.",
    sv: "Fyll i den innan något händer. Den följer med i stöldrapporten.",
    no: "Fyll den ut før noe skjer. Den blir med i tyverirapporten.",
  },
  ObjectType: { en: "Type", sv: "Typ", no: "Type" },
  Manufacturer: { en: "Manufacturer", sv: "Tillverkare", no: "Produsent" },
  ObjectModel: { en: "Model", sv: "Modell", no: "Modell" },
  ModelYear: { en: "Year", sv: "Årsmodell", no: "Årsmodell" },
  HullNumber: { en: "Hull number", sv: "Skrovnummer", no: "Skrognummer" },
  MotorNumber: { en: "Motor number", sv: "Motornummer", no: "Motornummer" },
  ChassisNumber: { en: "Chassis number", sv: "Chassinummer", no: "Understellsnummer" },
  DnaMarking: { en: "DNA marking", sv: "DNA-märkning", no: "DNA-merking" },
  InsuranceCompany: { en: "Insurance company", sv: "Försäkringsbolag", no: "Forsikringsselskap" },
  InsuranceNumber: { en: "Insurance number", sv: "Försäkringsnummer", no: "Polisenummer" },
  ObjectLinks: { en: "Links", sv: "Länkar", no: "Lenker" },
  ObjectLinksHint: {
    en: "Up to five web addresses, one a line.",
    sv: "Högst fem webbadresser, en per rad.",
    no: "Høyst fem nettadresser, én per linje.",
  },
  ObjectPictures: { en: "Pictures", sv: "Bilder", no: "Bilder" },
  PicturesAdvice: {
    en: "Up to {{max}}, as PNG or JPEG of at most 1 MB. A larger photograph is made smaller for you.",
    sv: "Högst {{max}}, som PNG eller JPEG på högst 1 MB. Ett större foto förminskas åt dig.",
    no: "Høyst {{max}}, som PNG eller JPEG på høyst 1 MB. Et større bilde forminskes for deg.",
  },
  NewPicture: { en: "New picture", sv: "Ny bild", no: "Nytt bilde" },
  PictureNumber: { en: "Picture {{number}}", sv: "Bild {{number}}", no: "Bilde {{number}}" },
  RemovePictureAdvice: {
    en: "It cannot be brought back.",
    sv: "Den går inte att få tillbaka.",
    no: "Det kan ikke hentes tilbake.",
  },
  PictureTooLarge: {
    en: "A picture may be at most 1 MB.",
    sv: "En bild får vara högst 1 MB.",
    no: "Et bilde kan være høyst 1 MB.",
  },
  NotAPicture: {
    en: "The file is not a whole PNG or JPEG picture.",
    sv: "Filen är inte en hel PNG- eller JPEG-bild.",
    no: "Filen er ikke et helt PNG- eller JPEG-bilde.",
  },
  PictureTooManyPixels: {
    en: "The picture has over {{max}} million pixels. Make it smaller.",
    sv: "Bilden har över {{max}} miljoner pixlar. Förminska den.",
    no: "Bildet har over {{max}} millioner piksler. Gjør det mindre.",
  },
  TooManyPictures: {
    en: "A unit can have at most {{max}} pictures.",
    sv: "En enhet kan ha högst {{max}} bilder.",
    no: "En enhet kan ha høyst {{max}} bilder.",
  },
  TheftTimesIn: {
    en: "Times are in {{zone}}.",
    sv: "Tiderna gäller {{zone}}.",
    no: "Tidene gjelder {{zone}}.",
  },
} satisfies Record<string, Message>;
