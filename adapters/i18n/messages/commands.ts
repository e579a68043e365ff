import type { Message } from "../languages.ts";

export const COMMANDS = {
  Commands: { en: "Commands", sv: "Kommandon", no: "Kommandoer" },
  WaitingForConfirmation: {
    en: "Waiting for confirmation",
    sv: "Väntar på bekräftelse",
    no: "Venter på bekreftelse",
  },
  Waiting: { en: "Waiting", sv: "Väntar", no: "Venter" },
  Confirmed: { en: "Confirmed", sv: "Bekräftat", no: "Bekreftet" },
  NoReply: { en: "No reply", sv: "Inget svar", no: "Ikke svar" },
  Refused: { en: "Refused", sv: "Avvisat", no: "Avvist" },
  Expired: { en: "Expired", sv: "Förfallet", no: "Utløpt" },
  Cancelled: { en: "Withdrawn", sv: "Tillbakadraget", no: "Trukket tilbake" },
  Withdraw: { en: "Withdraw", sv: "Dra tillbaka", no: "Trekk tilbake" },
  SendAgain: { en: "Send again", sv: "Skicka igen", no: "Send på nytt" },
  NotConfirmedIn90Seconds: {
    en: "The unit did not confirm within 90 seconds. It may still have done it.",
    sv: "Enheten bekräftade inte inom 90 sekunder. Den kan ändå ha utfört det.",
    no: "Enheten bekreftet ikke innen 90 sekunder. Den kan likevel ha utført det.",
  },
  NotDeliveredYet: {
    en: "The unit did not confirm within 90 seconds. It is sent when the tracker is ready for it.",
    sv: "Enheten bekräftade inte inom 90 sekunder. Det skickas när spåraren kan ta emot det.",
    no: "Enheten bekreftet ikke innen 90 sekunder. Den sendes når sporeren kan ta imot den.",
  },
  WaitsForStandstill: {
    en: "It is sent when the tracker reports standstill, and expires at {{time}}.",
    sv: "Det skickas när spåraren rapporterar stillastående, och förfaller {{time}}.",
    no: "Den sendes når sporeren melder stillstand, og utløper {{time}}.",
  },
  DeferredByTracker: {
    en: "Not done yet: the tracker has put it off.",
    sv: "Inte utfört än: spåraren har skjutit upp det.",
    no: "Ikke utført ennå: sporeren har utsatt den.",
  },
  NeverDelivered: {
    en: "It never reached the tracker, and will not be sent.",
    sv: "Det nådde aldrig spåraren och kommer inte att skickas.",
    no: "Den nådde aldri sporeren, og blir ikke sendt.",
  },
  TrackerCannot: {
    en: "This unit's tracker cannot do that.",
    sv: "Den här enhetens spårare kan inte göra det.",
    no: "Sporeren i denne enheten kan ikke gjøre det.",
  },
  CommandQueueFull: {
    en: "At most {{max}} commands can wait for one tracker. Withdraw some first.",
    sv: "Högst {{max}} kommandon kan vänta på en spårare. Dra tillbaka några först.",
    no: "Høyst {{max}} kommandoer kan vente på én sporer. Trekk tilbake noen først.",
  },
  CommandAlreadySent: {
    en: "That command is no longer waiting to be sent.",
    sv: "Det kommandot väntar inte längre på att skickas.",
    no: "Den kommandoen venter ikke lenger på å bli sendt.",
  },
  CommandSuperseded: {
    en: "Only the latest command for a setting can be sent again.",
    sv: "Bara det senaste kommandot för en inställning kan skickas igen.",
    no: "Bare den siste kommandoen for en innstilling kan sendes på nytt.",
  },
  CommandLog: { en: "Command log", sv: "Kommandologg", no: "Kommandologg" },
  CommandLogAdvice: {
    en: "The last {{max}}. They are sent one at a time, in order.",
    sv: "De senaste {{max}}. De skickas ett i taget, i ordning.",
    no: "De siste {{max}}. De sendes én om gangen, i rekkefølge.",
  },
  NoCommandsYet: {
    en: "Nothing has been sent to this unit.",
    sv: "Inget har skickats till den här enheten.",
    no: "Ingenting er sendt til denne enheten.",
  },
  Output: { en: "Output", sv: "Utgång", no: "Utgang" },
  Outputs: { en: "Outputs", sv: "Utgångar", no: "Utganger" },
  OutputsAdvice: {
    en: "Relays that are wired to the tracker. Not every model has all three.",
    sv: "Reläer som är kopplade till spåraren. Vissa modeller har färre än tre.",
    no: "Releer som er koblet til sporeren. Ikke alle modeller har tre.",
  },
  OutputsUnavailable: {
    en: "Unavailable: this unit reports in a way that carries no commands.",
    sv: "Inte tillgängligt: den här enheten rapporterar på ett sätt som inte tar emot kommandon.",
    no: "Ikke tilgjengelig: denne enheten rapporterer på en måte som ikke tar imot kommandoer.",
  },
  RelayMayCutFuel: {
    en:
      "A GT06's relay usually cuts the fuel. If this one does, mark it as an immobiliser so that it waits for standstill.",
    sv:
      "Reläet i en GT06 bryter oftast bränslet. Om det här gör det, märk det som startspärr så att det väntar på stillastående.",
    no:
      "Releet i en GT06 kutter som regel drivstoffet. Hvis dette gjør det, merk det som startsperre slik at det venter på stillstand.",
  },
  Inputs: { en: "Inputs", sv: "Ingångar", no: "Innganger" },
  InputsAdvice: {
    en: "From its latest records.",
    sv: "Enligt senaste rapport.",
    no: "Ifølge siste rapport.",
  },
  WiredTo: { en: "What it is wired to", sv: "Vad den är kopplad till", no: "Hva den er koblet til" },
  Immobiliser: { en: "Immobiliser", sv: "Startspärr", no: "Startsperre" },
  ImmobiliserHint: {
    en: "Switching it on stops the engine, so that is done only at standstill.",
    sv: "Utgången stoppar motorn, så den slås bara på när fordonet står still.",
    no: "Utgangen stopper motoren, så den slås bare på når kjøretøyet står stille.",
  },
  CutEngine: { en: "Cut the engine", sv: "Spärra motorn", no: "Sperr motoren" },
  RestoreEngine: { en: "Restore", sv: "Häv spärren", no: "Opphev sperren" },
  EngineCut: { en: "Engine cut", sv: "Motorn spärrad", no: "Motoren sperret" },
  CutQuestion: {
    en: "Cut the engine of {{name}}?",
    sv: "Spärra motorn på {{name}}?",
    no: "Sperre motoren på {{name}}?",
  },
  CutAdvice: {
    en:
      "It is done as soon as the tracker reports standstill, which may be at a red light. If that does not happen within {{minutes}} minutes, it expires.",
    sv:
      "Det görs så snart spåraren rapporterar stillastående, vilket kan vara vid ett rödljus. Händer det inte inom {{minutes}} minuter förfaller det.",
    no:
      "Det gjøres så snart sporeren melder stillstand, som kan være ved rødt lys. Skjer ikke det innen {{minutes}} minutter, utløper det.",
  },
  BulkTasks: { en: "Bulk tasks", sv: "Massåtgärder", no: "Massehandlinger" },
  NewBulkTask: { en: "New bulk task", sv: "Ny massåtgärd", no: "Ny massehandling" },
  BulkTasksAdvice: {
    en:
      "Apply a profile, interval, department, tag or output to many units. Tick them in the list of units, or take all that a search finds.",
    sv:
      "Tillämpa en profil, ett intervall, en avdelning, en tagg eller en utgång på många enheter. Markera dem i enhetslistan, eller ta alla som en sökning hittar.",
    no:
      "Bruk en profil, et intervall, en avdeling, en etikett eller en utgang på mange enheter. Merk dem i enhetslisten, eller ta alle som et søk finner.",
  },
  NoBulkTasks: {
    en: "There are no bulk tasks yet.",
    sv: "Det finns inga massåtgärder än.",
    no: "Det finnes ingen massehandlinger ennå.",
  },
  ChooseUnits: { en: "Choose units", sv: "Välj enheter", no: "Velg enheter" },
  TaskForTicked: {
    en: "Bulk task for the ticked",
    sv: "Massåtgärd för markerade",
    no: "Massehandling for merkede",
  },
  TaskForAll: {
    en: { one: "Bulk task for this unit", other: "Bulk task for all {{count}}" },
    sv: { one: "Massåtgärd för denna enhet", other: "Massåtgärd för alla {{count}}" },
    no: { one: "Massehandling for denne enheten", other: "Massehandling for alle {{count}}" },
  },
  WhatToApply: { en: "What to apply", sv: "Vad som ska tillämpas", no: "Hva som skal brukes" },
  TakeAwayInstead: {
    en: "Take it away instead of adding it",
    sv: "Ta bort den i stället för att lägga till",
    no: "Fjern den i stedet for å legge til",
  },
  TakenAway: { en: "{{item}} (taken away)", sv: "{{item}} (tas bort)", no: "{{item}} (fjernes)" },
  BulkOutputWarning: {
    en:
      "The same output can be wired to different things in different units. Where it is marked as an immobiliser, On cuts the engine at standstill.",
    sv:
      "Samma utgång kan vara kopplad till olika saker i olika enheter. Där den är märkt som startspärr spärrar På motorn vid stillastående.",
    no:
      "Samme utgang kan være koblet til ulike ting i ulike enheter. Der den er merket som startsperre, sperrer På motoren ved stillstand.",
  },
  StartTask: { en: "Start", sv: "Starta", no: "Start" },
  TaskProgress: { en: "Progress", sv: "Förlopp", no: "Fremdrift" },
  Done: { en: "Done", sv: "Klart", no: "Ferdig" },
  Failed: { en: "Failed", sv: "Misslyckat", no: "Mislyktes" },
  DoneOf: {
    en: "{{done}} of {{units}} done",
    sv: "{{done}} av {{units}} klara",
    no: "{{done}} av {{units}} ferdige",
  },
  RetryTheRest: { en: "Retry those not done", sv: "Försök igen med resten", no: "Prøv resten på nytt" },
  CancelTheRest: {
    en: "Cancel what is not sent",
    sv: "Avbryt det som inte skickats",
    no: "Avbryt det som ikke er sendt",
  },
  AllTasks: { en: "All tasks", sv: "Alla åtgärder", no: "Alle handlinger" },
  CutHeldByTracker: {
    en:
      "Not done yet: the tracker cuts the engine when the vehicle stops, however late. Restore calls it off.",
    sv:
      "Inte utfört än: spåraren spärrar motorn när fordonet stannar, hur sent det än blir. Häv spärren för att avbryta.",
    no:
      "Ikke utført ennå: sporeren sperrer motoren når kjøretøyet stopper, uansett når. Opphev sperren for å avbryte.",
  },
  RestoreEngineFirst: {
    en: "The engine is cut. Restore it first: once the tracker has left the unit, it takes no commands.",
    sv: "Motorn är spärrad. Häv spärren först: när spåraren har lämnat enheten tar den inte emot kommandon.",
    no:
      "Motoren er sperret. Opphev sperren først: når sporeren har forlatt enheten, tar den ikke imot kommandoer.",
  },
} satisfies Record<string, Message>;
