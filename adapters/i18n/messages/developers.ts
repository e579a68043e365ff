import type { Message } from "../languages.ts";

export const DEVELOPERS = {
  ApiGuide: { en: "API guide", sv: "API-guide", no: "API-veiledning" },
  ApiGetToken: { en: "Get a token", sv: "Skaffa en nyckel", no: "Skaff en nøkkel" },
  ApiGetTokenAdvice: {
    en:
      "An administrator makes one in the account's settings, and it acts as them. The examples expect it in the shell variable `TOKEN`.",
    sv:
      "En administratör skapar den i kontoinställningarna, och den har samma behörighet som administratören. Exemplen läser den ur skalvariabeln `TOKEN`.",
    no:
      "En administrator oppretter den i kontoinnstillingene, og den har samme rettigheter som administratoren. Eksemplene leser den fra skallvariabelen `TOKEN`.",
  },
  ApiMakeToken: { en: "Make a token", sv: "Skapa en nyckel", no: "Opprett en nøkkel" },
  ApiTokenByLogin: {
    en: "Any user can also get one that lasts 7 days, as `data.user.token`:",
    sv: "Alla användare kan också få en som gäller i 7 dagar, som `data.user.token`:",
    no: "Alle brukere kan også få en som gjelder i 7 dager, som `data.user.token`:",
  },
  ApiListUnits: { en: "List the units", sv: "Lista enheterna", no: "List enhetene" },
  ApiListUnitsAdvice: {
    en: "Other calls take a unit's `Imei` as `imei`.",
    sv: "Andra anrop tar enhetens `Imei` som `imei`.",
    no: "Andre kall tar enhetens `Imei` som `imei`.",
  },
  ApiReadTrips: { en: "Read the trips", sv: "Hämta resorna", no: "Hent turene" },
  ApiReadTripsAdvice: {
    en:
      "This gives the month's first 100 trips, of all units. Add `&limit=-1` for all of them, and `&imei=…` for one unit's.",
    sv:
      "Det ger månadens första 100 resor, för alla enheter. Lägg till `&limit=-1` för att få alla, och `&imei=…` för en enhets.",
    no:
      "Det gir månedens første 100 turer, for alle enheter. Legg til `&limit=-1` for å få alle, og `&imei=…` for én enhet.",
  },
  ApiEveryField: { en: "Every field:", sv: "Alla fält:", no: "Alle felt:" },
  ApiConventions: { en: "Conventions", sv: "Gemensamma regler", no: "Felles regler" },
  ApiAddress: {
    en: "Every call is under `{{url}}/`, and takes the token in the header `Authorization: Bearer …`.",
    sv: "Alla anrop ligger under `{{url}}/` och tar nyckeln i huvudet `Authorization: Bearer …`.",
    no: "Alle kall ligger under `{{url}}/` og tar nøkkelen i hodet `Authorization: Bearer …`.",
  },
  ApiBodies: {
    en: "A body is JSON or a form. In a query or a form, a list is a repeated field, or one with commas.",
    sv:
      "Innehållet skickas som JSON eller formulär. I en frågesträng eller ett formulär är en lista ett upprepat fält, eller ett fält med kommatecken.",
    no:
      "Innholdet sendes som JSON eller skjema. I en spørrestreng eller et skjema er en liste et gjentatt felt, eller ett felt med komma.",
  },
  ApiAnswers: {
    en:
      'An answer is `{"success":true,"data":…}` or `{"success":false,"errors":…,"message":…}`, where `errors` has the messages by field. `lang` (`sv`, `en` or `no`) chooses their language. Answers can gain fields.',
    sv:
      'Svaret är `{"success":true,"data":…}` eller `{"success":false,"errors":…,"message":…}`, där `errors` har meddelandena per fält. `lang` (`sv`, `en` eller `no`) väljer deras språk. Svaren kan få nya fält.',
    no:
      'Svaret er `{"success":true,"data":…}` eller `{"success":false,"errors":…,"message":…}`, der `errors` har meldingene per felt. `lang` (`sv`, `en` eller `no`) velger språket. Svarene kan få nye felt.',
  },
  ApiUpdates: {
    en: "An update changes only the fields that it is given. `null` clears an optional one.",
    sv: "En uppdatering ändrar bara de fält som skickas. `null` tömmer ett valfritt fält.",
    no: "En oppdatering endrer bare feltene som sendes. `null` tømmer et valgfritt felt.",
  },
  ApiTimes: {
    en:
      "Instants are ISO 8601 with an offset, and distances are whole metres. `from` and `to` are days, both included, in the account's time zone or that of a `TimeZone` header.",
    sv:
      "Tidpunkter följer ISO 8601 med tidsförskjutning, och sträckor är hela meter. `from` och `to` är dagar som båda ingår, i kontots tidszon eller den i huvudet `TimeZone`.",
    no:
      "Tidspunkter følger ISO 8601 med tidsforskyvning, og distanser er hele meter. `from` og `to` er dager som begge er med, i kontoens tidssone eller den i hodet `TimeZone`.",
  },
  ApiPaging: {
    en:
      "A list is oldest first, and stops at 100 items. Page on with `offset`, or ask for all with `limit=-1`.",
    sv:
      "En lista har det äldsta först och slutar vid 100 poster. Bläddra med `offset`, eller hämta allt med `limit=-1`.",
    no:
      "En liste har det eldste først og stopper ved 100 elementer. Bla videre med `offset`, eller hent alt med `limit=-1`.",
  },
  ApiPrivacy: {
    en: "A token sees no more than its user. The places of other people's private trips are `null`.",
    sv: "En nyckel ser inte mer än sin användare. Platserna i andras privatresor är `null`.",
    no: "En nøkkel ser ikke mer enn brukeren sin. Stedene i andres private turer er `null`.",
  },
  ApiStatus401: {
    en: "The token is missing, revoked or expired, or the login is wrong.",
    sv: "Nyckeln saknas, är borttagen eller har gått ut, eller så är inloggningen fel.",
    no: "Nøkkelen mangler, er fjernet eller utløpt, eller innloggingen er feil.",
  },
  ApiStatus403: {
    en: "The user lacks the right, or someone else has locked the unit.",
    sv: "Användaren saknar behörighet, eller så har någon annan låst enheten.",
    no: "Brukeren mangler rettigheten, eller noen andre har låst enheten.",
  },
  ApiStatus404: {
    en: "It does not exist, or it is not yours to see.",
    sv: "Det finns inte, eller så får du inte se det.",
    no: "Det finnes ikke, eller du har ikke tilgang til det.",
  },
  ApiStatus413: {
    en: "The body is too large.",
    sv: "Innehållet är för stort.",
    no: "Innholdet er for stort.",
  },
  ApiStatus422: {
    en: "Bad input or a broken rule. `message` says which.",
    sv: "Felaktiga indata eller en bruten regel. `message` säger vad.",
    no: "Ugyldige inndata eller en brutt regel. `message` sier hva.",
  },
  ApiStatus429: {
    en: "Over 200 calls a second, or a locked login.",
    sv: "Fler än 200 anrop i sekunden, eller en spärrad inloggning.",
    no: "Over 200 kall i sekundet, eller en sperret innlogging.",
  },
  ApiStatus503: {
    en: "Nothing can be saved just now. Try again later.",
    sv: "Inget kan sparas just nu. Försök igen senare.",
    no: "Ingenting kan lagres akkurat nå. Prøv igjen senere.",
  },
  ApiAllCalls: { en: "All calls", sv: "Alla anrop", no: "Alle kall" },
  ApiAllCallsAdvice: {
    en: "Each has a page with its fields and an example.",
    sv: "Varje anrop har en sida med fält och exempel. Anrop och fält beskrivs på engelska.",
    no: "Hvert kall har en side med felt og eksempel. Kall og felt er beskrevet på engelsk.",
  },
  ApiDescription: {
    en: "The same as an OpenAPI document",
    sv: "Samma sak som OpenAPI-dokument",
    no: "Det samme som OpenAPI-dokument",
  },
  ApiAttestation: { en: "Attestation", sv: "Attestering", no: "Attestering" },
  ApiTaxAndTolls: { en: "Tax and tolls", sv: "Skatt och vägtullar", no: "Skatt og bompenger" },
  ApiLogin: {
    en: "Registration and login",
    sv: "Registrering och inloggning",
    no: "Registrering og innlogging",
  },
  ApiCall: { en: "The call", sv: "Anropet", no: "Kallet" },
  ApiExampleAdvice: {
    en: "The example has only the fields that are always required. Put in your own values.",
    sv: "Exemplet har bara de fält som alltid krävs. Sätt in dina egna värden.",
    no: "Eksempelet har bare feltene som alltid kreves. Sett inn dine egne verdier.",
  },
  ApiInput: { en: "Input", sv: "Indata", no: "Inndata" },
  ApiInQuery: { en: "In the address.", sv: "I adressen.", no: "I adressen." },
  ApiInBody: {
    en: "In the body, as JSON or a form.",
    sv: "I innehållet, som JSON eller formulär.",
    no: "I innholdet, som JSON eller skjema.",
  },
  ApiFileAsBody: {
    en: "The body is the file itself, of at most {{max}} kB.",
    sv: "Innehållet är själva filen, på högst {{max}} kB.",
    no: "Innholdet er selve filen, på høyst {{max}} kB.",
  },
  ApiAnswer: { en: "Answer", sv: "Svar", no: "Svar" },
  ApiFileAsAnswer: { en: "As a file: {{types}}", sv: "Som fil: {{types}}", no: "Som fil: {{types}}" },
  FieldIsRequired: { en: "required", sv: "krävs", no: "påkrevd" },
  CallForAnyone: { en: "Needs no login.", sv: "Kräver ingen inloggning.", no: "Krever ingen innlogging." },
  CallForSignedIn: {
    en: "For users and staff.",
    sv: "För användare och personal.",
    no: "For brukere og personale.",
  },
  CallForUsers: {
    en: "For an account's users.",
    sv: "För kontots användare.",
    no: "For brukerne i kontoen.",
  },
  CallForLiveMap: {
    en: "For users who have the live map.",
    sv: "För användare som har realtidskartan.",
    no: "For brukere som har sanntidskartet.",
  },
  CallForCarSchedule: {
    en: "For the users of an account that has the car schedule.",
    sv: "För användare i konton som har bilbokning.",
    no: "For brukere i kontoer som har bilreservasjon.",
  },
  CallForUnitEditors: {
    en: "For administrators, and users with the right to edit units.",
    sv: "För administratörer, och användare som får ändra enheter.",
    no: "For administratorer, og brukere som kan endre enheter.",
  },
  CallForZoneEditors: {
    en: "For administrators, and users with the right to edit zones.",
    sv: "För administratörer, och användare som får ändra zoner.",
    no: "For administratorer, og brukere som kan endre soner.",
  },
  CallForReportReaders: {
    en: "For administrators, and users with the right to see reports.",
    sv: "För administratörer, och användare som får se rapporter.",
    no: "For administratorer, og brukere som kan se rapporter.",
  },
  CallForAdministrators: {
    en: "For an account's administrators.",
    sv: "För kontots administratörer.",
    no: "For administratorene i kontoen.",
  },
  CallForOperators: { en: "For operators.", sv: "För operatörer.", no: "For operatører." },
  CallForSupport: {
    en: "For support and operators.",
    sv: "För support och operatörer.",
    no: "For kundestøtte og operatører.",
  },
  CallForResellers: {
    en: "For resellers and operators.",
    sv: "För återförsäljare och operatörer.",
    no: "For forhandlere og operatører.",
  },
} satisfies Record<string, Message>;
