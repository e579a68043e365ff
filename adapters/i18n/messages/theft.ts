import type { Message } from "../languages.ts";

export const THEFT = {
  Theft: { en: "Theft", sv: "Stöld", no: "Tyveri" },
  TheftMode: { en: "Theft mode", sv: "Stöldläge", no: "Tyverimodus" },
  TheftModeAdvice: {
    en:
      "The tracker reports at least every 5 minutes when moving and every 30 when still, and the unit's receivers are alarmed until someone acknowledges.",
    sv:
      "Spåraren rapporterar minst var femte minut i rörelse och annars varje halvtimme. Enhetens larmmottagare larmas tills någon kvitterar.",
    no:
      "Sporeren rapporterer minst hvert femte minutt i bevegelse og ellers hver halvtime. Enhetens alarmmottakere varsles til noen kvitterer.",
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
    sv: "Gäller det stöld av {{name}}?",
    no: "Er {{name}} stjålet?",
  },
  EndTheftMode: { en: "Turn off theft mode", sv: "Stäng av stöldläge", no: "Slå av tyverimodus" },
  EndTheftAdvice: {
    en: "The tracker gets its old reporting back, and the police's links stop working.",
    sv: "Spåraren rapporterar som förut, och polisens länkar slutar fungera.",
    no: "Sporeren rapporterer som før, og politiets lenker slutter å virke.",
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
    no: "Gjenopprett rapporteringen",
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
    en: "The line shows every position since the theft, also with the ignition off.",
    sv: "Linjen visar alla positioner sedan stölden, även med tändningen av.",
    no: "Linjen viser alle posisjoner siden tyveriet, også med tenningen av.",
  },
  TheftCoordinates: { en: "Coordinates", sv: "Koordinater", no: "Koordinater" },
  TheftSpeed: { en: "Speed", sv: "Hastighet", no: "Fart" },
  LiftPrivacy: { en: "Lift privacy", sv: "Häv sekretessen", no: "Opphev skjermingen" },
  RenewLiftedPrivacy: {
    en: "Keep privacy lifted for longer",
    sv: "Håll sekretessen hävd längre",
    no: "Hold skjermingen opphevet lenger",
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
    no: "Skjermingen er opphevet til {{time}}. Enheten vises fra neste rapport.",
  },
  SpecifyTheftReason: {
    en: "Say why privacy must be lifted.",
    sv: "Ange varför sekretessen måste hävas.",
    no: "Oppgi hvorfor skjermingen må oppheves.",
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
      "{{unit}} er i tyverimodus, og {{name}} har opphevet skjermingen i {{hours}} timer. Posisjonene fra nå av er synlige for alle som ser enheten. Tidligere posisjoner forblir private. Grunnen som ble oppgitt, var:",
  },
  TheftLog: { en: "What has been done", sv: "Händelser", no: "Hendelser" },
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
    no: "{{name}} opphevet skjermingen",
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
      "Report the theft to the police yourself, and send them a link. It shows the report and the live position to whoever has it.",
    sv:
      "Polisanmäl stölden själv och skicka en länk. Den visar rapporten och positionen i realtid för den som har den.",
    no:
      "Anmeld tyveriet selv, og send politiet en lenke. Den viser rapporten og posisjonen i sanntid for alle som har den.",
  },
  PoliceLinkShownOnce: {
    en: "Send or copy the link now. It is not shown again.",
    sv: "Skicka eller kopiera länken nu. Den visas inte igen.",
    no: "Send eller kopier lenken nå. Den vises ikke igjen.",
  },
  PoliceLinkUntil: { en: "until {{time}}", sv: "till {{time}}", no: "til {{time}}" },
  PoliceLinkFor: { en: "Note (optional)", sv: "Anteckning (valfri)", no: "Notat (valgfritt)" },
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
  StolenUnit: { en: "Stolen: {{name}}", sv: "Stöld: {{name}}", no: "Stjålet: {{name}}" },
  TheftReport: { en: "Theft report", sv: "Stöldrapport", no: "Tyverirapport" },
  TheftReportAsPdf: { en: "Report as PDF", sv: "Rapport som PDF", no: "Rapport som PDF" },
  FillInTheftReport: { en: "Fill in the report", sv: "Fyll i rapporten", no: "Fyll ut rapporten" },
  NewTheftReportBegins: {
    en: "A new report replaces the last theft's. Save that as a PDF first if you need it.",
    sv: "En ny rapport ersätter den om förra stölden. Spara den som PDF först om du behöver den.",
    no: "En ny rapport erstatter den om forrige tyveri. Lagre den som PDF først hvis du trenger den.",
  },
  LastTheftReport: {
    en: "Show the last report",
    sv: "Visa den förra rapporten",
    no: "Vis forrige rapport",
  },
  TheTheft: { en: "The theft", sv: "Stölden", no: "Tyveriet" },
  StolenAt: { en: "When it was stolen", sv: "Tid för stölden", no: "Tidspunkt for tyveriet" },
  StolenFrom: { en: "Stolen from", sv: "Plats för stölden", no: "Sted for tyveriet" },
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
    sv: "Tider anges i {{zone}}.",
    no: "Tider er oppgitt i {{zone}}.",
  },
  ForThePolice: { en: "For the police", sv: "Till polisen", no: "Til politiet" },
  PoliceAreNotTold: {
    en: "The police are not told: call them yourself.",
    sv: "Polisen får inget besked: ring dem själv.",
    no: "Politiet blir ikke varslet: ring dem selv.",
  },
  PoliceMailBody: {
    en: "{{name}} has been stolen. This link shows the theft report and the live position, with no login:",
    sv:
      "Det gäller stölden av {{name}}. Länken visar stöldrapporten och positionen i realtid, utan inloggning:",
    no: "{{name}} er stjålet. Lenken viser tyverirapporten og posisjonen i sanntid, uten innlogging:",
  },
  SendLinkByMail: { en: "Send it by e-mail", sv: "Skicka med e-post", no: "Send på e-post" },
  EndTheftEndsReveal: {
    en: "Private trips are private again.",
    sv: "Privatresor blir privata igen.",
    no: "Private turer blir private igjen.",
  },
  AlsoStopGuarding: { en: "Also stop guarding", sv: "Sluta också bevaka", no: "Fjern også vaktsonen" },
} satisfies Record<string, Message>;
