import type { Message } from "../languages.ts";

export const REVIEW = {
  Review: { en: "Review", sv: "Granska", no: "Gjennomgå" },
  TripsNeedAttention: {
    en: {
      one: "{{count}} trip since {{since}} needs attention.",
      other: "{{count}} trips since {{since}} need attention.",
    },
    sv: {
      one: "{{count}} resa sedan {{since}} behöver ses över.",
      other: "{{count}} resor sedan {{since}} behöver ses över.",
    },
    no: {
      one: "{{count}} tur siden {{since}} må ses over.",
      other: "{{count}} turer siden {{since}} må ses over.",
    },
  },
  MyTrips: { en: "Mine", sv: "Mina", no: "Mine" },
  EveryonesTrips: { en: "Everyone's", sv: "Allas", no: "Alles" },
  AllReviewed: { en: "All done", sv: "Allt är klart", no: "Alt er klart" },
  AllReviewedAdvice: {
    en: "No trip has an open question. When a month is over, submit it.",
    sv: "Ingen resa behöver ses över. Lämna in månaden när den är slut.",
    no: "Ingen tur må ses over. Send inn måneden når den er over.",
  },
  AskType: {
    en: "What kind of trip was it?",
    sv: "Vilken typ av resa var det?",
    no: "Hva slags tur var det?",
  },
  AskDriver: { en: "Who drove?", sv: "Vem körde?", no: "Hvem kjørte?" },
  AskPurpose: { en: "What was the purpose?", sv: "Vad var ärendet?", no: "Hva var formålet?" },
  AskStartAddress: {
    en: "Only the town is known. Where did it start?",
    sv: "Bara orten är känd. Var började resan?",
    no: "Bare stedet er kjent. Hvor startet turen?",
  },
  AskStopAddress: {
    en: "Only the town is known. Where did it stop?",
    sv: "Bara orten är känd. Var slutade resan?",
    no: "Bare stedet er kjent. Hvor sluttet turen?",
  },
  AskGap: {
    en: "It began {{distance}} from the last stop. How did the vehicle get there?",
    sv: "Resan började {{distance}} från förra stoppet. Hur kom fordonet dit?",
    no: "Turen startet {{distance}} fra forrige stopp. Hvordan kom kjøretøyet dit?",
  },
  AlwaysDoThis: {
    en: "Always do this, also for similar trips that are waiting",
    sv: "Gör alltid så, även för liknande resor som väntar",
    no: "Gjør alltid dette, også for lignende turer som venter",
  },
  AlwaysThisAddress: {
    en: "Always use this address here",
    sv: "Använd alltid den här adressen för platsen",
    no: "Bruk alltid denne adressen for stedet",
  },
  WriteYourOwn: { en: "Write it here", sv: "Skriv här", no: "Skriv her" },
  SomeoneElse: { en: "Someone else…", sv: "Någon annan…", no: "Noen andre…" },
  IDrove: { en: "I drove", sv: "Jag körde", no: "Jeg kjørte" },
  KeepTown: { en: "Keep “{{town}}”", sv: "Behåll ”{{town}}”", no: "Behold «{{town}}»" },
  RuleWasMade: {
    en: "You have a new personal rule, for the trips to come.",
    sv: "Du har en ny personlig regel för kommande resor.",
    no: "Du har en ny personlig regel for kommende turer.",
  },
  NoPlaceToRemember: {
    en: "A rule can be made only from a type, purpose or address of your own measured trip.",
    sv: "En regel kan bara skapas av typ, ärende eller adress för en egen uppmätt resa.",
    no: "En regel kan bare lages av type, formål eller adresse for en egen målt tur.",
  },
  LookAYearBack: { en: "Look a year back", sv: "Se ett år bakåt", no: "Se ett år tilbake" },
  TripsOfMonthNeedAttention: {
    en: {
      one: "{{count}} trip in {{month}} needs attention.",
      other: "{{count}} trips in {{month}} need attention.",
    },
    sv: {
      one: "{{count}} resa i {{month}} behöver ses över.",
      other: "{{count}} resor i {{month}} behöver ses över.",
    },
    no: { one: "{{count}} tur i {{month}} må ses over.", other: "{{count}} turer i {{month}} må ses over." },
  },
  NoQuestionsLeft: {
    en: "No trip has an open question.",
    sv: "Ingen resa behöver ses över.",
    no: "Ingen tur må ses over.",
  },
  WriteBusinessPurpose: {
    en: "Business purpose…",
    sv: "Tjänsteärende…",
    no: "Formål, yrkestur…",
  },
  SeeYourRules: { en: "See your rules", sv: "Se dina regler", no: "Se reglene dine" },
} satisfies Record<string, Message>;
