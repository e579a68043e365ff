import type { Message } from "../languages.ts";

export const BLUETOOTH = {
  Bluetooth: { en: "Bluetooth", sv: "Bluetooth", no: "Bluetooth" },
  SensorsAndBluetooth: {
    en: "Sensors and Bluetooth",
    sv: "Sensorer och Bluetooth",
    no: "Sensorer og Bluetooth",
  },
  Sensor: { en: "Sensor", sv: "Sensor", no: "Sensor" },
  Sensors: { en: "Sensors", sv: "Sensorer", no: "Sensorer" },
  BluetoothTag: { en: "Bluetooth tag", sv: "Bluetooth-tagg", no: "Bluetooth-brikke" },
  SensorOrTag: { en: "Sensor or tag", sv: "Sensor eller tagg", no: "Sensor eller brikke" },
  SearchNameMac: { en: "Name or MAC", sv: "Namn eller MAC", no: "Navn eller MAC" },
  AddSensor: { en: "Add a sensor", sv: "Lägg till en sensor", no: "Legg til en sensor" },
  AddSensorOrTag: {
    en: "Add sensor or tag",
    sv: "Lägg till sensor eller tagg",
    no: "Legg til sensor eller brikke",
  },
  AddBluetoothAdvice: {
    en: "A MAC with 41 as its seventh and eighth characters is a sensor. Any other is a tag for a tool.",
    sv: "En MAC med 41 som sjunde och åttonde tecken är en sensor. Alla andra är taggar för verktyg.",
    no: "En MAC med 41 som sjuende og åttende tegn er en sensor. Alle andre er brikker for verktøy.",
  },
  NoBluetoothUnits: {
    en: "There are no sensors or tags yet.",
    sv: "Det finns inga sensorer eller taggar än.",
    no: "Det finnes ingen sensorer eller brikker ennå.",
  },
  MacAddress: { en: "MAC address", sv: "MAC-adress", no: "MAC-adresse" },
  MacHint: {
    en: "Twelve characters, on its label.",
    sv: "Tolv tecken, på etiketten.",
    no: "Tolv tegn, på etiketten.",
  },
  SpecifyMac: { en: "Enter the MAC address.", sv: "Ange MAC-adressen.", no: "Oppgi MAC-adressen." },
  InvalidMac: {
    en: "A MAC address has twelve characters of 0–9 and A–F.",
    sv: "En MAC-adress har tolv tecken av 0–9 och A–F.",
    no: "En MAC-adresse har tolv tegn av 0–9 og A–F.",
  },
  MacInUse: {
    en: "This MAC address is already in use.",
    sv: "Den här MAC-adressen används redan.",
    no: "Denne MAC-adressen er allerede i bruk.",
  },
  SpecifyPairingImei: {
    en: "Choose the unit to pair it with.",
    sv: "Välj vilken enhet sensorn ska parkopplas med.",
    no: "Velg enheten som sensoren skal parkobles med.",
  },
  SensorNotRegistered: {
    en: "This sensor or tag is not registered.",
    sv: "Den här sensorn eller taggen är inte registrerad.",
    no: "Denne sensoren eller brikken er ikke registrert.",
  },
  SensorPairedElsewhere: {
    en: "The sensor is already paired with another tracker.",
    sv: "Sensorn är redan parkopplad med en annan spårare.",
    no: "Sensoren er allerede parkoblet med en annen sporer.",
  },
  TagsAreNotPaired: {
    en: "This MAC is a tag's. Tags are not paired: any of your trackers can hear them.",
    sv: "Den här MAC-adressen tillhör en tagg. Taggar parkopplas inte: alla dina spårare kan höra dem.",
    no: "Denne MAC-adressen tilhører en brikke. Brikker parkobles ikke: alle sporerne dine kan høre dem.",
  },
  AllSlotsTaken: {
    en: "All {{max}} sensor slots are taken.",
    sv: "Alla {{max}} sensorplatser är upptagna.",
    no: "Alle {{max}} sensorplassene er opptatt.",
  },
  PairedSensorNoAccess: {
    en:
      "The sensor is paired with a unit that you have no access to, so you cannot change it. Contact your administrator.",
    sv:
      "Sensorn är parkopplad med en enhet som du inte har tillgång till, så du kan inte ändra den. Kontakta din administratör.",
    no:
      "Sensoren er parkoblet med en enhet du ikke har tilgang til, så du kan ikke endre den. Kontakt administratoren.",
  },
  UnpairFirst: {
    en: "Unpair the sensor first.",
    sv: "Koppla från sensorn först.",
    no: "Koble fra sensoren først.",
  },
  BluetoothAdvice: {
    en: "The tracker needs it to read sensors and to hear tags.",
    sv: "Spåraren behöver det för att läsa sensorer och höra taggar.",
    no: "Sporeren trenger det for å lese sensorer og høre brikker.",
  },
  DisableBluetoothQuestion: {
    en: "Switch Bluetooth off?",
    sv: "Stänga av Bluetooth?",
    no: "Slå av Bluetooth?",
  },
  DisableBluetoothAdvice: {
    en: "All its sensors are unpaired.",
    sv: "Alla enhetens sensorer kopplas från.",
    no: "Alle enhetens sensorer kobles fra.",
  },
  SlotsUsed: {
    en: "{{used}} of {{max}} slots are used.",
    sv: "{{used}} av {{max}} platser används.",
    no: "{{used}} av {{max}} plasser er i bruk.",
  },
  SensorSlot: { en: "Sensor {{slot}}", sv: "Sensor {{slot}}", no: "Sensor {{slot}}" },
  NoSensorsPaired: {
    en: "No sensor is paired.",
    sv: "Ingen sensor är parkopplad.",
    no: "Ingen sensor er parkoblet.",
  },
  Pair: { en: "Pair", sv: "Parkoppla", no: "Parkoble" },
  Unpair: { en: "Unpair", sv: "Koppla från", no: "Koble fra" },
  PairWith: { en: "Pair with", sv: "Parkoppla med", no: "Parkoble med" },
  PairWithHint: { en: "Only for a sensor.", sv: "Bara för en sensor.", no: "Bare for en sensor." },
  PairedWith: { en: "Paired with", sv: "Parkopplad med", no: "Parkoblet med" },
  Paired: { en: "Paired", sv: "Parkopplad", no: "Parkoblet" },
  Unpaired: { en: "Unpaired", sv: "Inte parkopplad", no: "Ikke parkoblet" },
  PairingPending: { en: "Pending", sv: "Väntar", no: "Venter" },
  PairingFailed: { en: "Pairing failed", sv: "Parkopplingen misslyckades", no: "Parkoblingen mislyktes" },
  LatestReading: { en: "Latest reading", sv: "Senaste mätvärde", no: "Siste måling" },
  NoReading: { en: "No reading", sv: "Inget mätvärde", no: "Ingen måling" },
  NoReadingYet: { en: "No reading yet", sv: "Inget mätvärde än", no: "Ingen måling ennå" },
  NoReadingsInPeriod: {
    en: "There are no readings in this period.",
    sv: "Det finns inga mätvärden under perioden.",
    no: "Det finnes ingen målinger i perioden.",
  },
  Readings: { en: "Readings", sv: "Mätvärden", no: "Målinger" },
  ReadingsAdvice: {
    en: "Kept for 30 days. The line is the average, and the band shows the lowest and highest.",
    sv: "Sparas i 30 dagar. Linjen är medelvärdet och bandet visar lägsta och högsta.",
    no: "Lagres i 30 dager. Linjen er gjennomsnittet, og båndet viser laveste og høyeste.",
  },
  Temperature: { en: "Temperature", sv: "Temperatur", no: "Temperatur" },
  Humidity: { en: "Humidity", sv: "Luftfuktighet", no: "Luftfuktighet" },
  DoorOpen: { en: "Door open", sv: "Dörr öppen", no: "Dør åpen" },
  DoorShut: { en: "Door shut", sv: "Dörr stängd", no: "Dør lukket" },
  DoorOpenings: { en: "Door openings", sv: "Dörröppningar", no: "Døråpninger" },
  BatteryLow: { en: "Low", sv: "Lågt", no: "Lavt" },
  CountsTenths: {
    en: "It counts tenths of a degree",
    sv: "Sensorn räknar i tiondels grader",
    no: "Sensoren regner i tidels grader",
  },
  CountsTenthsHint: {
    en: "Tick this if 20 °C shows as 2 °C.",
    sv: "Kryssa i om 20 °C visas som 2 °C.",
    no: "Kryss av hvis 20 °C vises som 2 °C.",
  },
  TagAdvice: {
    en: "A tag is shown where one of your trackers last heard it.",
    sv: "En tagg visas där någon av dina spårare senast hörde den.",
    no: "En brikke vises der en av sporerne dine sist hørte den.",
  },
  RemoveBluetoothAdvice: {
    en: "Its readings and its position go with it.",
    sv: "Mätvärdena och positionen tas också bort.",
    no: "Målingene og posisjonen fjernes også.",
  },
  SensorRangeHint: {
    en:
      "The range is up to 50 m in open space, and less through metal. A sensor measures −20 to +60 °C and 0 to 100 % humidity.",
    sv:
      "Räckvidden är upp till 50 m i fri sikt och kortare genom metall. En sensor mäter −20 till +60 °C och 0 till 100 % luftfuktighet.",
    no:
      "Rekkevidden er opptil 50 m i fri sikt, og kortere gjennom metall. En sensor måler −20 til +60 °C og 0 til 100 % luftfuktighet.",
  },
  SensorMagnetHint: {
    en: "A door sensor's magnet must be within 1 cm when the door is shut.",
    sv: "En dörrsensors magnet måste sitta inom 1 cm när dörren är stängd.",
    no: "Magneten til en dørsensor må være innenfor 1 cm når døren er lukket.",
  },
  SensorBatteryHint: {
    en:
      "With Bluetooth on, the tracker's standby draw rises from 5 to 25 mAh, which matters in a vehicle that stands for long.",
    sv:
      "Med Bluetooth på ökar spårarens viloförbrukning från 5 till 25 mAh, vilket märks i ett fordon som står länge.",
    no:
      "Med Bluetooth på øker sporerens hvileforbruk fra 5 til 25 mAh, noe som merkes i et kjøretøy som står lenge.",
  },
} satisfies Record<string, Message>;
