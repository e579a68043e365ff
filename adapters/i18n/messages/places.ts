import type { Message } from "../languages.ts";

export const PLACES = {
  Places: { en: "Places", sv: "Platser", no: "Steder" },

  // The list
  SearchPlaces: { en: "Name or address", sv: "Namn eller adress", no: "Navn eller adresse" },
  AddPlace: { en: "Add place", sv: "Lägg till plats", no: "Legg til sted" },
  NoPlaces: { en: "No places yet", sv: "Inga platser än", no: "Ingen steder ennå" },
  NoPlacesAdvice: {
    en:
      "Add your home, your workplace and the customers that you often visit. Rules can then sort the trips to them for you.",
    sv:
      "Lägg till ditt hem, din arbetsplats och kunderna som du ofta besöker. Då kan regler sortera resorna dit åt dig.",
    no:
      "Legg til hjemmet ditt, arbeidsstedet og kundene du ofte besøker. Da kan regler sortere turene dit for deg.",
  },
  PlaceKind: { en: "Kind of place", sv: "Typ av plats", no: "Type sted" },
  PlaceKindCustomer: { en: "Customer", sv: "Kund", no: "Kunde" },
  PlaceKindWork: { en: "Workplace", sv: "Arbetsplats", no: "Arbeidssted" },
  PlaceKindHome: { en: "Home", sv: "Hem", no: "Hjem" },
  PlaceKindOther: { en: "Other place", sv: "Annan plats", no: "Annet sted" },
  RemovePlaceAdvice: {
    en: "Unattested trips lose the address and name that they took from it.",
    sv: "Oattesterade resor förlorar adressen och namnet som de fick från den.",
    no: "Uattesterte turer mister adressen og navnet som de fikk fra det.",
  },
  RemoveSharedPlaceAdvice: {
    en: "Any personal rules that others have for it are removed.",
    sv: "Personliga regler som andra har för den tas bort.",
    no: "Personlige regler som andre har for det, blir fjernet.",
  },
  RemovePlaceRules: {
    en: {
      one: "The rule that names it is removed too.",
      other: "The {{count}} rules that name it are removed too.",
    },
    sv: {
      one: "Regeln som använder den tas också bort.",
      other: "De {{count}} regler som använder den tas också bort.",
    },
    no: {
      one: "Regelen som bruker det, blir også fjernet.",
      other: "De {{count}} reglene som bruker det, blir også fjernet.",
    },
  },

  // Whose a place or a rule is
  OnlyYou: { en: "Only you", sv: "Bara du", no: "Bare du" },
  PersonalLabel: { en: "Only for me", sv: "Bara för mig", no: "Bare for meg" },
  PersonalHint: {
    en:
      "Nobody else sees it, not even an administrator. It holds for your own trips, and for trips with no driver in the units that you tick. A place's address shows on your business trips there.",
    sv:
      "Ingen annan ser den, inte ens en administratör. Den gäller dina egna resor, och resor utan förare i enheterna som du kryssar i. Platsens adress syns på dina tjänsteresor dit.",
    no:
      "Ingen andre ser dette, ikke engang en administrator. Det gjelder dine egne turer, og turer uten sjåfør i enhetene du krysser av for. Adressen til et sted vises på yrkesturene dine dit.",
  },
  NoneMeansAllUnitsHint: {
    en: "With none ticked, it holds for all.",
    sv: "Om ingen är ikryssad gäller alla.",
    no: "Hvis ingen er krysset av, gjelder alle.",
  },
  HiddenUnitsStayHint: {
    en: "It also holds for units that you cannot see, and they stay.",
    sv: "Även enheter som du inte kan se ingår, och de blir kvar.",
    no: "Også enheter du ikke kan se, er med, og de blir stående.",
  },
  UnitsYouCannotSee: { en: "Other units", sv: "Andra enheter", no: "Andre enheter" },
  UnitsAndOthers: { en: "{{units}} and others", sv: "{{units}} med flera", no: "{{units}} med flere" },

  // The editor
  NewPlace: { en: "New place", sv: "Ny plats", no: "Nytt sted" },
  AllPlaces: { en: "All places", sv: "Alla platser", no: "Alle steder" },
  PlaceKindHint: {
    en: "A trip between a home and a workplace is commuting.",
    sv: "En resa mellan ett hem och en arbetsplats är pendling.",
    no: "En tur mellom et hjem og et arbeidssted er en arbeidsreise.",
  },
  SharedHomeWarning: {
    en: "Everyone in the account will see this home, unless you tick “Only for me”.",
    sv: "Alla i kontot ser det här hemmet, om du inte kryssar i ”Bara för mig”.",
    no: "Alle i kontoen ser dette hjemmet, med mindre du krysser av for «Bare for meg».",
  },
  SharedPlaceAdvice: {
    en:
      "This is one of the account's places. You cannot change it, but you can add rules of your own for it.",
    sv: "Det här är en av kontots platser. Du kan inte ändra den, men du kan lägga till egna regler för den.",
    no: "Dette er et av kontoens steder. Du kan ikke endre det, men du kan legge til egne regler for det.",
  },
  RulesOfPlace: { en: "Rules for this place", sv: "Regler för platsen", no: "Regler for stedet" },
  NoRulesOfPlace: {
    en: "Add a rule, and trips to this place get their type and purpose by themselves.",
    sv: "Lägg till en regel, så får resor hit typ och ärende automatiskt.",
    no: "Legg til en regel, så får turer hit type og formål automatisk.",
  },
  FindAddress: {
    en: "Find an address, a town or coordinates",
    sv: "Sök adress, ort eller koordinater",
    no: "Finn adresse, sted eller koordinater",
  },
  NoAddressFound: {
    en: "Nothing was found. Try the nearest town, or coordinates such as 59.3293, 18.0686.",
    sv: "Inget hittades. Prova närmaste ort, eller koordinater som 59.3293, 18.0686.",
    no: "Fant ingenting. Prøv nærmeste tettsted, eller koordinater som 59.9139, 10.7522.",
  },
  OnlyTownFound: {
    en: "This is the middle of the town. Move the circle to the right spot.",
    sv: "Det här är ortens mitt. Flytta cirkeln till rätt ställe.",
    no: "Dette er midt i tettstedet. Flytt sirkelen til riktig sted.",
  },
  CircleAddress: { en: "Address", sv: "Adress", no: "Adresse" },
  PutCircleHint: {
    en: "Search, or click the map to put the circle there.",
    sv: "Sök, eller klicka på kartan för att sätta cirkeln där.",
    no: "Søk, eller klikk i kartet for å sette sirkelen der.",
  },
  MoveCircleHint: {
    en: "Drag the middle to move the circle, and the ring on its edge to resize it.",
    sv: "Dra i mitten för att flytta cirkeln, och i ringen på kanten för att ändra storlek.",
    no: "Dra i midten for å flytte sirkelen, og i ringen på kanten for å endre størrelsen.",
  },

  // Rules
  PlaceRules: { en: "Rules", sv: "Regler", no: "Regler" },
  AddPlaceRule: { en: "Add rule", sv: "Lägg till regel", no: "Legg til regel" },
  RulesAdvice: {
    en:
      "The rules are tried from the top, and the first that fits a trip decides it. Your own come first, and a more exact rule before a wider one.",
    sv:
      "Reglerna prövas uppifrån, och den första som passar en resa avgör den. Dina egna kommer först, och en mer exakt regel före en mer allmän.",
    no:
      "Reglene prøves ovenfra, og den første som passer en tur, avgjør den. Dine egne kommer først, og en mer presis regel før en mer generell.",
  },
  NoRulesAdvice: {
    en:
      "A rule gives trips their type and purpose from where and when they start and stop. So far there are only the built-in ones.",
    sv:
      "En regel ger resor typ och ärende utifrån var och när de börjar och slutar. Än så länge finns bara de inbyggda.",
    no:
      "En regel gir turer type og formål ut fra hvor og når de starter og slutter. Foreløpig finnes bare de innebygde.",
  },
  RulesFootnote: {
    en:
      "A trip that nothing fits is left to review. No rule overrides what a person has chosen, and driving past a place is no visit.",
    sv:
      "En resa som ingen regel passar hamnar under Granska. Ingen regel går före ett manuellt val, och att köra förbi en plats är inget besök.",
    no:
      "En tur som ingen regel passer, går til gjennomgang. Ingen regel overstyrer et manuelt valg, og å kjøre forbi et sted er ikke et besøk.",
  },
  RuleBuiltIn: { en: "Built in", sv: "Inbyggd", no: "Innebygd" },
  RuleCommuting: { en: "Commuting", sv: "Pendling", no: "Arbeidsreise" },
  RuleCommutingAdvice: {
    en: "Trips between a home and a workplace are commuting, and count as private.",
    sv: "Resor mellan ett hem och en arbetsplats är pendling och räknas som privata.",
    no: "Turer mellom et hjem og et arbeidssted er arbeidsreiser og regnes som private.",
  },
  RuleWorkingHoursAdvice: {
    en:
      "Last come the unit's working hours, if its settings have any. Trips that start within them count as business, and the rest as private.",
    sv:
      "Sist kommer enhetens arbetstid, om den finns i enhetens inställningar. Resor som börjar inom den räknas som tjänsteresor, och resten som privata.",
    no:
      "Til sist kommer enhetens arbeidstid, hvis den står i enhetens innstillinger. Turer som starter innenfor den, regnes som yrkeskjøring, og resten som private.",
  },
  RulePlaceIsOff: { en: "Its place is off", sv: "Platsen är avstängd", no: "Stedet er slått av" },
  RuleApplyToEarlier: {
    en: "Apply to earlier trips",
    sv: "Använd på tidigare resor",
    no: "Bruk på tidligere turer",
  },
  RuleWasSaved: {
    en: "The rule is saved, and holds for new trips.",
    sv: "Regeln är sparad och gäller nya resor.",
    no: "Regelen er lagret og gjelder nye turer.",
  },
  RemoveRuleAdvice: {
    en: "It will decide no more trips. To pause it instead, switch it off.",
    sv: "Den avgör inga fler resor. Vill du bara pausa den kan du stänga av den.",
    no: "Den avgjør ingen flere turer. Vil du bare sette den på pause, kan du slå den av.",
  },
  RuleWhichTrips: { en: "Which trips", sv: "Vilka resor", no: "Hvilke turer" },
  RuleWhatTheyGet: { en: "What they become", sv: "Vad de blir", no: "Hva de blir" },
  RuleForWhom: { en: "For whom", sv: "För vem", no: "For hvem" },
  RuleStartsAt: { en: "Start", sv: "Start", no: "Start" },
  RuleStopsAt: { en: "Stop", sv: "Slut", no: "Slutt" },
  RuleAnywhere: { en: "Anywhere", sv: "Var som helst", no: "Hvor som helst" },
  RuleBothWays: { en: "Also the other way", sv: "Även åt andra hållet", no: "Også motsatt vei" },
  RuleWhen: { en: "When they start", sv: "När de börjar", no: "Når de starter" },
  RuleAnyTime: { en: "At any time", sv: "När som helst", no: "Når som helst" },
  RuleWithinHours: { en: "Within certain hours", sv: "Inom vissa tider", no: "Innenfor visse tider" },
  RuleOutsideHours: { en: "Outside certain hours", sv: "Utanför vissa tider", no: "Utenfor visse tider" },
  RuleHours: { en: "Days and times", sv: "Dagar och tider", no: "Dager og tider" },
  RuleName: { en: "The rule's name", sv: "Regelns namn", no: "Regelens navn" },
  RuleNameHint: {
    en: "Left blank, it is named after its places.",
    sv: "Lämnas det tomt får den namn efter sina platser.",
    no: "Står det tomt, får den navn etter stedene sine.",
  },

  // The parts of a rule's sentence
  TripsAnywhere: { en: "All trips", sv: "Alla resor", no: "Alle turer" },
  TripsFromPlace: { en: "Trips from {{place}}", sv: "Resor från {{place}}", no: "Turer fra {{place}}" },
  TripsToPlace: { en: "Trips to {{place}}", sv: "Resor till {{place}}", no: "Turer til {{place}}" },
  TripsToOrFromPlace: {
    en: "Trips to or from {{place}}",
    sv: "Resor till eller från {{place}}",
    no: "Turer til eller fra {{place}}",
  },
  TripsFromPlaceToPlace: {
    en: "Trips from {{start}} to {{stop}}",
    sv: "Resor från {{start}} till {{stop}}",
    no: "Turer fra {{start}} til {{stop}}",
  },
  TripsBetweenPlaces: {
    en: "Trips between {{start}} and {{stop}}",
    sv: "Resor mellan {{start}} och {{stop}}",
    no: "Turer mellom {{start}} og {{stop}}",
  },
  TripsWithinHours: {
    en: "{{trips}} that start {{hours}}",
    sv: "{{trips}} som börjar {{hours}}",
    no: "{{trips}} som starter {{hours}},",
  },
  TripsOutsideHours: {
    en: "{{trips}} that start outside {{hours}}",
    sv: "{{trips}} som börjar utanför {{hours}}",
    no: "{{trips}} som starter utenom {{hours}},",
  },
  CountAsBusiness: {
    en: "{{trips}} count as business.",
    sv: "{{trips}} räknas som tjänsteresor.",
    no: "{{trips}} regnes som yrkeskjøring.",
  },
  CountAsPrivate: {
    en: "{{trips}} count as private.",
    sv: "{{trips}} räknas som privata.",
    no: "{{trips}} regnes som private.",
  },
  CountAsOther: {
    en: "{{trips}} count as other trips.",
    sv: "{{trips}} räknas som övriga resor.",
    no: "{{trips}} regnes som andre turer.",
  },
  CountAsKind: {
    en: "{{trips}} count as “{{kind}}”.",
    sv: "{{trips}} räknas som ”{{kind}}”.",
    no: "{{trips}} regnes som «{{kind}}».",
  },

  // Kinds of "other"
  OtherKindsTab: { en: "Other trips", sv: "Övriga resor", no: "Andre turer" },
  OtherKinds: {
    en: "Kinds of other trips",
    sv: "Kategorier för övriga resor",
    no: "Kategorier for andre turer",
  },
  OtherKindsAdvice: {
    en:
      "Names for trips that you want to keep apart, such as training or a visit to the workshop. For tax, each counts as business or private.",
    sv:
      "Namn på resor som ni vill hålla isär, som utbildning eller verkstadsbesök. Skattemässigt räknas varje kategori som tjänst eller privat.",
    no:
      "Navn på turer dere vil holde for seg, som kurs eller verkstedbesøk. Skattemessig regnes hver kategori som yrkeskjøring eller privat.",
  },
  OtherKindTaxedAs: { en: "Taxed as", sv: "Beskattas som", no: "Skattlegges som" },
  RemoveOtherKindAdvice: {
    en: "Trips that have it keep it. Rules that have it give “Other”, with no kind.",
    sv: "Resor som har kategorin behåller den. Regler som har den ger ”Övrigt”, utan kategori.",
    no: "Turer som har kategorien, beholder den. Regler som har den, gir «Annet», uten kategori.",
  },

  // Refusals
  InvalidPlaceId: {
    en: "Invalid place id. The place may have been removed.",
    sv: "Ogiltigt plats-id. Platsen kan ha tagits bort.",
    no: "Ugyldig steds-ID. Stedet kan ha blitt fjernet.",
  },
  PlaceNotYours: {
    en:
      "The place does not belong to you. Changing the account's places needs a right that an administrator gives.",
    sv:
      "Platsen tillhör inte dig. För att ändra kontots platser krävs en behörighet som en administratör ger.",
    no: "Stedet tilhører ikke deg. For å endre kontoens steder trengs en rettighet som en administrator gir.",
  },
  SpecifyPlacePosition: {
    en: "Say where the place is: search for it, or give its coordinates.",
    sv: "Ange var platsen ligger: sök efter den eller ange dess koordinater.",
    no: "Oppgi hvor stedet ligger: søk etter det, eller oppgi koordinatene.",
  },
  TooManyPlaces: {
    en: "An account can have at most {{max}} places. Remove one first.",
    sv: "Ett konto kan ha högst {{max}} platser. Ta bort en först.",
    no: "En konto kan ha høyst {{max}} steder. Fjern ett først.",
  },
  SharingNeedsRight: {
    en: "You can keep personal places and rules. Sharing them needs a right that an administrator gives.",
    sv:
      "Du kan ha personliga platser och regler. För att dela dem krävs en behörighet som en administratör ger.",
    no: "Du kan ha personlige steder og regler. For å dele dem trengs en rettighet som en administrator gir.",
  },
  OnlyAdministratorNarrows: {
    en: "This holds for all the account's units, so only an administrator can limit it to some.",
    sv: "Det här gäller kontots alla enheter, så bara en administratör kan begränsa det till några.",
    no: "Dette gjelder alle kontoens enheter, så bare en administrator kan begrense det til noen.",
  },
  SharedRulesNamePlace: {
    en: "Shared rules name this place. Remove them or make them personal first.",
    sv: "Delade regler använder den här platsen. Ta bort dem eller gör dem personliga först.",
    no: "Delte regler bruker dette stedet. Fjern dem eller gjør dem personlige først.",
  },
  InvalidRuleId: {
    en: "Invalid rule id. The rule may have been removed.",
    sv: "Ogiltigt regel-id. Regeln kan ha tagits bort.",
    no: "Ugyldig regel-ID. Regelen kan ha blitt fjernet.",
  },
  RuleNotYours: {
    en:
      "The rule does not belong to you. Changing the account's rules needs a right that an administrator gives.",
    sv: "Regeln tillhör inte dig. För att ändra kontots regler krävs en behörighet som en administratör ger.",
    no:
      "Regelen tilhører ikke deg. For å endre kontoens regler trengs en rettighet som en administrator gir.",
  },
  TooManyRules: {
    en: "An account can have at most {{max}} rules. Remove one first.",
    sv: "Ett konto kan ha högst {{max}} regler. Ta bort en först.",
    no: "En konto kan ha høyst {{max}} regler. Fjern en først.",
  },
  SpecifyRuleName: {
    en: "Give the rule a name, since it has no place to be named after.",
    sv: "Ge regeln ett namn, eftersom den inte har någon plats att få namn efter.",
    no: "Gi regelen et navn, siden den ikke har noe sted å få navn etter.",
  },
  SharedRuleNeedsSharedPlace: {
    en: "A shared rule cannot name a personal place. Make the rule personal too.",
    sv: "En delad regel kan inte använda en personlig plats. Gör även regeln personlig.",
    no: "En delt regel kan ikke bruke et personlig sted. Gjør også regelen personlig.",
  },
  RuleKindOnlyForOther: {
    en: "Only the trip type Other has kinds.",
    sv: "Bara restypen Övrigt har kategorier.",
    no: "Bare turtypen Annet har kategorier.",
  },
  ChangePlaceAdvice: {
    en:
      "Trips that start or stop here take their address and the customer's name from the place until they are attested, so a change shows in them too. Their types and purposes stay.",
    sv:
      "Resor som börjar eller slutar här hämtar adress och kundnamn från platsen tills de attesteras, så en ändring syns även i dem. Typ och ärende står kvar.",
    no:
      "Turer som starter eller slutter her, henter adresse og kundenavn fra stedet til de attesteres, så en endring vises også i dem. Type og formål blir stående.",
  },
  PlaceChanged: {
    en: "Saved. Unattested trips follow the change in their addresses and customer names.",
    sv: "Sparat. Adresser och kundnamn i oattesterade resor följer ändringen.",
    no: "Lagret. Adresser og kundenavn i uattesterte turer følger endringen.",
  },
} satisfies Record<string, Message>;
