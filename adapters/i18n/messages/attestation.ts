import type { Message } from "../languages.ts";

export const ATTESTATION = {
  Attest: { en: "Attest", sv: "Attestera", no: "Attester" },
  Attested: { en: "Attested", sv: "Attesterad", no: "Attestert" },
  Unlocked: { en: "Unlocked", sv: "Upplåst", no: "Låst opp" },
  Submitted: { en: "Submitted", sv: "Inlämnad", no: "Sendt inn" },
  NotSubmitted: { en: "Not submitted", sv: "Inte inlämnad", no: "Ikke sendt inn" },
  Returned: { en: "Returned", sv: "Returnerad", no: "Returnert" },
  Reminded: { en: "Reminded", sv: "Påminnelse skickad", no: "Påminnelse sendt" },
  NewTripsSince: { en: "New trips", sv: "Nya resor", no: "Nye turer" },
  MonthIsEmpty: { en: "No trips", sv: "Inga resor", no: "Ingen turer" },
  Month: { en: "Month", sv: "Månad", no: "Måned" },
  Months: { en: "Months", sv: "Månader", no: "Måneder" },
  MonthStatus: { en: "Status", sv: "Status", no: "Status" },
  MyMonthsAdvice: {
    en: "When a month is over, open it and submit it. Once it is attested, its trips never change.",
    sv: "När en månad är slut öppnar du den och lämnar in den. När den är attesterad ändras resorna aldrig.",
    no: "Når en måned er over, åpner du den og sender den inn. Når den er attestert, endres turene aldri.",
  },
  NoMonthsAdvice: {
    en:
      "You are the driver of no trip in these twelve months. Check in before you drive, or say under Review that you drove.",
    sv:
      "Du är inte förare för någon resa under de här tolv månaderna. Checka in innan du kör, eller ange under Granska att du körde.",
    no:
      "Du er ikke sjåfør for noen tur i disse tolv månedene. Sjekk inn før du kjører, eller oppgi under Gjennomgå at du kjørte.",
  },
  AttestOverviewAdvice: {
    en: "Open a submitted month to attest it or return it.",
    sv: "Öppna en inlämnad månad för att attestera eller returnera den.",
    no: "Åpne en innsendt måned for å attestere eller returnere den.",
  },
  SendReminder: { en: "Send a reminder", sv: "Skicka en påminnelse", no: "Send en påminnelse" },
  ReminderSent: {
    en: "Those who have not submitted the month get a reminder.",
    sv: "De som inte har lämnat in månaden får en påminnelse.",
    no: "De som ikke har sendt inn måneden, får en påminnelse.",
  },
  SubmitMonth: { en: "Submit the month", sv: "Lämna in månaden", no: "Send inn måneden" },
  SubmitAdvice: {
    en:
      "You confirm that these trips are right. An administrator then attests them, without seeing where private trips went.",
    sv:
      "Du intygar att resorna stämmer. En administratör attesterar dem sedan, utan att se vart privatresorna gick.",
    no:
      "Du bekrefter at turene stemmer. En administrator attesterer dem deretter, uten å se hvor private turer gikk.",
  },
  AttestMonth: { en: "Attest the month", sv: "Attestera månaden", no: "Attester måneden" },
  AttestAdvice: {
    en: "Its trips are locked against every change.",
    sv: "Resorna låses mot alla ändringar.",
    no: "Turene låses mot alle endringer.",
  },
  AttestWithoutDriver: {
    en: "Attest without the driver",
    sv: "Attestera utan föraren",
    no: "Attester uten sjåføren",
  },
  AttestWithoutDriverAdvice: {
    en: "The reason is logged and mailed to the driver.",
    sv: "Orsaken loggas och mejlas till föraren.",
    no: "Årsaken loggføres og sendes til sjåføren.",
  },
  AttestedWithoutDriver: {
    en: "Attested without the driver",
    sv: "Attesterad utan föraren",
    no: "Attestert uten sjåføren",
  },
  ReturnMonth: { en: "Return to the driver", sv: "Returnera till föraren", no: "Returner til sjåføren" },
  WhatToMend: { en: "What needs to change", sv: "Vad som behöver ändras", no: "Hva som må endres" },
  UnlockMonth: { en: "Unlock the month", sv: "Lås upp månaden", no: "Lås opp måneden" },
  UnlockMonthAdvice: {
    en:
      "Its trips can be changed again, and take in positions that have come since. The month must then be submitted again.",
    sv:
      "Resorna kan ändras igen och tar med positioner som har kommit sedan dess. Månaden måste sedan lämnas in på nytt.",
    no:
      "Turene kan endres igjen og tar med posisjoner som har kommet siden. Måneden må deretter sendes inn på nytt.",
  },
  OptionalNote: { en: "Note (optional)", sv: "Anteckning (valfri)", no: "Merknad (valgfri)" },
  ConfirmAllAsShown: {
    en: {
      one: "The trip to review has the right type as shown",
      other: "All {{count}} trips to review have the right type as shown",
    },
    sv: {
      one: "Den ogranskade resan har rätt typ",
      other: "Alla {{count}} ogranskade resor har rätt typ",
    },
    no: {
      one: "Turen som ikke er gjennomgått, har riktig type",
      other: "Alle de {{count}} turene som ikke er gjennomgått, har riktig type",
    },
  },
  TripsToReview: {
    en: { one: "{{count}} trip has no decided type.", other: "{{count}} trips have no decided type." },
    sv: { one: "{{count}} resa saknar vald restyp.", other: "{{count}} resor saknar vald restyp." },
    no: { one: "{{count}} tur mangler valgt turtype.", other: "{{count}} turer mangler valgt turtype." },
  },
  TripsWithoutPurpose: {
    en: {
      one: "{{count}} business trip has no purpose.",
      other: "{{count}} business trips have no purpose.",
    },
    sv: { one: "{{count}} tjänsteresa saknar ärende.", other: "{{count}} tjänsteresor saknar ärende." },
    no: { one: "{{count}} yrkestur mangler formål.", other: "{{count}} yrkesturer mangler formål." },
  },
  TripsCameLater: {
    en: {
      one: "{{count}} trip has come since the month was attested.",
      other: "{{count}} trips have come since the month was attested.",
    },
    sv: {
      one: "{{count}} resa har tillkommit sedan månaden attesterades.",
      other: "{{count}} resor har tillkommit sedan månaden attesterades.",
    },
    no: {
      one: "{{count}} tur har kommet til siden måneden ble attestert.",
      other: "{{count}} turer har kommet til siden måneden ble attestert.",
    },
  },
  ChangedSinceSubmitted: {
    en: "The sums have changed since the month was submitted.",
    sv: "Summorna har ändrats sedan månaden lämnades in.",
    no: "Summene er endret siden måneden ble sendt inn.",
  },
  NoOdometerYet: {
    en: "{{unit}} has no odometer reading, so its trips count from zero.",
    sv: "{{unit}} saknar mätarställning, så resorna räknas från noll.",
    no: "{{unit}} mangler kilometerstand, så turene telles fra null.",
  },
  TripIsAttested: {
    en: "This trip is attested and cannot change.",
    sv: "Resan är attesterad och kan inte ändras.",
    no: "Turen er attestert og kan ikke endres.",
  },
  Deviation: { en: "Deviation", sv: "Avvikelse", no: "Avvik" },
  DeviationAdvice: {
    en: "Positions have come for this trip since it was attested. With them it is {{distance}}.",
    sv: "Det har kommit positioner för resan efter att den attesterades. Med dem blir den {{distance}}.",
    no: "Det har kommet posisjoner for turen etter at den ble attestert. Med dem blir den {{distance}}.",
  },
  LaterStartAddress: {
    en: "Start address found later: {{address}}",
    sv: "Startadress som hittats senare: {{address}}",
    no: "Startadresse funnet senere: {{address}}",
  },
  LaterStopAddress: {
    en: "Stop address found later: {{address}}",
    sv: "Slutadress som hittats senare: {{address}}",
    no: "Sluttadresse funnet senere: {{address}}",
  },
  AlreadyAttested: {
    en: "Already attested. An administrator can unlock the month.",
    sv: "Redan attesterad. En administratör kan låsa upp månaden.",
    no: "Allerede attestert. En administrator kan låse opp måneden.",
  },
  InvalidMonth: {
    en: "Give a month as YYYY-MM.",
    sv: "Ange en månad som ÅÅÅÅ-MM.",
    no: "Oppgi en måned som ÅÅÅÅ-MM.",
  },
  MonthNotOver: {
    en: "The month is not over yet.",
    sv: "Månaden är inte slut än.",
    no: "Måneden er ikke over ennå.",
  },
  MonthHasOngoingTrip: {
    en: "A trip of this month is still under way.",
    sv: "En av månadens resor pågår fortfarande.",
    no: "En av månedens turer pågår fortsatt.",
  },
  MonthHasTripsToReview: {
    en: "Trips with no decided type: {{trips}}. Review them, or confirm them as shown.",
    sv: "Resor utan vald restyp: {{trips}}. Granska dem eller bekräfta dem som de visas.",
    no: "Turer uten valgt turtype: {{trips}}. Gå gjennom dem, eller bekreft dem slik de vises.",
  },
  MonthNotSubmitted: {
    en: "The month is not waiting to be attested.",
    sv: "Månaden väntar inte på attest.",
    no: "Måneden venter ikke på attestering.",
  },
  MonthNotAttested: {
    en: "The month is not attested.",
    sv: "Månaden är inte attesterad.",
    no: "Måneden er ikke attestert.",
  },
  MonthHasNoTrips: {
    en: "The month has no trips.",
    sv: "Månaden har inga resor.",
    no: "Måneden har ingen turer.",
  },
  ReasonNeededWithoutDriver: {
    en: "The driver has not submitted this month, so give a reason.",
    sv: "Föraren har inte lämnat in månaden, så ange en orsak.",
    no: "Sjåføren har ikke sendt inn måneden, så oppgi en årsak.",
  },
  OpenMonth: { en: "Open the month", sv: "Öppna månaden", no: "Åpne måneden" },
  SubmittedSubject: {
    en: "{{name}} has submitted {{month}}",
    sv: "{{name}} har lämnat in {{month}}",
    no: "{{name}} har sendt inn {{month}}",
  },
  SubmittedBody: {
    en: "{{name}} has submitted their trip log for {{month}}. It waits to be attested.",
    sv: "{{name}} har lämnat in sin körjournal för {{month}}. Den väntar på attest.",
    no: "{{name}} har sendt inn kjøreboken sin for {{month}}. Den venter på attestering.",
  },
  AttestedSubject: {
    en: "Your trip log for {{month}} is attested",
    sv: "Din körjournal för {{month}} är attesterad",
    no: "Kjøreboken din for {{month}} er attestert",
  },
  AttestedBody: {
    en: "{{name}} has attested your trip log for {{month}} without you, for this reason:",
    sv: "{{name}} har attesterat din körjournal för {{month}} utan dig, av följande orsak:",
    no: "{{name}} har attestert kjøreboken din for {{month}} uten deg, av følgende årsak:",
  },
  ReturnedSubject: {
    en: "Your trip log for {{month}} was returned",
    sv: "Din körjournal för {{month}} har returnerats",
    no: "Kjøreboken din for {{month}} er returnert",
  },
  ReturnedBody: {
    en: "{{name}} has returned your trip log for {{month}} with this note:",
    sv: "{{name}} har returnerat din körjournal för {{month}} med följande anteckning:",
    no: "{{name}} har returnert kjøreboken din for {{month}} med følgende merknad:",
  },
  UnlockedSubject: {
    en: "Your trip log for {{month}} is unlocked",
    sv: "Din körjournal för {{month}} är upplåst",
    no: "Kjøreboken din for {{month}} er låst opp",
  },
  UnlockedBody: {
    en: "{{name}} has unlocked your trip log for {{month}}, for this reason:",
    sv: "{{name}} har låst upp din körjournal för {{month}}, av följande orsak:",
    no: "{{name}} har låst opp kjøreboken din for {{month}}, av følgende årsak:",
  },
  ReminderSubject: {
    en: "Submit your trip log for {{month}}",
    sv: "Lämna in din körjournal för {{month}}",
    no: "Send inn kjøreboken din for {{month}}",
  },
  ReminderBody: {
    en: "{{name}} reminds you to review and submit your trip log for {{month}}.",
    sv: "{{name}} påminner dig om att granska och lämna in din körjournal för {{month}}.",
    no: "{{name}} minner deg på å gå gjennom og sende inn kjøreboken din for {{month}}.",
  },
  MonthIsDue: {
    en: "{{month}} is not submitted yet.",
    sv: "{{month}} är inte inlämnad än.",
    no: "{{month}} er ikke sendt inn ennå.",
  },
  MonthIsReturned: {
    en: "{{month}} was returned by {{name}}:",
    sv: "{{month}} har returnerats av {{name}}:",
    no: "{{month}} er returnert av {{name}}:",
  },
  FinishMonth: { en: "Finish the month", sv: "Gör klart månaden", no: "Fullfør måneden" },
  BackToMonth: { en: "Back to the month", sv: "Tillbaka till månaden", no: "Tilbake til måneden" },
  CheckOdometer: { en: "Check the odometer", sv: "Stäm av mätaren", no: "Avstem kilometerstanden" },
  LeftToDo: { en: "To do", sv: "Att göra", no: "Gjenstår" },
  TripsHaveQuestions: {
    en: { one: "{{count}} trip needs an answer.", other: "{{count}} trips need an answer." },
    sv: { one: "{{count}} resa behöver ses över.", other: "{{count}} resor behöver ses över." },
    no: { one: "{{count}} tur må ses over.", other: "{{count}} turer må ses over." },
  },
  MonthWasSubmitted: {
    en: "The month is submitted, and waits to be attested.",
    sv: "Månaden är inlämnad och väntar på attest.",
    no: "Måneden er sendt inn og venter på attestering.",
  },
  MonthWasAttested: {
    en: "Attested. The trips are locked.",
    sv: "Attesterat. Resorna är låsta.",
    no: "Attestert. Turene er låst.",
  },
  ReturnedBy: {
    en: "{{name}} has returned the month:",
    sv: "{{name}} har returnerat månaden:",
    no: "{{name}} har returnert måneden:",
  },
  AttestMonthNamed: { en: "Attest {{month}}", sv: "Attestera {{month}}", no: "Attester {{month}}" },
  SubmittedAreAttested: {
    en: {
      one: "{{count}} submitted trip log is attested, and its trips are locked.",
      other: "{{count}} submitted trip logs are attested, and their trips are locked.",
    },
    sv: {
      one: "{{count}} inlämnad körjournal attesteras, och resorna låses.",
      other: "{{count}} inlämnade körjournaler attesteras, och resorna låses.",
    },
    no: {
      one: "{{count}} innsendt kjørebok attesteres, og turene låses.",
      other: "{{count}} innsendte kjørebøker attesteres, og turene låses.",
    },
  },
  NoneSubmitted: {
    en: "No trip log is waiting to be attested.",
    sv: "Ingen körjournal väntar på attest.",
    no: "Ingen kjørebok venter på attestering.",
  },
  ChangedAfterSubmitting: {
    en: "The sums of these have changed since they were submitted:",
    sv: "Summorna i de här har ändrats sedan de lämnades in:",
    no: "Summene i disse er endret siden de ble sendt inn:",
  },
  AttestUnsubmittedToo: {
    en: {
      one: "Also attest the one that is not submitted",
      other: "Also attest the {{count}} that are not submitted",
    },
    sv: {
      one: "Attestera även den som inte är inlämnad",
      other: "Attestera även de {{count}} som inte är inlämnade",
    },
    no: {
      one: "Attester også den som ikke er sendt inn",
      other: "Attester også de {{count}} som ikke er sendt inn",
    },
  },
  AttestUnsubmittedHint: {
    en: "It is logged and mailed to their drivers. Trips that nobody has reviewed count as private for tax.",
    sv: "Den loggas och mejlas till förarna. Resor som ingen har granskat räknas skattemässigt som privata.",
    no:
      "Den loggføres og sendes til sjåførene. Turer som ingen har gått gjennom, regnes skattemessig som private.",
  },
  ReasonNeededWithoutDrivers: {
    en: "Give a reason for attesting what the drivers have not submitted.",
    sv: "Ange en orsak för att attestera det som förarna inte har lämnat in.",
    no: "Oppgi en årsak for å attestere det sjåførene ikke har sendt inn.",
  },
  ReviewTheTrips: { en: "Review the trips", sv: "Granska resorna", no: "Gå gjennom turene" },
  AttestEveryone: { en: "Attest for all", sv: "Attestera för alla", no: "Attester for alle" },
  RemindTheRest: { en: "Send reminders", sv: "Skicka påminnelser", no: "Send påminnelser" },
  OnToPayroll: { en: "On to payroll", sv: "Vidare till löneunderlaget", no: "Videre til lønnsgrunnlaget" },
  LogsNotSubmitted: { en: "Not submitted", sv: "Inte inlämnade", no: "Ikke sendt inn" },
  LogsSubmitted: { en: "Waiting to be attested", sv: "Väntar på attest", no: "Venter på attestering" },
  LogsAttested: { en: "Attested", sv: "Attesterade", no: "Attestert" },
  MonthWasReturned: {
    en: "The month is returned to the driver.",
    sv: "Månaden är returnerad till föraren.",
    no: "Måneden er returnert til sjåføren.",
  },
  TheseLackPurposes: {
    en: "These have business trips with no purpose:",
    sv: "De här har tjänsteresor utan ärende:",
    no: "Disse har yrkesturer uten formål:",
  },
  UnsubmittedAreAttested: {
    en: {
      one: "{{count}} trip log that is not submitted is attested, and its trips are locked.",
      other: "{{count}} trip logs that are not submitted are attested, and their trips are locked.",
    },
    sv: {
      one: "{{count}} körjournal som inte är inlämnad attesteras, och resorna låses.",
      other: "{{count}} körjournaler som inte är inlämnade attesteras, och resorna låses.",
    },
    no: {
      one: "{{count}} kjørebok som ikke er sendt inn, attesteres, og turene låses.",
      other: "{{count}} kjørebøker som ikke er sendt inn, attesteres, og turene låses.",
    },
  },
  TheseHaveUnexplained: {
    en: "These have distance that is not explained:",
    sv: "De här har oförklarad sträcka:",
    no: "Disse har uforklart distanse:",
  },
} satisfies Record<string, Message>;
