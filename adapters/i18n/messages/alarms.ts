import type { Message } from "../languages.ts";

export const ALARMS = {
  Geofences: { en: "Geofences", sv: "Zoner", no: "Soner" },
  AddGeofence: { en: "Add geofence", sv: "Lägg till zon", no: "Legg til sone" },
  NewGeofence: { en: "New geofence", sv: "Ny zon", no: "Ny sone" },
  NoGeofences: { en: "No geofences yet", sv: "Inga zoner än", no: "Ingen soner ennå" },
  Circle: { en: "Circle", sv: "Cirkel", no: "Sirkel" },
  Polygon: { en: "Polygon", sv: "Polygon", no: "Polygon" },
  CircleOf: { en: "Circle of {{radius}} m", sv: "Cirkel på {{radius}} m", no: "Sirkel på {{radius}} m" },
  PolygonOf: {
    en: "Polygon with {{corners}} corners",
    sv: "Polygon med {{corners}} hörn",
    no: "Polygon med {{corners}} hjørner",
  },
  Corners: { en: "Corners", sv: "Hörn", no: "Hjørner" },
  CornersHint: {
    en: "One a line, latitude first: 59.3293, 18.0686",
    sv: "Ett per rad, latitud först: 59.3293, 18.0686",
    no: "Ett per linje, breddegrad først: 59.3293, 18.0686",
  },
  DrawPolygonHint: {
    en: "Tap the map to put each corner, in order around the zone. Drag a corner to move it.",
    sv: "Tryck på kartan för varje hörn, i ordning runt zonen. Dra i ett hörn för att flytta det.",
    no: "Trykk på kartet for hvert hjørne, i rekkefølge rundt sonen. Dra i et hjørne for å flytte det.",
  },
  RemoveLastCorner: { en: "Remove the last corner", sv: "Ta bort sista hörnet", no: "Fjern siste hjørne" },
  AlarmWhen: { en: "Alarm when", sv: "Larma vid", no: "Gi alarm ved" },
  WhenLeaving: { en: "Leaving", sv: "Utpassering", no: "Utpassering" },
  WhenEntering: { en: "Entering", sv: "Inpassering", no: "Innpassering" },
  PauseAtTimes: {
    en: "Pause it at certain times",
    sv: "Pausa zonen vissa tider",
    no: "Sett sonen på pause til faste tider",
  },
  PausedHours: { en: "No alarms during", sv: "Tider utan larm", no: "Tider uten alarm" },
  HasPauses: { en: "with pauses", sv: "med pauser", no: "med pauser" },
  ChosenGeofences: { en: "Chosen geofences", sv: "Valda zoner", no: "Valgte soner" },
  GeofenceCount: { en: "{{zones}} geofences", sv: "{{zones}} zoner", no: "{{zones}} soner" },
  SwitchOnOrOff: { en: "On or off", sv: "På eller av", no: "På eller av" },
  ChangeUnits: { en: "Change units", sv: "Ändra enheter", no: "Endre enheter" },
  AddTheseUnits: { en: "Add these", sv: "Lägg till dessa", no: "Legg til disse" },
  TakeTheseUnitsAway: { en: "Take these away", sv: "Ta bort dessa", no: "Fjern disse" },
  RemoveGeofenceAdvice: {
    en: "Alarms that have been raised stay in the list.",
    sv: "Larm som redan har gått står kvar i listan.",
    no: "Alarmer som allerede har gått, blir stående i listen.",
  },
  GeofenceNotFound: {
    en: "That geofence was not found.",
    sv: "Zonen hittades inte.",
    no: "Fant ikke sonen.",
  },
  GeofenceHasOthersUnits: {
    en: "That geofence also watches units that you cannot see. Ask an administrator to change it.",
    sv: "Zonen bevakar också enheter som du inte ser. Be en administratör att ändra den.",
    no: "Sonen gjelder også enheter som du ikke ser. Be en administrator om å endre den.",
  },
  GeofenceNeedsUnit: {
    en: "“{{name}}” needs at least one unit.",
    sv: "”{{name}}” behöver minst en enhet.",
    no: "«{{name}}» trenger minst én enhet.",
  },
  SelectGeofence: { en: "Select a geofence.", sv: "Välj en zon.", no: "Velg en sone." },
  SelectCrossing: {
    en: "Choose leaving, entering or both.",
    sv: "Välj utpassering, inpassering eller båda.",
    no: "Velg utpassering, innpassering eller begge.",
  },
  TooManyZonesOfUnit: {
    en: "A unit can have at most {{max}} geofences.",
    sv: "En enhet kan ha högst {{max}} zoner.",
    no: "En enhet kan ha høyst {{max}} soner.",
  },
  TooFewCorners: {
    en: "A polygon needs at least three corners.",
    sv: "En polygon behöver minst tre hörn.",
    no: "Et polygon trenger minst tre hjørner.",
  },
  UnreadableCorner: {
    en: "Line {{line}} is not a latitude and a longitude.",
    sv: "Rad {{line}} är inte en latitud och en longitud.",
    no: "Linje {{line}} er ikke en breddegrad og en lengdegrad.",
  },
  PolygonTooLarge: {
    en: "No corner may lie over {{max}} km from the first.",
    sv: "Inget hörn får ligga över {{max}} km från det första.",
    no: "Ingen hjørner kan ligge over {{max}} km fra det første.",
  },
  PolygonTooSmall: {
    en: "The polygon is too small. It must cover as much as {{min}} by {{min}} m.",
    sv: "Polygonen är för liten. Den måste täcka minst {{min}} × {{min}} m.",
    no: "Polygonet er for lite. Det må dekke minst {{min}} × {{min}} m.",
  },
  PolygonCrossesItself: {
    en:
      "The side from corner {{first}} crosses the side from corner {{second}}. Put the corners in order around the zone.",
    sv: "Sidan från hörn {{first}} korsar sidan från hörn {{second}}. Lägg hörnen i ordning runt zonen.",
    no:
      "Siden fra hjørne {{first}} krysser siden fra hjørne {{second}}. Legg hjørnene i rekkefølge rundt sonen.",
  },
  Alarms: { en: "Alarms", sv: "Larm", no: "Alarmer" },
  Alarm: { en: "Alarm", sv: "Larm", no: "Alarm" },
  NoAlarms: { en: "No alarms", sv: "Inga larm", no: "Ingen alarmer" },
  UnitLeftZone: {
    en: "{{unit}} left {{zone}}",
    sv: "{{unit}} lämnade {{zone}}",
    no: "{{unit}} forlot {{zone}}",
  },
  UnitEnteredZone: {
    en: "{{unit}} entered {{zone}}",
    sv: "{{unit}} kom in i {{zone}}",
    no: "{{unit}} kom inn i {{zone}}",
  },
  Acknowledge: { en: "Acknowledge", sv: "Kvittera", no: "Kvitter" },
  NotAcknowledged: { en: "Not acknowledged", sv: "Inte kvitterade", no: "Ikke kvittert" },
  AcknowledgeThese: {
    en: "Acknowledge these {{alarms}}",
    sv: "Kvittera dessa {{alarms}}",
    no: "Kvitter disse {{alarms}}",
  },
  AlarmHappened: { en: "Happened", sv: "Inträffade", no: "Skjedde" },
  AlarmReceived: { en: "Received", sv: "Mottaget", no: "Mottatt" },
  AlarmNotFound: { en: "That alarm was not found.", sv: "Larmet hittades inte.", no: "Fant ikke alarmen." },
  GeofencesAdvice: {
    en: "When a unit leaves or enters its zone, it raises an alarm that goes to the unit's receivers.",
    sv: "När en enhet lämnar eller kommer in i sin zon går ett larm till enhetens larmmottagare.",
    no: "Når en enhet forlater eller kommer inn i sonen sin, går det en alarm til enhetens alarmmottakere.",
  },
  NoAlarmsAdvice: {
    en: "Alarms are listed here whether or not anyone receives them. Choose which you want sent to you.",
    sv: "Larm visas här även om ingen tar emot dem. Välj vilka som ska skickas till dig.",
    no: "Alarmer vises her selv om ingen mottar dem. Velg hvilke som skal sendes til deg.",
  },
  ZoneStartsTheft: {
    en: "Start theft mode when a unit leaves",
    sv: "Starta stöldläge när en enhet lämnar zonen",
    no: "Start tyverimodus når en enhet forlater sonen",
  },
  ZoneStartsTheftHint: {
    en: "The alarm then repeats until it is acknowledged.",
    sv: "Larmet upprepas då tills det kvitteras.",
    no: "Alarmen gjentas da til den blir kvittert.",
  },
  UnitLeftGuard: {
    en: "{{unit}} has left the place where it was guarded",
    sv: "{{unit}} har lämnat bevakningszonen",
    no: "{{unit}} har forlatt vaktsonen",
  },
  TrackersZone: { en: "the tracker's own zone", sv: "spårarens egen zon", no: "sporerens egen sone" },
  TrackersZoneNumber: {
    en: "the tracker's zone {{number}}",
    sv: "spårarens zon {{number}}",
    no: "sporerens sone {{number}}",
  },
  PossibleTheft: {
    en: "Possible theft: {{alarm}}",
    sv: "Möjlig stöld: {{alarm}}",
    no: "Mulig tyveri: {{alarm}}",
  },
  AlarmPowerCut: {
    en: "{{unit}} has lost its power",
    sv: "{{unit}} har förlorat strömmen",
    no: "{{unit}} har mistet strømmen",
  },
  AlarmTowing: {
    en: "{{unit}} is being towed or lifted",
    sv: "{{unit}} bogseras eller lyfts",
    no: "{{unit}} blir tauet eller løftet",
  },
  AlarmOffHours: {
    en: "{{unit}} set off outside working hours",
    sv: "{{unit}} började röra sig utanför arbetstid",
    no: "{{unit}} begynte å bevege seg utenfor arbeidstid",
  },
  AlarmJamming: {
    en: "{{unit}} is being jammed",
    sv: "{{unit}} utsätts för störsändning",
    no: "{{unit}} blir utsatt for jamming",
  },
  AlarmCrash: {
    en: "{{unit}} may have crashed",
    sv: "{{unit}} kan ha krockat",
    no: "{{unit}} kan ha kollidert",
  },
  AlarmSos: { en: "SOS from {{unit}}", sv: "SOS från {{unit}}", no: "SOS fra {{unit}}" },
  AlarmTheft: {
    en: "{{name}} has reported {{unit}} stolen",
    sv: "{{name}} har rapporterat stöld av {{unit}}",
    no: "{{name}} har meldt {{unit}} stjålet",
  },
  AlarmTheftMovement: {
    en: "{{unit}}, which is in theft mode, is on the move",
    sv: "{{unit}}, som är i stöldläge, är i rörelse",
    no: "{{unit}}, som er i tyverimodus, er i bevegelse",
  },
  AlarmNotHome: {
    en: "{{unit}} has not come home",
    sv: "{{unit}} har inte kommit hem",
    no: "{{unit}} har ikke kommet hjem",
  },
  AlarmHomeUnknown: {
    en: "{{unit}} should be home, but its position is unknown",
    sv: "{{unit}} borde vara hemma, men positionen är okänd",
    no: "{{unit}} burde være hjemme, men posisjonen er ukjent",
  },
  AlarmLowBattery: {
    en: "{{unit}} has a low battery",
    sv: "{{unit}} har låg batterinivå",
    no: "{{unit}} har lavt batterinivå",
  },
  AlarmLowVehicleBattery: {
    en: "{{unit}} has a weak vehicle battery",
    sv: "{{unit}} har låg batterispänning",
    no: "{{unit}} har lav batterispenning",
  },
  AlarmSilent: {
    en: "{{unit}} has fallen silent",
    sv: "{{unit}} har slutat rapportera",
    no: "{{unit}} har sluttet å rapportere",
  },
  AlarmOverspeeding: {
    en: "{{unit}} went too fast",
    sv: "{{unit}} körde för fort",
    no: "{{unit}} kjørte for fort",
  },
  AlarmServiceSoon: {
    en: "{{unit}}: {{service}} is due soon",
    sv: "{{unit}}: snart dags för {{service}}",
    no: "{{unit}}: snart tid for {{service}}",
  },
  AlarmServiceOverdue: {
    en: "{{unit}}: {{service}} is overdue",
    sv: "{{unit}}: tiden för {{service}} har passerats",
    no: "{{unit}}: tiden for {{service}} er passert",
  },
  AlarmInspectionSoon: {
    en: "{{unit}} is soon due for inspection",
    sv: "{{unit}} ska snart besiktas",
    no: "{{unit}} skal snart til EU-kontroll",
  },
  AlarmInspectionOverdue: {
    en: "{{unit}} is overdue for inspection",
    sv: "{{unit}} skulle ha besiktats",
    no: "{{unit}} skulle ha vært til EU-kontroll",
  },
  AlarmTemperature: {
    en: "{{unit}}: the temperature is outside its limits",
    sv: "{{unit}}: temperaturen ligger utanför gränserna",
    no: "{{unit}}: temperaturen er utenfor grensene",
  },
  AlarmHumidity: {
    en: "{{unit}}: the humidity is outside its limits",
    sv: "{{unit}}: luftfuktigheten ligger utanför gränserna",
    no: "{{unit}}: luftfuktigheten er utenfor grensene",
  },
  AlarmDoor: {
    en: "{{unit}}: the door is open",
    sv: "{{unit}}: dörren är öppen",
    no: "{{unit}}: døren er åpen",
  },
  LastHeardAt: { en: "last heard {{time}}", sv: "senaste kontakt {{time}}", no: "siste kontakt {{time}}" },
  Guard: { en: "Guard", sv: "Bevakning", no: "Vaktsone" },
  Guarded: { en: "Guarded", sv: "Bevakad", no: "Vaktsone på" },
  GuardHere: { en: "Guard here", sv: "Bevaka här", no: "Sett vaktsone her" },
  GuardAdvice: {
    en:
      "Puts a zone around where the unit stands, and turns on the tracker's own alerts. If nobody gets its alarms, you will.",
    sv:
      "Lägger en zon runt platsen där enheten är och slår på spårarens egna larm. Om ingen får enhetens larm går de till dig.",
    no:
      "Legger en sone rundt stedet der enheten er, og slår på sporerens egne alarmer. Hvis ingen får enhetens alarmer, går de til deg.",
  },
  NotGuarded: { en: "It is not guarded.", sv: "Enheten bevakas inte.", no: "Enheten har ingen vaktsone." },
  GuardedSince: {
    en: "Guarded since {{time}}, by {{name}}.",
    sv: "{{name}} startade bevakningen {{time}}.",
    no: "{{name}} satte vaktsonen {{time}}.",
  },
  AlarmsGoTo: {
    en: "Security alarms go to {{names}}.",
    sv: "Säkerhetslarm går till {{names}}.",
    no: "Sikkerhetsalarmer går til {{names}}.",
  },
  AlarmsGoToNobody: {
    en: "Nobody gets its security alarms.",
    sv: "Ingen får enhetens säkerhetslarm.",
    no: "Ingen får enhetens sikkerhetsalarmer.",
  },
  TrackersOwnAlerts: {
    en: "The tracker's own towing, unplug and zone alerts",
    sv: "Spårarens egna larm för bogsering, urkoppling och zon",
    no: "Sporerens egne alarmer for tauing, frakobling og sone",
  },
  TrackerHasNoOwnAlerts: {
    en: "They cannot be set on this tracker. The zone still guards it, as fast as it reports.",
    sv:
      "De går inte att ställa in på den här spåraren. Zonen bevakar ändå, så snabbt som spåraren rapporterar.",
    no:
      "De kan ikke stilles inn på denne sporeren. Vaktsonen virker likevel, så raskt som sporeren rapporterer.",
  },
  StopGuarding: { en: "Stop guarding", sv: "Sluta bevaka", no: "Fjern vaktsonen" },
  MoveGuardHere: {
    en: "Move it to where the unit is",
    sv: "Flytta zonen dit enheten är",
    no: "Flytt sonen dit enheten er",
  },
  ChangeGuardZone: { en: "Change the zone", sv: "Ändra zonen", no: "Endre sonen" },
  GuardHasOneUnit: {
    en: "A guard is for one unit. Make a geofence for several.",
    sv: "En bevakning gäller en enda enhet. Skapa en zon för flera.",
    no: "En vaktsone gjelder én enhet. Lag en vanlig sone for flere.",
  },
  GuardNeedsPosition: {
    en: "It cannot be guarded, since its position is unknown or private.",
    sv: "Enheten kan inte bevakas, eftersom positionen är okänd eller privat.",
    no: "Enheten kan ikke få vaktsone, fordi posisjonen er ukjent eller privat.",
  },
  GuardNeedsStandstill: {
    en: "It is moving. Guard it once it has stopped.",
    sv: "Enheten är i rörelse. Bevaka den när den har stannat.",
    no: "Enheten er i bevegelse. Sett vaktsonen når den har stanset.",
  },
  AlarmSettings: { en: "Alarm settings", sv: "Larminställningar", no: "Alarminnstillinger" },
  AlarmSettingsAdvice: {
    en:
      "Towing, jamming, crash and SOS come from the tracker, which must be set up to report them. Leave a speed or a voltage blank for no limit.",
    sv:
      "Bogsering, störsändning, krock och SOS kommer från spåraren, som måste vara inställd på att rapportera dem. Lämna hastighet och spänning tomma om du inte vill ha någon gräns.",
    no:
      "Tauing, jamming, kollisjon og SOS kommer fra sporeren, som må være satt opp til å rapportere dem. La fart og spenning stå tomme hvis du ikke vil ha noen grense.",
  },
  TypePowerCut: { en: "Power cut", sv: "Strömavbrott", no: "Strømbrudd" },
  TypeTowing: { en: "Towing", sv: "Bogsering", no: "Tauing" },
  TypeOffHours: {
    en: "Movement outside working hours",
    sv: "Rörelse utanför arbetstid",
    no: "Bevegelse utenfor arbeidstid",
  },
  TypeJamming: { en: "Jamming", sv: "Störsändning", no: "Jamming" },
  TypeCrash: { en: "Crash", sv: "Krock", no: "Kollisjon" },
  TypeSos: { en: "SOS", sv: "SOS", no: "SOS" },
  TypeLowBattery: { en: "Low battery", sv: "Låg batterinivå", no: "Lavt batterinivå" },
  TypeSilent: { en: "Silent tracker", sv: "Ingen kontakt", no: "Ingen kontakt" },
  TypeServiceDue: { en: "Service due", sv: "Dags för service", no: "Tid for service" },
  TypeInspectionDue: { en: "Inspection due", sv: "Dags för besiktning", no: "Tid for EU-kontroll" },
  OffHoursNeedsHours: {
    en: "The unit has no working hours, so no movement is outside them. Set them under",
    sv: "Enheten har inga arbetstider, så ingen rörelse ligger utanför dem. Ange dem under",
    no: "Enheten har ingen arbeidstid, så ingen bevegelse er utenfor den. Oppgi den under",
  },
  AlarmSpeedLimit: {
    en: "Speed over ({{unit}})",
    sv: "Hastighet över ({{unit}})",
    no: "Fart over ({{unit}})",
  },
  SilentHours: { en: "Silent for (hours)", sv: "Ingen kontakt på (timmar)", no: "Ingen kontakt på (timer)" },
  LowBatteryPercent: {
    en: "Tracker's battery at (%)",
    sv: "Spårarens batteri på (%)",
    no: "Sporerens batteri på (%)",
  },
  LowVehicleVolts: {
    en: "Supply voltage under (V)",
    sv: "Matningsspänning under (V)",
    no: "Tilførselsspenning under (V)",
  },
  SaveForAllUnits: {
    en: "Save these for all my units",
    sv: "Spara detta för alla mina enheter",
    no: "Lagre dette for alle enhetene mine",
  },
  ItsAlarms: { en: "Show its alarms", sv: "Visa enhetens larm", no: "Vis enhetens alarmer" },
  SensorAlarmsAdvice: {
    en:
      "Leave a limit blank for none. It alarms at the first reading after the delay, and again only once it has been back to normal.",
    sv:
      "Ett tomt fält betyder ingen gräns. Larmet går vid första mätvärdet efter fördröjningen, och igen först när värdet har varit normalt.",
    no:
      "Et tomt felt betyr ingen grense. Alarmen går ved første måling etter forsinkelsen, og igjen først når verdien har vært normal.",
  },
  TagAlarmsAdvice: {
    en: "It can alarm when none of your trackers has heard it for a while.",
    sv: "Den kan larma när ingen av dina spårare har hört den på ett tag.",
    no: "Den kan gi alarm når ingen av sporerne dine har hørt den på en stund.",
  },
  TemperatureBelow: {
    en: "Temperature under (°C)",
    sv: "Temperatur under (°C)",
    no: "Temperatur under (°C)",
  },
  TemperatureAbove: { en: "Temperature over (°C)", sv: "Temperatur över (°C)", no: "Temperatur over (°C)" },
  HumidityBelow: { en: "Humidity under (%)", sv: "Luftfuktighet under (%)", no: "Luftfuktighet under (%)" },
  HumidityAbove: { en: "Humidity over (%)", sv: "Luftfuktighet över (%)", no: "Luftfuktighet over (%)" },
  AlarmWhenDoorOpen: { en: "Open door", sv: "Öppen dörr", no: "Åpen dør" },
  AlarmDelay: { en: "Delay (minutes)", sv: "Fördröjning (minuter)", no: "Forsinkelse (minutter)" },
  UpperLimitTooLow: {
    en: "The upper limit must be above the lower.",
    sv: "Den övre gränsen måste ligga över den undre.",
    no: "Den øvre grensen må ligge over den nedre.",
  },
  GuardNeedsSteadyPosition: {
    en:
      "Its last position is far from the one before, and may be wrong. Try again when it has reported once more.",
    sv:
      "Den senaste positionen ligger långt från den förra och kan vara fel. Försök igen när enheten har rapporterat en gång till.",
    no:
      "Den siste posisjonen ligger langt fra den forrige og kan være feil. Prøv igjen når enheten har rapportert én gang til.",
  },
  GuardIsLeft: {
    en: "The unit is now outside its guard zone.",
    sv: "Enheten är nu utanför bevakningszonen.",
    no: "Enheten er nå utenfor vaktsonen.",
  },
  KmhUnit: { en: "km/h", sv: "km/h", no: "km/t" },
  ZoneAlarmsUnheard: {
    en: {
      one: "Nobody is sent the zone alarms of {{name}}.",
      other: "Nobody is sent the zone alarms of {{count}} units, among them {{name}}.",
    },
    sv: {
      one: "Ingen får zonlarmen för {{name}}.",
      other: "Ingen får zonlarmen för {{count}} enheter, bland dem {{name}}.",
    },
    no: {
      one: "Ingen får sonealarmene for {{name}}.",
      other: "Ingen får sonealarmene for {{count}} enheter, blant dem {{name}}.",
    },
  },
} satisfies Record<string, Message>;
