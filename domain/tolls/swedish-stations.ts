// Sweden's congestion tax stations and charged bridges, to about a metre.
// Stations: Trafikverket's data set "Betalstationer" of April 2026 (CC0), taken second hand.
// Bridges: © OpenStreetMap contributors (ODbL).
import type { SwedishStation, SwedishTariff } from "./station.ts";

/** The latitude and longitude of each lane's or ramp's camera. */
type Row = [id: string, name: string, ...degrees: number[]];

function station(tariff: SwedishTariff, [id, name, ...degrees]: Row): SwedishStation {
  const points = degrees.flatMap((lat, index) => index % 2 ? [] : { lat, lon: degrees[index + 1] ?? 0 });
  return { ...tariff, id: `se-${id}`, name, points };
}

function stations(tariff: SwedishTariff, rows: Row[]): SwedishStation[] {
  return rows.map((row) => station(tariff, row));
}

// deno-fmt-ignore
export const ESSINGELEDEN = station({ scheme: "stockholm", kind: "essingeleden" },
  ["essingeleden", "Essingeleden", 59.33126, 18.00894, 59.33166, 18.01056, 59.33373, 18.00973, 59.33373, 18.00990]);

// deno-fmt-ignore
export const SWEDISH_STATIONS: readonly SwedishStation[] = [
  ESSINGELEDEN,
  ...stations({ scheme: "stockholm", kind: "inner" }, [
    ["danvikstull", "Danvikstull", 59.31402, 18.10351, 59.31392, 18.10345],
    ["ekhagen", "Ekhagen", 59.37114, 18.05031, 59.37142, 18.05086, 59.36935, 18.05155, 59.36950, 18.05069],
    ["frescati", "Frescati", 59.36562, 18.05248, 59.36562, 18.05245],
    ["hagastaden", "Hagastaden", 59.34769, 18.03304, 59.34767, 18.03306],
    ["halsingegatan", "Hälsingegatan", 59.34909, 18.03621, 59.34905, 18.03624],
    ["johanneshovsbron", "Johanneshovsbron", 59.30381, 18.07720, 59.30378, 18.07705],
    ["klarastrandsleden", "Klarastrandsleden", 59.33877, 18.02990, 59.33881, 18.02994],
    ["liljeholmsbron", "Liljeholmsbron", 59.31144, 18.02883, 59.31196, 18.02922],
    ["norrtull", "Norrtull", 59.34976, 18.04264, 59.35040, 18.04396, 59.34971, 18.04250],
    ["ropsten", "Ropsten", 59.35659, 18.10511, 59.35665, 18.10499, 59.35697, 18.10243, 59.35690, 18.10238],
    ["roslagstull", "Roslagstull", 59.35277, 18.05801, 59.35248, 18.05873],
    ["skansbron", "Skansbron", 59.30403, 18.07943, 59.30404, 18.07942],
    ["skanstullsbron", "Skanstullsbron", 59.30633, 18.07747, 59.30630, 18.07727],
    ["solnabron", "Solnabron", 59.34659, 18.03225, 59.34680, 18.03213],
    ["tomtebodavagen", "Tomtebodavägen", 59.34368, 18.02609, 59.34375, 18.02620],
    ["universitetet", "Universitetet", 59.36298, 18.05463, 59.36311, 18.05520],
    ["vartan", "Värtan", 59.35120, 18.09525, 59.35142, 18.09564, 59.35259, 18.10646, 59.35179, 18.10658, 59.35079, 18.09934, 59.35259, 18.10651],
  ]),
  ...stations({ scheme: "stockholm", kind: "besideEssingeleden" }, [
    ["ekelundsbron", "Ekelundsbron", 59.34063, 18.01293, 59.34061, 18.01292],
    ["fredhall-drottningholmsvagen", "Fredhäll/Drottningholmsvägen", 59.33119, 18.01097, 59.33150, 18.01059, 59.33067, 18.01054, 59.33136, 18.01065],
    ["kristineberg", "Kristineberg", 59.33645, 18.01028, 59.33618, 18.01082, 59.33372, 18.01009, 59.33374, 18.00950],
    ["lilla-essingen", "Lilla Essingen", 59.32511, 18.00399],
    ["stora-essingen", "Stora Essingen", 59.32290, 17.99668, 59.32289, 17.99657, 59.32206, 17.99630],
  ]),
  ...stations({ scheme: "goteborg", kind: "station" }, [
    ["dag-hammarskjoldsleden", "Dag Hammarskjöldsleden", 57.67799, 11.94235, 57.67806, 11.94218],
    ["doktor-allards-gata", "Doktor Allards gata", 57.68157, 11.97867, 57.68158, 11.97867],
    ["e20-alingsasleden", "E20 Alingsåsleden", 57.71680, 11.99688, 57.71673, 11.99705],
    ["e45-marieholmsleden", "E45 Marieholmsleden", 57.72012, 11.99376, 57.72005, 11.99393, 57.71997, 11.99411],
    ["e45-oscarsleden", "E45 Oscarsleden", 57.69994, 11.93589, 57.70006, 11.93585],
    ["ehrenstromsgatan", "Ehrenströmsgatan", 57.67917, 11.96869, 57.67920, 11.96865],
    ["emigrantvagen", "Emigrantvägen", 57.70014, 11.93581, 57.70014, 11.93586],
    ["fjallgatan-jungmansgatan", "Fjällgatan/Jungmansgatan", 57.69613, 11.94561, 57.69614, 11.94559],
    ["fridkullagatan", "Fridkullagatan", 57.68244, 11.98761, 57.68243, 11.98762],
    ["gibraltargatan", "Gibraltargatan", 57.68300, 11.98449, 57.68297, 11.98450],
    ["hjalmar-brantingsgatan", "Hjalmar Brantingsgatan", 57.72024, 11.95807, 57.72050, 11.95952],
    ["karlavagnsgatan-vastra", "Karlavagnsgatan västra", 57.70820, 11.93528, 57.70824, 11.93518],
    ["karlavagnsgatan-ostra", "Karlavagnsgatan östra", 57.71192, 11.94306, 57.71191, 11.94303],
    ["kungsbackaleden", "Kungsbackaleden", 57.68987, 12.00068, 57.68901, 12.00100, 57.68847, 12.00123, 57.68845, 12.00104],
    ["lindholmsallen", "Lindholmsallén", 57.70763, 11.93581, 57.70781, 11.93581],
    ["margretebergsgatan", "Margretebergsgatan", 57.68084, 11.94323, 57.68083, 11.94318],
    ["marieholmsgatan", "Marieholmsgatan", 57.72072, 11.99076, 57.72074, 11.99078],
    ["marieholmstunneln-avfart-e6-norr", "Marieholmstunneln avfart E6 norr", 57.72824, 11.98670],
    ["marieholmstunneln-pafart-e6-norr", "Marieholmstunneln påfart E6 norr", 57.72864, 11.98699],
    ["molndalsvagen", "Mölndalsvägen", 57.68506, 11.99954, 57.68503, 11.99929],
    ["olskroksmotet-avfart-e20", "Olskroksmotet avfart E20", 57.71524, 11.99505],
    ["olskroksmotet-pafart-e6", "Olskroksmotet påfart E6", 57.71479, 11.99495],
    ["partihandelsgatan", "Partihandelsgatan", 57.71861, 11.99454, 57.71862, 11.99457],
    ["polstjarnegatan", "Polstjärnegatan", 57.71056, 11.93644, 57.71057, 11.93650, 57.71139, 11.93735, 57.71138, 11.93728],
    ["redbergsvagen", "Redbergsvägen", 57.71406, 11.99458, 57.71399, 11.99483, 57.71365, 11.99502],
    ["ringomotet", "Ringömotet", 57.72581, 11.97542, 57.72623, 11.97699, 57.72451, 11.98228, 57.72486, 11.98306],
    ["salsmastaregatan", "Salsmästaregatan", 57.72402, 11.98463, 57.72403, 11.98466],
    ["sankt-sigfridsgatan", "Sankt Sigfridsgatan", 57.68919, 12.00498, 57.68943, 12.00489],
    ["stigbergsliden", "Stigbergsliden", 57.69944, 11.93682, 57.69952, 11.93634],
    ["willinsbron", "Willinsbron", 57.70930, 11.99706, 57.70922, 11.99706],
    ["alvsborgsbron", "Älvsborgsbron", 57.69494, 11.89896, 57.69497, 11.89915],
    ["orgrytevagen", "Örgrytevägen", 57.69788, 11.99723, 57.69772, 11.99731],
  ]),
  ...stations({ scheme: "goteborg", kind: "backa" }, [
    ["backadalen", "Backadalen", 57.74764, 11.98894, 57.74754, 11.98891],
    ["skalltorpsvagen", "Skälltorpsvägen", 57.75824, 11.98964, 57.75817, 11.98967],
    ["sodra-tagenevagen", "Södra Tagenevägen", 57.75924, 11.98865, 57.75922, 11.98863],
    ["tingstadsmotet-avfart-e6", "Tingstadsmotet avfart E6", 57.73202, 11.98332],
    ["tingstadsvagen", "Tingstadsvägen", 57.73095, 11.98229, 57.73095, 11.98227],
  ]),
  ...stations({ scheme: "goteborg", kind: "backaControl" }, [
    ["backavagen", "Backavägen", 57.72636, 11.96028, 57.72639, 11.96009],
    ["backtuvevagen", "Bäcktuvevägen", 57.73887, 11.94102, 57.73889, 11.94101],
    ["deltavagen", "Deltavägen", 57.72847, 11.95410, 57.72847, 11.95411],
    ["minelundsvagen", "Minelundsvägen", 57.72972, 11.95306, 57.72971, 11.95302],
    ["tuvevagen", "Tuvevägen", 57.73891, 11.94152, 57.73890, 11.94129],
  ]),
  ...stations({ scheme: "bridge", kind: "Motala" }, [
    ["motalabron", "Motalabron", 58.53932, 15.01737, 58.53931, 15.01722],
  ]),
  ...stations({ scheme: "bridge", kind: "Sundsvall" }, [
    ["sundsvallsbron", "Sundsvallsbron", 62.38181, 17.35210, 62.38187, 17.35218, 62.38193, 17.35229, 62.38199, 17.35238],
  ]),
  ...stations({ scheme: "bridge", kind: "Skuru" }, [
    ["skurubron", "Skurubron", 59.31357, 18.22692, 59.31375, 18.22711, 59.31386, 18.22703, 59.31376, 18.22489, 59.31382, 18.22489, 59.31392, 18.22488],
  ]),
];
