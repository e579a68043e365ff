import type { Message } from "../languages.ts";

export const ODOMETER = {
  AddReading: { en: "Give a reading", sv: "Ange mätarställning", no: "Oppgi kilometerstand" },
  OdometerShouldShow: {
    en: "By the trip log the odometer shows {{distance}} now.",
    sv: "Enligt körjournalen står mätaren på {{distance}} nu.",
    no: "Ifølge kjøreboken er kilometerstanden {{distance}} nå.",
  },
  ReadAt: { en: "Read at", sv: "Avläst", no: "Avlest" },
  ReadingsKeptAdvice: {
    en: "A corrected reading stays in the list.",
    sv: "En rättad avläsning står kvar i listan.",
    no: "En rettet avlesning blir stående i listen.",
  },
  NoLongerCounts: { en: "No longer counts", sv: "Gäller inte längre", no: "Gjelder ikke lenger" },
  CorrectReading: { en: "Correct the reading", sv: "Rätta avläsningen", no: "Rett avlesningen" },
  RemoveReadingAdvice: {
    en: "The trips around it are fitted to the other readings instead.",
    sv: "Resorna kring den anpassas i stället till de andra avläsningarna.",
    no: "Turene rundt den tilpasses i stedet de andre avlesningene.",
  },
  RemovedTrips: { en: "Removed trips", sv: "Borttagna resor", no: "Fjernede turer" },
  Unexplained: { en: "Unexplained", sv: "Oförklarat", no: "Uforklart" },
  UnexplainedAdvice: {
    en: "For tax it counts as private. Add the trip that is missing, or correct the reading.",
    sv: "Skattemässigt räknas det som privat. Lägg till resan som saknas eller rätta avläsningen.",
    no: "Skattemessig regnes det som privat. Legg til turen som mangler, eller rett avlesningen.",
  },
  UnexplainedMore: {
    en: "{{unit}}: by {{at}} the odometer had risen {{distance}} more than the trips.",
    sv: "{{unit}}: fram till {{at}} hade mätaren ökat {{distance}} mer än resorna.",
    no: "{{unit}}: frem til {{at}} hadde kilometerstanden økt {{distance}} mer enn turene.",
  },
  UnexplainedLess: {
    en: "{{unit}}: by {{at}} the odometer had risen {{distance}} less than the trips.",
    sv: "{{unit}}: fram till {{at}} hade mätaren ökat {{distance}} mindre än resorna.",
    no: "{{unit}}: frem til {{at}} hadde kilometerstanden økt {{distance}} mindre enn turene.",
  },
  Resolve: { en: "Resolve", sv: "Red ut", no: "Avklar" },
  ExplainDistance: { en: "Give a reason", sv: "Ange orsak", no: "Oppgi årsak" },
  ExplainDistanceAdvice: {
    en: "The distance stays unexplained in the sums, with your reason beside it.",
    sv: "Sträckan står kvar som oförklarad i summorna, med orsaken intill.",
    no: "Distansen blir stående som uforklart i summene, med årsaken ved siden av.",
  },
  ReadingBelowEarlier: {
    en: "{{valueM, distance}} is less than the earlier reading of {{otherM, distance}} at {{at}}.",
    sv: "{{valueM, distance}} är mindre än den tidigare avläsningen {{otherM, distance}} från {{at}}.",
    no: "{{valueM, distance}} er mindre enn den tidligere avlesningen {{otherM, distance}} fra {{at}}.",
  },
  ReadingAboveLater: {
    en: "{{valueM, distance}} is more than the later reading of {{otherM, distance}} at {{at}}.",
    sv: "{{valueM, distance}} är mer än den senare avläsningen {{otherM, distance}} från {{at}}.",
    no: "{{valueM, distance}} er mer enn den senere avlesningen {{otherM, distance}} fra {{at}}.",
  },
  ReadingBelowInitial: {
    en:
      "{{valueM, distance}} is less than the {{otherM, distance}} that the unit started with. Correct that in the unit's details if it is wrong.",
    sv:
      "{{valueM, distance}} är mindre än de {{otherM, distance}} som enheten började med. Rätta det i enhetens uppgifter om det är fel.",
    no:
      "{{valueM, distance}} er mindre enn de {{otherM, distance}} som enheten startet med. Rett det i enhetens opplysninger hvis det er feil.",
  },
  ReadingBeforeAttested: {
    en:
      "The unit has attested trips up to {{at}}, so readings before then cannot change until that month is unlocked.",
    sv:
      "Enheten har attesterade resor fram till {{at}}, så avläsningar före det kan inte ändras förrän månaden låses upp.",
    no:
      "Enheten har attesterte turer frem til {{at}}, så avlesninger før det kan ikke endres før måneden låses opp.",
  },
  OdometerReadings: { en: "Readings", sv: "Avläsningar", no: "Avlesninger" },
  AddReadingAdvice: {
    en:
      "Trips between two readings are fitted to them when they differ by at most {{percent}}. A larger difference shows as unexplained.",
    sv:
      "Resor mellan två avläsningar anpassas till dem när de skiljer högst {{percent}}. En större skillnad visas som oförklarad.",
    no:
      "Turer mellom to avlesninger tilpasses dem når de avviker høyst {{percent}}. Et større avvik vises som uforklart.",
  },
  ReadingTooFarFrom: {
    en:
      "{{valueM, distance}} is too far from the reading of {{otherM, distance}} at {{at}}. Check the digits.",
    sv:
      "{{valueM, distance}} ligger för långt från avläsningen {{otherM, distance}} från {{at}}. Kontrollera siffrorna.",
    no:
      "{{valueM, distance}} ligger for langt fra avlesningen {{otherM, distance}} fra {{at}}. Kontroller sifrene.",
  },
  UnlockToTakeIn: {
    en: "Attested odometers cannot move. Unlock that month to take in what has come since.",
    sv: "Attesterade mätarställningar kan inte flyttas. Lås upp månaden för att ta in det som tillkommit.",
    no: "Attesterte kilometerstander kan ikke flyttes. Lås opp måneden for å ta inn det som har kommet til.",
  },
  SaveReading: { en: "Save the reading", sv: "Spara mätarställningen", no: "Lagre kilometerstanden" },
  UnitShouldShow: {
    en: "By the trip log, {{unit}} shows {{distance}} now. What does the odometer show?",
    sv: "Enligt körjournalen står {{unit}} på {{distance}} nu. Vad visar mätaren?",
    no: "Ifølge kjøreboken står {{unit}} på {{distance}} nå. Hva viser telleren?",
  },
  OdometerLastAgreed: {
    en: "The figure before that is from {{since}}.",
    sv: "Föregående mätarställning är från {{since}}.",
    no: "Forrige kilometerstand er fra {{since}}.",
  },
} satisfies Record<string, Message>;
