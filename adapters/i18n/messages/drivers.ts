import type { Message } from "../languages.ts";

export const DRIVERS = {
  Driver: { en: "Driver", sv: "Förare", no: "Sjåfør" },
  Drivers: { en: "Drivers", sv: "Förare", no: "Sjåfører" },
  NoDriver: { en: "No driver", sv: "Ingen förare", no: "Ingen sjåfør" },
  DriverWasNamed: { en: "Named by a person", sv: "Angiven manuellt", no: "Oppgitt manuelt" },
  SelectDriver: { en: "Select a driver.", sv: "Välj en förare.", no: "Velg en sjåfør." },
  CheckIn: { en: "Check in", sv: "Checka in", no: "Sjekk inn" },
  CheckOut: { en: "Check out", sv: "Checka ut", no: "Sjekk ut" },
  CheckedIn: { en: "Checked in", sv: "Incheckad", no: "Sjekket inn" },
  CheckInHeading: { en: "Check-in", sv: "Incheckning", no: "Innsjekking" },
  CheckInAdvice: {
    en:
      "Trips go to whoever is checked in when they start, unless a driver tag says otherwise. On a unit with a holder it lasts 24 hours, unless the holder makes it. It also ends with the driver's booking, or when someone else's begins.",
    sv:
      "Resor hamnar på den som är incheckad när de börjar, om inte en förarbricka säger annat. På en enhet med innehavare gäller incheckningen i 24 timmar, om inte innehavaren själv har gjort den. Den upphör också när förarens bokning slutar eller någon annans börjar.",
    no:
      "Turer føres på den som er sjekket inn når de starter, med mindre en sjåførbrikke sier noe annet. På en enhet med disponent varer innsjekkingen i 24 timer, med mindre disponenten selv har gjort den. Den opphører også når sjåførens reservasjon slutter, eller en annens starter.",
  },
  CheckInAs: { en: "Check in as {{name}}", sv: "Checka in som {{name}}", no: "Sjekk inn som {{name}}" },
  CheckInFromHere: {
    en: "Check in from this trip",
    sv: "Checka in från den här resan",
    no: "Sjekk inn fra denne turen",
  },
  CheckInFromHereAdvice: {
    en:
      "This trip and those after it get the driver, up to the next check-in or check-out. Other drivers keep their private trips.",
    sv:
      "Den här resan och de följande får föraren, fram till nästa in- eller utcheckning. Andra förare behåller sina privatresor.",
    no:
      "Denne turen og de neste får sjåføren, frem til neste inn- eller utsjekking. Andre sjåfører beholder sine private turer.",
  },
  CheckedInFromHere: {
    en: "Checked in from this trip",
    sv: "Incheckad från den här resan",
    no: "Sjekket inn fra denne turen",
  },
  NobodyCheckedIn: { en: "Nobody is checked in.", sv: "Ingen är incheckad.", no: "Ingen er sjekket inn." },
  HolderDrives: {
    en: "Trips go to the holder, {{name}}.",
    sv: "Resorna hamnar på innehavaren, {{name}}.",
    no: "Turene føres på disponenten, {{name}}.",
  },
  YouAreCheckedIn: {
    en: "You are checked in since {{since}}.",
    sv: "Du är incheckad sedan {{since}}.",
    no: "Du har vært sjekket inn siden {{since}}.",
  },
  IsCheckedIn: {
    en: "{{name}} is checked in since {{since}}.",
    sv: "{{name}} är incheckad sedan {{since}}.",
    no: "{{name}} har vært sjekket inn siden {{since}}.",
  },
  CheckInNeedsAccess: {
    en: "You have no access to this unit. Ask an administrator for it.",
    sv: "Du har inte tillgång till enheten. Be en administratör om åtkomst.",
    no: "Du har ikke tilgang til enheten. Be en administrator om tilgang.",
  },
  CheckInSign: { en: "QR code for the car", sv: "QR-kod till bilen", no: "QR-kode til bilen" },
  CheckInSignAdvice: {
    en:
      "Drivers scan it with their phone and check in with one tap. The account's settings decide whether that takes access to the unit.",
    sv:
      "Förare skannar den med mobilen och checkar in med ett tryck. Kontots inställningar avgör om det kräver tillgång till enheten.",
    no:
      "Sjåfører skanner den med mobilen og sjekker inn med ett trykk. Kontoens innstillinger avgjør om det krever tilgang til enheten.",
  },
  ShowSign: { en: "Show and print", sv: "Visa och skriv ut", no: "Vis og skriv ut" },
  ScanBeforeDriving: { en: "Scan before you drive", sv: "Skanna innan du kör", no: "Skann før du kjører" },
  CheckedInSubject: {
    en: "{{driver}} is checked in to {{unit}}",
    sv: "{{driver}} är incheckad i {{unit}}",
    no: "{{driver}} er sjekket inn i {{unit}}",
  },
  CheckedInBody: {
    en:
      "{{name}} has checked {{driver}} in to {{unit}}, which you hold. Its trips are theirs to see for 24 hours, or until they are checked out or their booking ends.",
    sv:
      "{{name}} har checkat in {{driver}} i {{unit}}, som du är innehavare av. Den föraren ser resorna som sina i 24 timmar, eller fram till utcheckningen eller bokningens slut.",
    no:
      "{{name}} har sjekket inn {{driver}} i {{unit}}, som du disponerer. Den sjåføren ser turene som sine i 24 timer, eller frem til utsjekking eller reservasjonens slutt.",
  },
  SeeWhoIsCheckedIn: {
    en: "See who is checked in",
    sv: "Se vem som är incheckad",
    no: "Se hvem som er sjekket inn",
  },
  AwayPeriods: { en: "Holiday or lent out", sv: "Semester eller utlånad", no: "Ferie eller utlånt" },
  AwayPeriodsAdvice: {
    en: "Trips on these days are private, whatever the rules say. Only you see the days.",
    sv: "Resor de här dagarna är privata, vad reglerna än säger. Bara du ser dagarna.",
    no: "Turer disse dagene er private, uansett hva reglene sier. Bare du ser dagene.",
  },
  Holiday: { en: "Holiday", sv: "Semester", no: "Ferie" },
  LentOut: { en: "Lent out", sv: "Utlånad", no: "Utlånt" },
  OnlyHolderMarksAway: {
    en: "Only the unit's holder can mark days, and only days on which they hold it.",
    sv: "Bara enhetens innehavare kan markera dagar, och bara dagar då hen har den.",
    no: "Bare enhetens disponent kan merke dager, og bare dager da vedkommende har den.",
  },
  RemoveAwayAdvice: {
    en: "The rules decide those days' trips again, and others will see the ones that become business.",
    sv: "Reglerna avgör de dagarnas resor igen, och andra ser dem som blir tjänsteresor.",
    no: "Reglene avgjør turene de dagene igjen, og andre ser dem som blir yrkesturer.",
  },
  AccessLog: { en: "Access log", sv: "Insyn", no: "Innsyn" },
  AccessLogAdvice: {
    en:
      "Who has looked at trips that you drove, or at a unit while you were its driver. Nobody else sees where your private trips went.",
    sv:
      "Vem som har tittat på resor du kört, eller på en enhet medan du var förare. Ingen annan ser vart dina privatresor gick.",
    no:
      "Hvem som har sett på turer du har kjørt, eller på en enhet mens du var sjåfør. Ingen andre ser hvor de private turene dine gikk.",
  },
  NobodyHasLooked: {
    en: "Nobody has looked at your trips or positions.",
    sv: "Ingen har tittat på dina resor eller positioner.",
    no: "Ingen har sett på turene eller posisjonene dine.",
  },
  LookedAt: { en: "Looked at", sv: "Tittade på", no: "Så på" },
  LookedAtTrips: { en: "The trip log", sv: "Körjournalen", no: "Kjøreboken" },
  LookedAtRoute: {
    en: "A business trip's route",
    sv: "Rutten för en tjänsteresa",
    no: "Ruten til en yrkestur",
  },
  LookedAtPositions: { en: "Earlier positions", sv: "Tidigare positioner", no: "Tidligere posisjoner" },
  LookedAtLive: { en: "The live position", sv: "Positionen i realtid", no: "Posisjonen i sanntid" },
  FirstThatDay: { en: "First time that day", sv: "Första gången den dagen", no: "Første gang den dagen" },
  DaysAlreadyMarked: {
    en: "Some of those days are marked already: {{period}}.",
    sv: "Några av de dagarna är redan markerade: {{period}}.",
    no: "Noen av de dagene er allerede merket: {{period}}.",
  },
  NotHiddenWithoutDriver: {
    en: "Until this private trip has a driver, all who see the unit see where it went.",
    sv: "Tills den här privatresan har en förare ser alla som ser enheten vart den gick.",
    no: "Inntil denne private turen har en sjåfør, ser alle som ser enheten hvor den gikk.",
  },
} satisfies Record<string, Message>;
