import type { Message } from "../languages.ts";

export const TRIP_EDITS = {
  Trip: { en: "Trip", sv: "Resa", no: "Tur" },
  Purpose: { en: "Purpose", sv: "Ärende", no: "Formål" },
  Visited: {
    en: "Person or company visited",
    sv: "Besökt person eller företag",
    no: "Besøkt person eller firma",
  },
  Project: { en: "Project", sv: "Projekt", no: "Prosjekt" },
  Distance: { en: "Distance", sv: "Sträcka", no: "Distanse" },
  DistanceIn: { en: "Distance, {{unit}}", sv: "Sträcka, {{unit}}", no: "Distanse, {{unit}}" },
  StartAddress: { en: "Start address", sv: "Startadress", no: "Startadresse" },
  StopAddress: { en: "Stop address", sv: "Slutadress", no: "Sluttadresse" },
  StartTime: { en: "Start", sv: "Start", no: "Start" },
  StopTime: { en: "Stop", sv: "Slut", no: "Slutt" },
  MeasuredStart: { en: "Start as measured", sv: "Uppmätt start", no: "Målt start" },
  MeasuredStop: { en: "Stop as measured", sv: "Uppmätt slut", no: "Målt slutt" },
  TypedByHand: { en: "typed by hand", sv: "angiven manuellt", no: "ført manuelt" },
  ScaledFrom: {
    en: "measured {{distance}}, fitted to the odometer",
    sv: "uppmätt {{distance}}, anpassad till mätaren",
    no: "målt {{distance}}, tilpasset kilometerstanden",
  },
  TripDetailsAdvice: {
    en:
      "A business trip needs its purpose and whom you visited. Leave an address empty to keep the one shown.",
    sv:
      "För en tjänsteresa ska du ange ärendet och vem du besökte. Lämna en adress tom för att behålla den som visas.",
    no:
      "For en yrkestur skal du oppgi formålet og hvem du besøkte. La en adresse stå tom for å beholde den som vises.",
  },
  DecidedByPerson: { en: "Chosen by a person", sv: "Valt manuellt", no: "Valgt manuelt" },
  DecidedBySwitch: { en: "Private switch", sv: "Privatknappen", no: "Privatbryteren" },
  DecidedByRule: { en: "Rule: {{name}}", sv: "Regel: {{name}}", no: "Regel: {{name}}" },
  DecidedByPersonalRule: {
    en: "The driver's own rule",
    sv: "Förarens egen regel",
    no: "Sjåførens egen regel",
  },
  DecidedByDefault: {
    en: "The unit's default, to review",
    sv: "Enhetens standardval, att granska",
    no: "Enhetens standardvalg, til gjennomgang",
  },
  AddedByHand: { en: "Added by hand", sv: "Tillagd manuellt", no: "Lagt til manuelt" },
  ImportedTrip: { en: "Imported", sv: "Importerad", no: "Importert" },
  Merged: { en: "Merged", sv: "Sammanslagen", no: "Slått sammen" },
  Unmerged: { en: "Taken apart", sv: "Sammanslagning hävd", no: "Sammenslåing opphevet" },
  WasSplit: { en: "Split", sv: "Delad", no: "Delt" },
  SplitAt: { en: "Split at {{time}}", sv: "Delad kl. {{time}}", no: "Delt kl. {{time}}" },
  UndidChange: { en: "Undid a change", sv: "Ångrade en ändring", no: "Angret en endring" },
  TripHistory: { en: "Changes", sv: "Ändringar", no: "Endringer" },
  TripHistoryAdvice: {
    en: "Every change is kept with who made it and when. What was measured stays.",
    sv: "Varje ändring sparas med vem som gjorde den och när. Det uppmätta finns kvar.",
    no: "Hver endring lagres med hvem som gjorde den og når. Det målte blir stående.",
  },
  NoChangesYet: {
    en: "Nobody has changed this trip.",
    sv: "Ingen har ändrat resan.",
    no: "Ingen har endret turen.",
  },
  OnlyYouSeeTrip: {
    en: "Only you see where this trip went.",
    sv: "Bara du ser vart resan gick.",
    no: "Bare du ser hvor turen gikk.",
  },
  OnlyDriverSeesTrip: {
    en: "Only the driver sees where this trip went, and only they can change it.",
    sv: "Bara föraren ser vart resan gick och kan ändra den.",
    no: "Bare sjåføren ser hvor turen gikk og kan endre den.",
  },
  ReplacesManual: {
    en: "The tracker's records came later, and replace a trip that was added by hand.",
    sv: "Spårarens positioner kom senare och ersätter en resa som lagts till manuellt.",
    no: "Sporerens posisjoner kom senere og erstatter en tur som ble lagt til manuelt.",
  },
  Gap: { en: "Gap", sv: "Lucka", no: "Hull" },
  GapReason: {
    en: "Why the unit moved before this trip",
    sv: "Varför enheten flyttades före resan",
    no: "Hvorfor enheten ble flyttet før turen",
  },
  GapFerry: { en: "Ferry or train", sv: "Färja eller tåg", no: "Ferje eller tog" },
  GapTowed: { en: "Towed or carried", sv: "Bärgad eller fraktad", no: "Tauet eller fraktet" },
  ChooseAll: { en: "Choose all", sv: "Välj alla", no: "Velg alle" },
  ChosenTrips: { en: "Chosen trips", sv: "Valda resor", no: "Valgte turer" },
  EditMore: { en: "Edit…", sv: "Ändra…", no: "Endre…" },
  Merge: { en: "Merge", sv: "Slå ihop", no: "Slå sammen" },
  Unmerge: { en: "Unmerge", sv: "Dela upp igen", no: "Del opp igjen" },
  OneRoute: { en: "As one route", sv: "Som en rutt", no: "Som én rute" },
  EditTrips: { en: "Edit trips", sv: "Ändra resor", no: "Endre turer" },
  EditTripsAdvice: {
    en: "What you fill in goes to all the chosen trips. The rest stays as it is, and you can undo it.",
    sv: "Det du fyller i gäller alla valda resor. Resten står kvar, och du kan ångra.",
    no: "Det du fyller ut, gjelder alle valgte turer. Resten blir stående, og du kan angre.",
  },
  KeepAsItIs: { en: "Keep as it is", sv: "Behåll som det är", no: "Behold som det er" },
  TripsChanged: {
    en: { one: "{{count}} trip changed", other: "{{count}} trips changed" },
    sv: { one: "{{count}} resa ändrad", other: "{{count}} resor ändrade" },
    no: { one: "{{count}} tur endret", other: "{{count}} turer endret" },
  },
  Undo: { en: "Undo", sv: "Ångra", no: "Angre" },
  Undone: { en: "The change is undone.", sv: "Ändringen är ångrad.", no: "Endringen er angret." },
  NothingChanged: {
    en: "There was nothing to change.",
    sv: "Det fanns inget att ändra.",
    no: "Det var ingenting å endre.",
  },
  SplitTrip: { en: "Split", sv: "Dela", no: "Del" },
  SplitTripAdvice: {
    en: "Make two trips of it at a stop, for instance when a private errand came in between.",
    sv: "Gör två resor av den vid ett stopp, till exempel när ett privat ärende kom emellan.",
    no: "Gjør den til to turer ved et stopp, for eksempel når et privat ærend kom imellom.",
  },
  SplitHere: { en: "Split here", sv: "Dela här", no: "Del her" },
  StoodAfter: {
    en: "Stood {{duration}}, after {{distance}}",
    sv: "Stod {{duration}}, efter {{distance}}",
    no: "Sto {{duration}}, etter {{distance}}",
  },
  ShorterStops: { en: "Shorter stops", sv: "Kortare stopp", no: "Kortere stopp" },
  AddTrip: { en: "Add trip", sv: "Lägg till resa", no: "Legg til tur" },
  MissedTrip: {
    en: "A trip that the tracker missed",
    sv: "En resa som spåraren missade",
    no: "En tur som sporeren ikke fikk med",
  },
  AddTripAdvice: {
    en: "It is marked as added by hand. If the tracker's records come later, they replace it.",
    sv: "Den märks som tillagd manuellt. Om spårarens positioner kommer senare ersätter de den.",
    no: "Den merkes som lagt til manuelt. Kommer sporerens posisjoner senere, erstatter de den.",
  },
  RemoveTripAdvice: {
    en: "Its distance no longer counts. The unit's odometer page keeps a note of it.",
    sv: "Sträckan räknas inte längre. En anteckning finns kvar på enhetens mätarsida.",
    no: "Distansen teller ikke lenger. Et notat blir stående på enhetens side for kilometerstand.",
  },
  ApplyRulesAdvice: {
    en:
      "Attested trips and those that a person has decided are left alone, and a private trip stays private. A holder's hidden trips are the holder's to apply rules to.",
    sv:
      "Attesterade resor och resor med manuellt vald typ lämnas orörda, och en privatresa förblir privat. På en innehavares dolda resor kan bara innehavaren tillämpa regler.",
    no:
      "Attesterte turer og turer med manuelt valgt type røres ikke, og en privat tur forblir privat. På en disponents skjulte turer kan bare disponenten bruke regler.",
  },
  RulesWouldChange: {
    en: { one: "{{count}} trip would change.", other: "{{count}} trips would change." },
    sv: { one: "{{count}} resa skulle ändras.", other: "{{count}} resor skulle ändras." },
    no: { one: "{{count}} tur ville blitt endret.", other: "{{count}} turer ville blitt endret." },
  },
  ChangeTrips: {
    en: { one: "Change {{count}} trip", other: "Change {{count}} trips" },
    sv: { one: "Ändra {{count}} resa", other: "Ändra {{count}} resor" },
    no: { one: "Endre {{count}} tur", other: "Endre {{count}} turer" },
  },
  Becomes: { en: "Becomes", sv: "Blir", no: "Blir" },
  RulesChangeNothing: {
    en: "The rules would change no trip of these days.",
    sv: "Reglerna skulle inte ändra någon resa under de här dagarna.",
    no: "Reglene ville ikke endret noen tur disse dagene.",
  },
  OneRouteSameDay: {
    en: "Only trips of the same day can be shown as one route.",
    sv: "Bara resor från samma dag kan visas som en rutt.",
    no: "Bare turer fra samme dag kan vises som én rute.",
  },
  OneRouteBusinessOnly: {
    en: "Only business trips can be shown as one route.",
    sv: "Bara tjänsteresor kan visas som en rutt.",
    no: "Bare yrkesturer kan vises som én rute.",
  },
  OnlyDriverChangesPrivate: {
    en: "Only its driver can change a private trip, or a holder's trip that is not yet business.",
    sv: "Bara föraren kan ändra en privatresa, eller en innehavares resa som ännu inte är tjänsteresa.",
    no: "Bare sjåføren kan endre en privat tur, eller en disponents tur som ennå ikke er yrkestur.",
  },
  NotYourTrip: {
    en: "That trip has another driver. Ask them or an administrator to change it.",
    sv: "Resan har en annan förare. Be föraren eller en administratör att ändra den.",
    no: "Turen har en annen sjåfør. Be sjåføren eller en administrator om å endre den.",
  },
  NothingToUndo: {
    en: "That change is not yours to undo, or it is undone already.",
    sv: "Ändringen är någon annans eller redan ångrad.",
    no: "Endringen er en annens eller allerede angret.",
  },
  TripIsOngoing: {
    en: "Wait until the trip has ended.",
    sv: "Vänta tills resan är slut.",
    no: "Vent til turen er avsluttet.",
  },
  MergeOddNumber: {
    en: "Trips are merged two at a time, so choose an even number.",
    sv: "Resor slås ihop två i taget, så välj ett jämnt antal.",
    no: "Turer slås sammen to om gangen, så velg et partall.",
  },
  MergeAlreadyMerged: {
    en: "One of the trips is merged already. Unmerge it first.",
    sv: "En av resorna är redan sammanslagen. Dela upp den först.",
    no: "En av turene er allerede slått sammen. Del den opp først.",
  },
  MergeDifferentUnits: {
    en: "Trips of different units cannot be merged.",
    sv: "Resor med olika enheter kan inte slås ihop.",
    no: "Turer med ulike enheter kan ikke slås sammen.",
  },
  MergeDifferentDates: {
    en: "Trips of different dates cannot be merged.",
    sv: "Resor från olika datum kan inte slås ihop.",
    no: "Turer fra ulike datoer kan ikke slås sammen.",
  },
  MergeNotNeighbours: {
    en: "Only trips that follow each other can be merged.",
    sv: "Bara resor som följer på varandra kan slås ihop.",
    no: "Bare turer som følger etter hverandre, kan slås sammen.",
  },
  MergeManual: {
    en: "A trip that was added by hand cannot be merged.",
    sv: "En resa som lagts till manuellt kan inte slås ihop.",
    no: "En tur som er lagt til manuelt, kan ikke slås sammen.",
  },
  MergePrivateWithBusiness: {
    en: "A private trip cannot be merged with a business trip.",
    sv: "En privatresa kan inte slås ihop med en tjänsteresa.",
    no: "En privat tur kan ikke slås sammen med en yrkestur.",
  },
  MergeDifferentDrivers: {
    en: "Trips with different drivers cannot be merged.",
    sv: "Resor med olika förare kan inte slås ihop.",
    no: "Turer med ulike sjåfører kan ikke slås sammen.",
  },
  MergeAcrossUnexplained: {
    en: "An unexplained distance lies between these trips. Resolve it first.",
    sv: "Det finns en oförklarad sträcka mellan resorna. Red ut den först.",
    no: "Det ligger en uforklart distanse mellom turene. Avklar den først.",
  },
  NotMerged: {
    en: "One of the trips is not a merged trip.",
    sv: "En av resorna är inte sammanslagen.",
    no: "En av turene er ikke slått sammen.",
  },
  UnmergeFirst: {
    en: "Unmerge the trip before you split it.",
    sv: "Häv sammanslagningen innan du delar resan.",
    no: "Opphev sammenslåingen før du deler turen.",
  },
  NoStopThen: {
    en: "The trip has no stop at that time.",
    sv: "Resan har inget stopp vid den tiden.",
    no: "Turen har ikke noe stopp på det tidspunktet.",
  },
  StopNotAfterStart: {
    en: "The stop must come after the start.",
    sv: "Slutet måste ligga efter starten.",
    no: "Slutten må være etter starten.",
  },
  TripOverADay: {
    en: "A trip that is added by hand can last 24 hours at most.",
    sv: "En resa som läggs till manuellt får vara högst 24 timmar.",
    no: "En tur som legges til manuelt, kan vare høyst 24 timer.",
  },
  TooFarForTime: {
    en: "That is too far for so short a time. Check the distance and the times.",
    sv: "Det är för långt på så kort tid. Kontrollera sträckan och tiderna.",
    no: "Det er for langt på så kort tid. Kontroller distansen og tidene.",
  },
  TripOverlaps: {
    en: "The unit already has a trip from {{from}} to {{to}}.",
    sv: "Enheten har redan en resa från {{from}} till {{to}}.",
    no: "Enheten har allerede en tur fra {{from}} til {{to}}.",
  },
  MeasuredTripStays: {
    en: "A measured trip cannot be removed.",
    sv: "En uppmätt resa kan inte tas bort.",
    no: "En målt tur kan ikke fjernes.",
  },
  TripAdded: { en: "The trip is added.", sv: "Resan är tillagd.", no: "Turen er lagt til." },
  TripIsNow: { en: "Changed to {{type}}", sv: "Ändrad till {{type}}", no: "Endret til {{type}}" },
  TripEcoScore: { en: "Eco score", sv: "Poäng för sparsam körning", no: "Poeng for økokjøring" },
} satisfies Record<string, Message>;
