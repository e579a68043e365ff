import type { Message } from "../languages.ts";

export const FEATURES = {
  Features: { en: "Features", sv: "Funktioner", no: "Funksjoner" },
  FeaturesAdvice: {
    en: "Each is sent to the tracker and read back. It shows as on only when the tracker has confirmed it.",
    sv:
      "Var och en skickas till spåraren och läses tillbaka. Den visas som på först när spåraren har bekräftat.",
    no:
      "Hver av dem sendes til sporeren og leses tilbake. Den vises som på først når sporeren har bekreftet.",
  },
  NotSet: { en: "Not set", sv: "Inte inställd", no: "Ikke angitt" },
  Overspeeding: { en: "Overspeeding", sv: "Fortkörning", no: "Fartsoverskridelse" },
  OverspeedingAdvice: {
    en: "The tracker reports when the speed passes a limit.",
    sv: "Spåraren rapporterar när hastigheten passerar en gräns.",
    no: "Sporeren melder når farten passerer en grense.",
  },
  SpeedLimitKmh: { en: "Speed limit, km/h", sv: "Hastighetsgräns, km/h", no: "Fartsgrense, km/t" },
  EcoDriving: { en: "Eco driving", sv: "Sparsam körning", no: "Økokjøring" },
  EcoDrivingAdvice: {
    en: "The tracker reports harsh acceleration, braking and cornering.",
    sv: "Spåraren rapporterar hård acceleration, inbromsning och kurvtagning.",
    no: "Sporeren melder hard akselerasjon, bremsing og svinging.",
  },
  HarshAcceleration: { en: "Acceleration, m/s²", sv: "Acceleration, m/s²", no: "Akselerasjon, m/s²" },
  HarshBraking: { en: "Braking, m/s²", sv: "Inbromsning, m/s²", no: "Bremsing, m/s²" },
  HarshCornering: { en: "Cornering, m/s²", sv: "Kurvtagning, m/s²", no: "Svinging, m/s²" },
  Geozones: { en: "Geozones", sv: "Geozoner", no: "Geosoner" },
  GeozonesAdvice: {
    en: "Up to five circles in the tracker's own memory. It reports at once when it crosses one.",
    sv: "Upp till fem cirklar i spårarens eget minne. Den rapporterar direkt när den korsar en.",
    no: "Opptil fem sirkler i sporerens eget minne. Den melder straks når den krysser en.",
  },
  ZoneNumber: { en: "Zone {{number}}", sv: "Zon {{number}}", no: "Sone {{number}}" },
  ZoneReports: { en: "Reports", sv: "Rapporterar", no: "Melder" },
  EntryAndExit: { en: "Both", sv: "Båda", no: "Begge" },
  ZoneExit: { en: "Exit", sv: "Utpassering", no: "Utpassering" },
  ZoneEntry: { en: "Entry", sv: "Inpassering", no: "Innpassering" },
  SpecifyZone: { en: "Enter at least one zone.", sv: "Ange minst en zon.", no: "Oppgi minst én sone." },
  TooManyZones: {
    en: "A tracker holds at most {{max}} zones.",
    sv: "En spårare rymmer högst {{max}} zoner.",
    no: "En sporer har plass til høyst {{max}} soner.",
  },
  PrivateSwitch: { en: "Private/business switch", sv: "Omkopplare privat/tjänst", no: "Bryter privat/yrke" },
  PrivateSwitchAdvice: {
    en: "A switch in the vehicle tells the tracker that a trip is private.",
    sv: "En omkopplare i fordonet talar om för spåraren att det är en privatresa.",
    no: "En bryter i kjøretøyet forteller sporeren at en tur er privat.",
  },
  SwitchInput: {
    en: "The switch is wired to",
    sv: "Omkopplaren är kopplad till",
    no: "Bryteren er koblet til",
  },
  CarBenefit: { en: "Car benefit", sv: "Bilförmån", no: "Firmabilfordel" },
  CarBenefitAdvice: {
    en: "Makes it a benefit car. Its tracker is told to go on measuring private trips.",
    sv: "Gör enheten till förmånsbil. Spåraren ställs in på att mäta även privatresor.",
    no: "Gjør enheten til firmabil. Sporeren stilles inn til å måle også private turer.",
  },
  ListPrice: {
    en: "List price when new, {{currency}}",
    sv: "Nybilspris, {{currency}}",
    no: "Listepris som ny, {{currency}}",
  },
  ExtrasPrice: {
    en: "Extra equipment, {{currency}}",
    sv: "Extrautrustning, {{currency}}",
    no: "Ekstrautstyr, {{currency}}",
  },
  YearlyVehicleTax: {
    en: "Vehicle tax a year, {{currency}}",
    sv: "Fordonsskatt per år, {{currency}}",
    no: "Årlig kjøretøyavgift, {{currency}}",
  },
  FirstRegistered: { en: "First registered", sv: "Första registrering", no: "Første registrering" },
  EmployerPaysFuel: {
    en: "The employer pays for private fuel",
    sv: "Arbetsgivaren betalar privat drivmedel",
    no: "Arbeidsgiveren betaler privat drivstoff",
  },
  FillCarBenefitFields: {
    en: "Fill in all the car benefit fields.",
    sv: "Fyll i alla fält för bilförmån.",
    no: "Fyll ut alle feltene for firmabilfordel.",
  },
  SelectFeature: {
    en: "Select at least one feature.",
    sv: "Välj minst en funktion.",
    no: "Velg minst én funksjon.",
  },
  FeatureProfile: { en: "Feature profile", sv: "Funktionsprofil", no: "Funksjonsprofil" },
  FeatureProfiles: { en: "Feature profiles", sv: "Funktionsprofiler", no: "Funksjonsprofiler" },
  FeatureProfilesAdvice: {
    en:
      "A profile is a set of features with their settings. Apply it on a unit's page, or to many units in a bulk task.",
    sv:
      "En profil är en uppsättning funktioner med inställningar. Tillämpa den på en enhets sida, eller på många enheter i en massåtgärd.",
    no:
      "En profil er et sett funksjoner med innstillinger. Bruk den på siden til en enhet, eller på mange enheter i en massehandling.",
  },
  AddProfile: { en: "Add profile", sv: "Lägg till profil", no: "Legg til profil" },
  NoProfilesYet: {
    en: "There are no profiles yet.",
    sv: "Det finns inga profiler än.",
    no: "Det finnes ingen profiler ennå.",
  },
  RemoveProfileAdvice: {
    en: "Units that it was applied to keep their features.",
    sv: "Enheter som den har tillämpats på behåller sina funktioner.",
    no: "Enheter som den er brukt på, beholder funksjonene sine.",
  },
  ApplyProfile: { en: "Apply a profile", sv: "Tillämpa en profil", no: "Bruk en profil" },
  ApplyProfileAdvice: {
    en: "Its features are switched on. The others stay as they are.",
    sv: "Profilens funktioner slås på. De andra förblir som de är.",
    no: "Funksjonene i profilen slås på. De andre forblir som de er.",
  },
} satisfies Record<string, Message>;
