import type { Message } from "../languages.ts";

export const TOLLS = {
  TollPassages: { en: "Toll passages", sv: "Passager", no: "Passeringer" },
  TollPassagesAdvice: {
    en: "Found where the route crosses a station. A doubtful one is counted until you remove it.",
    sv: "Hittas där rutten korsar en betalstation. En osäker passage räknas tills du tar bort den.",
    no: "Finnes der ruten krysser en bomstasjon. En usikker passering telles til du fjerner den.",
  },
  TollNoPassages: {
    en: "No passages to show for this day.",
    sv: "Inga passager att visa den här dagen.",
    no: "Ingen passeringer å vise denne dagen.",
  },
  TollOnlyHidden: {
    en: "Only the driver sees this day's passages.",
    sv: "Bara föraren ser dagens passager.",
    no: "Bare sjåføren ser dagens passeringer.",
  },
  TollAddPassage: { en: "Add a passage", sv: "Lägg till passage", no: "Legg til passering" },
  TollDayBefore: { en: "Day before", sv: "Dagen före", no: "Dagen før" },
  TollDayAfter: { en: "Day after", sv: "Dagen efter", no: "Dagen etter" },
  TollTimeHint: {
    en: "During one of your trips.",
    sv: "Under en av dina resor.",
    no: "Under en av turene dine.",
  },
  TollStation: { en: "Station", sv: "Betalstation", no: "Bomstasjon" },
  TollStations: { en: "Toll stations", sv: "Betalstationer", no: "Bomstasjoner" },
  TollStockholm: { en: "Stockholm", sv: "Stockholm", no: "Stockholm" },
  TollGoteborg: { en: "Gothenburg", sv: "Göteborg", no: "Göteborg" },
  TollNorway: { en: "Norwegian toll", sv: "Norsk vägtull", no: "Bompenger" },
  TollRates: { en: "toll rates", sv: "vägtullar", no: "bomtakster" },
  TollDoubtful: { en: "Doubtful", sv: "Osäker", no: "Usikker" },
  TollDoubtOffRoute: {
    en: "The fixes are too sparse to tell which road was taken.",
    sv: "Positionerna är för glesa för att visa vilken väg som togs.",
    no: "Posisjonene er for spredte til å vise hvilken vei som ble kjørt.",
  },
  TollDoubtNoFixes: {
    en: "There were no fixes on this stretch.",
    sv: "Positioner saknas på den här sträckan.",
    no: "Det mangler posisjoner på denne strekningen.",
  },
  TollDoubtRamp: {
    en: "A ramp runs beside the motorway here, and its tariff may differ.",
    sv: "En ramp går intill motorvägen här, och kan ha en annan taxa.",
    no: "En rampe går langs motorveien her, og kan ha en annen takst.",
  },
  TollDoubtDirection: {
    en: "The station charges one direction only, and it is not known which.",
    sv: "Stationen tar bara betalt i en riktning, och det är okänt vilken.",
    no: "Stasjonen krever bare betaling i én retning, og det er ukjent hvilken.",
  },
  TollDoubtZoneEdge: {
    en: "The route only touched the edge of the zone.",
    sv: "Rutten nuddade bara zonens kant.",
    no: "Ruten berørte bare kanten av sonen.",
  },
  TollConfirm: { en: "Confirm", sv: "Bekräfta", no: "Bekreft" },
  TollRestore: { en: "Bring back", sv: "Återställ", no: "Gjenopprett" },
  TollConfirmed: { en: "Confirmed by {{name}}", sv: "Bekräftad av {{name}}", no: "Bekreftet av {{name}}" },
  TollAdded: { en: "Added by {{name}}", sv: "Tillagd av {{name}}", no: "Lagt til av {{name}}" },
  TollRemoved: { en: "Removed by {{name}}", sv: "Borttagen av {{name}}", no: "Fjernet av {{name}}" },
  TollOnItsOwn: {
    en: "{{price}} before the hour rule or cap",
    sv: "{{price}} före flerpassageregel och maxbelopp",
    no: "{{price}} før timesregel og makspris",
  },
  TollDaysCharge: { en: "The day's charge", sv: "Dagens belopp", no: "Dagens beløp" },
  TollDaysChargeAdvice: {
    en: "An estimate. Business trips take what they would have cost alone, and the rest is private.",
    sv: "En uppskattning. Tjänsteresor bär vad de ensamma hade kostat, och resten är privat.",
    no: "Et anslag. Yrkesturer bærer det de ville kostet alene, og resten er privat.",
  },
  TollOfWhichToReview: {
    en: "Of which on trips to review",
    sv: "Varav på resor att granska",
    no: "Herav på turer til gjennomgang",
  },
  TollOfWhichHidden: {
    en: "Of which on trips that are hidden from you",
    sv: "Varav på resor som är dolda för dig",
    no: "Herav på turer som er skjult for deg",
  },
  TollBenefit: { en: "Taxable benefit", sv: "Skattepliktig förmån", no: "Skattepliktig fordel" },
  TollPricesFromLater: {
    en: "Norwegian prices from a later day were used.",
    sv: "Norska priser från en senare dag har använts.",
    no: "Takster fra en senere dag er brukt.",
  },
  TollStationsMissing: {
    en:
      "Norway's toll stations or their prices have not been imported, so its tolls are unknown. Ask support.",
    sv:
      "Norges betalstationer eller deras priser har inte importerats, så vägtullarna där är okända. Kontakta supporten.",
    no:
      "Bomstasjonene eller takstene deres er ikke importert, så bompengene er ukjente. Kontakt kundestøtte.",
  },
  TollZoneMissing: {
    en: "London's zone or its charge has not been imported, so the charge is unknown. Ask support.",
    sv: "Londons zon eller dess avgift har inte importerats, så avgiften är okänd. Kontakta supporten.",
    no: "Londons sone eller avgiften er ikke importert, så avgiften er ukjent. Kontakt kundestøtte.",
  },
  TollPriceMissing: {
    en: "No Swedish tariff is known for some of the days.",
    sv: "Ingen svensk taxa är känd för några av dagarna.",
    no: "Ingen svensk takst er kjent for noen av dagene.",
  },
  TollCredits: {
    en:
      "Stations: Trafikverket, © OpenStreetMap contributors, Statens vegvesen (NVDB). Powered by TfL Open Data.",
    sv:
      "Stationer: Trafikverket, © OpenStreetMaps bidragsgivare, Statens vegvesen (NVDB). Powered by TfL Open Data.",
    no:
      "Stasjoner: Trafikverket, © OpenStreetMap-bidragsytere, Statens vegvesen (NVDB). Powered by TfL Open Data.",
  },
  TollClass: { en: "Toll class", sv: "Avgiftsklass", no: "Takstgruppe" },
  TollClassLight: { en: "Up to 3.5 t", sv: "Högst 3,5 ton", no: "Til og med 3,5 tonn" },
  TollClassHeavy: { en: "Over 3.5 t", sv: "Över 3,5 ton", no: "Over 3,5 tonn" },
  TollClassExempt: { en: "Exempt", sv: "Undantagen", no: "Fritatt" },
  TollAgreement: {
    en: "It has an AutoPASS or Auto Pay agreement",
    sv: "Den har AutoPASS- eller Auto Pay-avtal",
    no: "Den har AutoPASS- eller Auto Pay-avtale",
  },
  TollAgreementHint: {
    en: "That gives the discounts in Norway and London, and Norway's hour rule.",
    sv: "Det ger rabatterna i Norge och London, och Norges timregel.",
    no: "Det gir rabattene i Norge og London, og timesregelen.",
  },
  TollNorwegianStations: { en: "Norway's stations", sv: "Norges betalstationer", no: "Norges bomstasjoner" },
  TollNorwegianStationsAdvice: {
    en: "Object type 45 from NVDB. Import again when prices change; earlier days keep theirs.",
    sv: "Objekttyp 45 från NVDB. Importera igen när priserna ändras; tidigare dagar behåller sina.",
    no: "Objekttype 45 fra NVDB. Importer på nytt når takstene endres; tidligere dager beholder sine.",
  },
  TollLondonZone: { en: "London's zone", sv: "Londons zon", no: "Londons sone" },
  TollLondonZoneAdvice: {
    en: "The Congestion Charge boundary from Transport for London.",
    sv: "Trängselavgiftens gräns från Transport for London.",
    no: "Grensen for køavgiften fra Transport for London.",
  },
  TollStationFile: { en: "JSON or CSV file", sv: "JSON- eller CSV-fil", no: "JSON- eller CSV-fil" },
  TollZoneFile: { en: "GeoJSON file", sv: "GeoJSON-fil", no: "GeoJSON-fil" },
  TollPricesFrom: { en: "Its prices hold from", sv: "Priserna gäller från", no: "Takstene gjelder fra" },
  TollKeepOthers: {
    en: "Keep the stations that the file lacks",
    sv: "Behåll stationer som saknas i filen",
    no: "Behold stasjoner som mangler i filen",
  },
  TollKeepOthersHint: {
    en: "Otherwise they are closed from that day.",
    sv: "Annars stängs de från den dagen.",
    no: "Ellers stenges de fra den dagen.",
  },
  TollImport: { en: "Import", sv: "Importera", no: "Importer" },
  TollImportedAt: { en: "Imported {{moment}}", sv: "Importerad {{moment}}", no: "Importert {{moment}}" },
  TollNotImported: { en: "Not imported", sv: "Inte importerad", no: "Ikke importert" },
  TollStationsImported: {
    en:
      "Stations imported: {{imported}}. Closed: {{closed}}. Left out as free, repeated, without a position or no road toll: {{leftOut}}.",
    sv:
      "Importerade stationer: {{imported}}. Stängda: {{closed}}. Utelämnade som gratis, upprepade, utan position eller inte vägtull: {{leftOut}}.",
    no:
      "Importerte stasjoner: {{imported}}. Stengt: {{closed}}. Utelatt som gratis, gjentatt, uten posisjon eller ikke veibom: {{leftOut}}.",
  },
  TollZoneImported: {
    en: "London's zone is imported.",
    sv: "Londons zon är importerad.",
    no: "Londons sone er importert.",
  },
  TollSearchStations: { en: "Station or project", sv: "Station eller projekt", no: "Stasjon eller prosjekt" },
  TollPrice: { en: "Price", sv: "Pris", no: "Takst" },
  TollRushPrice: { en: "In rush hours", sv: "I rusningstid", no: "I rushtiden" },
  TollHourRule: { en: "Hour rule", sv: "Timregel", no: "Timesregel" },
  TollHourRuleHint: {
    en: "It applies to every station in the group.",
    sv: "Den gäller alla stationer i gruppen.",
    no: "Den gjelder alle stasjoner i gruppen.",
  },
  TollFirstPassage: { en: "First passage", sv: "Första passagen", no: "Første passering" },
  TollDearestPassage: { en: "Dearest passage", sv: "Dyraste passagen", no: "Dyreste passering" },
  TollDirection: { en: "Direction", sv: "Riktning", no: "Retning" },
  TollBothWays: { en: "Both", sv: "Båda", no: "Begge" },
  TollOneWayUnknown: { en: "One, unknown", sv: "En, okänd", no: "Én, ukjent" },
  TollBearing: {
    en: "Direction that pays (degrees)",
    sv: "Riktning som betalar (grader)",
    no: "Retning som betaler (grader)",
  },
  TollBearingHint: {
    en: "0 is north and 90 east. Without it, both directions are counted and marked doubtful.",
    sv: "0 är norr och 90 öster. Utan den räknas båda riktningarna och märks som osäkra.",
    no: "0 er nord og 90 øst. Uten den telles begge retninger og merkes som usikre.",
  },
  NoTripAtPassage: {
    en: "The unit made no trip at that time. Add the trip first.",
    sv: "Enheten gjorde ingen resa vid den tiden. Lägg till resan först.",
    no: "Enheten hadde ingen tur på det tidspunktet. Legg til turen først.",
  },
  UnknownTollStation: {
    en: "There is no such station.",
    sv: "Det finns ingen sådan betalstation.",
    no: "Det finnes ingen slik bomstasjon.",
  },
  PassageNotFound: {
    en: "There is no passage at that station and time.",
    sv: "Det finns ingen passage vid den stationen och tiden.",
    no: "Det finnes ingen passering ved den stasjonen på det tidspunktet.",
  },
  StationHasNoHourRule: {
    en: "The station has no hour rule.",
    sv: "Stationen har ingen timregel.",
    no: "Stasjonen har ingen timesregel.",
  },
  StationChargesBothWays: {
    en: "The station charges both directions.",
    sv: "Stationen tar betalt i båda riktningarna.",
    no: "Stasjonen krever betaling i begge retninger.",
  },
  TollFileNotJson: {
    en: "The file is not whole JSON: {{cause}}",
    sv: "Filen är inte fullständig JSON: {{cause}}",
    no: "Filen er ikke fullstendig JSON: {{cause}}",
  },
  NoTollStationsInFile: {
    en:
      "The file has no toll stations. Give NVDB's answer for object type 45 with egenskaper and lokasjon, or a table with the columns nvdb_id, name, lat, lon and small_nok.",
    sv:
      "Filen har inga betalstationer. Använd NVDB:s svar för objekttyp 45 med egenskaper och lokasjon, eller en tabell med kolumnerna nvdb_id, name, lat, lon och small_nok.",
    no:
      "Filen har ingen bomstasjoner. Bruk NVDBs svar for objekttype 45 med egenskaper og lokasjon, eller en tabell med kolonnene nvdb_id, name, lat, lon og small_nok.",
  },
  TooManyTollStations: {
    en: "The file has more than {{max}} stations.",
    sv: "Filen har fler än {{max}} stationer.",
    no: "Filen har mer enn {{max}} stasjoner.",
  },
  TollColumnMissing: {
    en: "The file has no column {{column}}.",
    sv: "Filen saknar kolumnen {{column}}.",
    no: "Filen mangler kolonnen {{column}}.",
  },
  BadTollValueOnLine: {
    en: 'Line {{line}}: "{{value}}" is no possible {{column}} for a Norwegian station.',
    sv: "Rad {{line}}: ”{{value}}” är inget möjligt värde på {{column}} för en norsk station.",
    no: "Rad {{line}}: «{{value}}» er ikke en mulig verdi for {{column}} på en norsk stasjon.",
  },
  TollRowLength: {
    en: "Line {{line}} has another number of cells than the heading. Put quotes around a value with a comma.",
    sv:
      "Rad {{line}} har ett annat antal celler än rubriken. Sätt citattecken runt ett värde med kommatecken.",
    no:
      "Rad {{line}} har et annet antall celler enn overskriften. Sett anførselstegn rundt en verdi med komma.",
  },
  TollStationTwice: {
    en: "Line {{line}}: station {{id}} is also on an earlier line, with other values.",
    sv: "Rad {{line}}: station {{id}} finns även på en tidigare rad, med andra värden.",
    no: "Rad {{line}}: stasjon {{id}} står også på en tidligere rad, med andre verdier.",
  },
  BadNvdbValue: {
    en: 'NVDB object {{id}}: "{{value}}" is no possible {{column}} for a Norwegian station.',
    sv: "NVDB-objekt {{id}}: ”{{value}}” är inget möjligt värde på {{column}} för en norsk station.",
    no: "NVDB-objekt {{id}}: «{{value}}» er ikke en mulig verdi for {{column}} på en norsk stasjon.",
  },
  NvdbNotInDegrees: {
    en: "The positions are not in degrees. Fetch the file from NVDB with srid=4326.",
    sv: "Positionerna är inte i grader. Hämta filen från NVDB med srid=4326.",
    no: "Posisjonene er ikke i grader. Hent filen fra NVDB med srid=4326.",
  },
  NoZoneInFile: {
    en: "The file has no GeoJSON Polygon or MultiPolygon with numbers for coordinates.",
    sv: "Filen har ingen Polygon eller MultiPolygon i GeoJSON med tal som koordinater.",
    no: "Filen har ingen Polygon eller MultiPolygon i GeoJSON med tall som koordinater.",
  },
  ZoneNotInLondon: {
    en: "The corner {{corner}} is not in London. Give WGS 84 degrees, longitude first.",
    sv: "Hörnet {{corner}} ligger inte i London. Ange grader i WGS 84, med longituden först.",
    no: "Hjørnet {{corner}} ligger ikke i London. Oppgi grader i WGS 84, med lengdegraden først.",
  },
  TooManyZoneCorners: {
    en: "The zone has more than {{max}} corners. Simplify it first.",
    sv: "Zonen har fler än {{max}} hörn. Förenkla den först.",
    no: "Sonen har mer enn {{max}} hjørner. Forenkle den først.",
  },
  AuditTollStationsImported: {
    en: "Imported toll stations",
    sv: "Importerade betalstationer",
    no: "Importerte bomstasjoner",
  },
  AuditTollZoneImported: {
    en: "Imported a toll zone",
    sv: "Importerade en avgiftszon",
    no: "Importerte en avgiftssone",
  },
  AuditTollStationChanged: {
    en: "Changed a toll station",
    sv: "Ändrade en betalstation",
    no: "Endret en bomstasjon",
  },
  NvdbObjectUnreadable: {
    en: "Object number {{number}} in the file has no readable {{part}}.",
    sv: "Objekt nummer {{number}} i filen har inget läsbart {{part}}.",
    no: "Objekt nummer {{number}} i filen har ingen lesbar {{part}}.",
  },
  CongestionReport: { en: "Congestion and tolls", sv: "Trängselskatt och vägtullar", no: "Bompenger" },
  TollScheme: { en: "Area", sv: "Område", no: "Område" },
  TollStationId: { en: "Station id", sv: "Stations-id", no: "Stasjons-ID" },
  TollDoubtfulPassages: { en: "Doubtful passages", sv: "Osäkra passager", no: "Usikre passeringer" },
  TollsAbroad: { en: "Tolls abroad", sv: "Vägtullar utomlands", no: "Bompenger i utlandet" },
  TollPassagesAbroad: { en: "Passages abroad", sv: "Passager utomlands", no: "Passeringer i utlandet" },
  TollBusinessPassages: {
    en: "Business passages",
    sv: "Passager i tjänsten",
    no: "Passeringer ved yrkeskjøring",
  },
  TollPrivatePassages: { en: "Private passages", sv: "Privata passager", no: "Private passeringer" },
  TollPassageCount: { en: "Passages", sv: "Passager", no: "Passeringer" },
  TollHasDoubtful: {
    en: {
      one: "One passage is doubtful. It is counted until someone removes it.",
      other: "{{count}} passages are doubtful. They are counted until someone removes them.",
    },
    sv: {
      one: "En passage är osäker. Den räknas tills någon tar bort den.",
      other: "{{count}} passager är osäkra. De räknas tills någon tar bort dem.",
    },
    no: {
      one: "Én passering er usikker. Den telles til noen fjerner den.",
      other: "{{count}} passeringer er usikre. De telles til noen fjerner dem.",
    },
  },
  TollHasAbroad: {
    en: "Tolls abroad are in their own currencies, and are not in the totals.",
    sv: "Vägtullar utomlands anges i sina egna valutor och ingår inte i summorna.",
    no: "Bompenger i utlandet er i egen valuta og er ikke med i summene.",
  },
  TollHasToReview: {
    en: "{{amount}} is on trips to review, and counts as private.",
    sv: "{{amount}} gäller resor att granska och räknas som privat.",
    no: "{{amount}} gjelder turer til gjennomgang og regnes som privat.",
  },
  TollHasHidden: {
    en:
      "{{amount}} is on trips that are hidden from you. It is in the sums, but its passages are neither listed nor counted.",
    sv:
      "{{amount}} gäller resor som är dolda för dig. Beloppet ingår i summorna, men passagerna visas inte och ingår inte i antalet.",
    no:
      "{{amount}} gjelder turer som er skjult for deg. Beløpet er med i summene, men passeringene verken vises eller telles.",
  },
  TollMethod: {
    en:
      "Tolls are estimated from where the route crosses a station, and are not the bill. A passage belongs to its own day. Business passages take what they would have cost alone, after hour rules and caps, and private ones the rest. The private part is a taxable benefit when the employer pays it, except in a British company car.",
    sv:
      "Vägtullarna uppskattas utifrån var rutten korsar en betalstation och är inte fakturan. En passage hör till sin egen dag. Passager i tjänsten bär vad de ensamma hade kostat, efter flerpassageregel och maxbelopp, och de privata bär resten. Den privata delen är en skattepliktig förmån när arbetsgivaren betalar den, utom i en brittisk förmånsbil.",
    no:
      "Bompengene er anslått ut fra hvor ruten krysser en bomstasjon, og er ikke fakturaen. En passering hører til sin egen dag. Passeringer ved yrkeskjøring bærer det de ville kostet alene, etter timesregel og makspris, og de private bærer resten. Den private delen er en skattepliktig fordel når arbeidsgiveren betaler den, unntatt i en britisk firmabil.",
  },
  TollMethodByCount: {
    en:
      "For a vehicle that is set to it, a day with both kinds has its congestion tax shared by the number of charged passages instead.",
    sv:
      "För ett fordon med det valet fördelas trängselskatten en dag med båda slagen i stället efter antalet skattepliktiga passager.",
    no:
      "For et kjøretøy med det valget fordeles svensk trengselsskatt på en dag med begge typer i stedet etter antall betalte passeringer.",
  },
  TollBenefitMonth: {
    en: "The benefit is taxed with the pay of the second month after the passage.",
    sv: "Förmånen beskattas med lönen för andra månaden efter passagen.",
    no: "Fordelen skattlegges med lønnen for den andre måneden etter passeringen.",
  },
  TollSplit: {
    en: "A mixed day's congestion tax",
    sv: "Trängselskatt en blandad dag",
    no: "Trengselsskatt på en blandet dag",
  },
  TollSplitBusinessFirst: { en: "Business trips first", sv: "Tjänsteresor först", no: "Yrkesturer først" },
  TollSplitByCount: {
    en: "By the number of passages",
    sv: "Efter antal passager",
    no: "Etter antall passeringer",
  },
  TollHasUnrouted: {
    en:
      "Trips that were added by hand have no route, so their tolls are unknown unless the passages are added by hand too:",
    sv:
      "Resor som lagts till för hand saknar rutt, så deras avgifter är okända om inte passagerna också läggs till för hand:",
    no:
      "Turer som er lagt til manuelt, har ingen rute, så bompengene er ukjente hvis ikke passeringene også legges til manuelt:",
  },
  TollHasBills: {
    en:
      "The amounts here are estimates. For these months a bill has been entered, and payroll works out the taxable benefit from that instead:",
    sv:
      "Beloppen här är uppskattningar. För de här månaderna finns en faktura, och löneunderlaget räknar i stället ut förmånen från den:",
    no:
      "Beløpene her er anslag. For disse månedene er det lagt inn en faktura, og lønnsgrunnlaget regner i stedet ut fordelen fra den:",
  },
} satisfies Record<string, Message>;
