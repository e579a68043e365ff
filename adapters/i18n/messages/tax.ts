import type { Message } from "../languages.ts";

export const TAX = {
  TaxTab: { en: "Tax", sv: "Skatt", no: "Skatt" },
  TaxBenefitValue: { en: "Benefit value", sv: "Förmånsvärde", no: "Fordel av firmabil" },
  TaxEstimateAdvice: {
    en: "An estimate from the car's facts, the logbook and the dated rates.",
    sv: "En uppskattning utifrån bilens uppgifter, körjournalen och de daterade satserna.",
    no: "Et anslag ut fra bilens opplysninger, kjøreboken og de daterte satsene.",
  },
  TaxNoBenefitCar: {
    en: "This is not a benefit car.",
    sv: "Det här är ingen förmånsbil.",
    no: "Dette er ikke en firmabil.",
  },
  TaxNoBenefitThisMonth: {
    en: "It has no holder this month whose benefit you may see.",
    sv: "Den här månaden har den ingen innehavare vars förmån du får se.",
    no: "Denne måneden har den ingen disponent med en fordel som du har tilgang til.",
  },
  TaxMakeBenefitCar: {
    en: "Make it a benefit car",
    sv: "Gör den till förmånsbil",
    no: "Gjør den til firmabil",
  },
  TaxChangePrices: { en: "Change the car's prices", sv: "Ändra bilens priser", no: "Endre bilens priser" },
  TaxListPrice: { en: "List price when new", sv: "Nybilspris", no: "Listepris som ny" },
  TaxExtras: { en: "Extra equipment", sv: "Extrautrustning", no: "Ekstrautstyr" },
  TaxEnvironmentalReduction: {
    en: "Environmental car reduction",
    sv: "Miljöbilsnedsättning",
    no: "Miljøbilfradrag",
  },
  TaxOldCarFloor: {
    en: "Raised to 4 price base amounts, from six years old",
    sv: "Höjt till 4 prisbasbelopp, sex år eller äldre",
    no: "Hevet til 4 prisbasbeløp, seks år eller eldre",
  },
  TaxBasis: { en: "Price for tax", sv: "Förmånsgrundande pris", no: "Beregningsgrunnlag" },
  TaxPriceBasePart: { en: "Price base part", sv: "Prisbasbeloppsdel", no: "Prisbasbeløpsdel" },
  TaxInterestPart: { en: "Interest part", sv: "Ränterelaterat belopp", no: "Rentedel" },
  TaxPricePart: { en: "Price part", sv: "Prisrelaterat belopp", no: "Prisdel" },
  TaxPriceUpperPart: {
    en: "Price part above 7.5 price base amounts",
    sv: "Prisrelaterat belopp över 7,5 prisbasbelopp",
    no: "Prisdel over 7,5 prisbasbeløp",
  },
  TaxVehicleTax: { en: "Vehicle tax", sv: "Fordonsskatt", no: "Kjøretøyavgift" },
  TaxHighMileage: {
    en: "Reduction for high business mileage",
    sv: "Nedsättning för omfattande tjänstekörning",
    no: "Reduksjon for lang yrkeskjøring",
  },
  TaxMinorUse: {
    en: "No benefit: minor private use",
    sv: "Ingen förmån: ringa omfattning",
    no: "Ingen fordel: sporadisk bruk",
  },
  TaxOlderThanThree: {
    en: "Older than three years on 1 January",
    sv: "Äldre än tre år den 1 januari",
    no: "Eldre enn tre år per 1. januar",
  },
  TaxWorkVanDeduction: {
    en: "Yrkesbil deduction",
    sv: "Avdrag för yrkesbil",
    no: "Bunnfradrag for yrkesbil",
  },
  TaxBelowThreshold: { en: "Up to the threshold", sv: "Upp till brytpunkten", no: "Opp til innslagspunktet" },
  TaxAboveThreshold: { en: "Above the threshold", sv: "Över brytpunkten", no: "Over innslagspunktet" },
  TaxPrivateKm: { en: "Private kilometres", sv: "Privata kilometer", no: "Private kilometer" },
  TaxCapitalContribution: {
    en: "Capital contribution",
    sv: "Egen insats vid köpet",
    no: "Egenandel ved kjøpet",
  },
  TaxCo2Percent: { en: "Appropriate percentage", sv: "Förmånsprocent", no: "Fordelsprosent" },
  TaxVanCharge: { en: "Van benefit charge", sv: "Förmån av skåpbil", no: "Fordel av varebil" },
  TaxYearlyValue: { en: "Value for a whole year", sv: "Förmånsvärde per år", no: "Fordel per år" },
  TaxFuelUsed: {
    en: "Fuel for private driving",
    sv: "Drivmedel för privat körning",
    no: "Drivstoff til privat kjøring",
  },
  TaxFuelBenefit: { en: "Fuel benefit", sv: "Drivmedelsförmån", no: "Drivstoffordel" },
  TaxBeforePayment: { en: "The month's value", sv: "Månadens värde", no: "Månedens verdi" },
  TaxPaidByHolder: { en: "Paid by the holder", sv: "Betalt av innehavaren", no: "Betalt av disponenten" },
  TaxUse: {
    en:
      "So far this tax year: {{business}} business and {{private}} private, of which {{toReview}} to review and {{unexplained}} unexplained.",
    sv:
      "Hittills i år: {{business}} i tjänsten och {{private}} privat, varav {{toReview}} att granska och {{unexplained}} oförklarat.",
    no:
      "Hittil i år: {{business}} yrkeskjøring og {{private}} privat, herav {{toReview}} til gjennomgang og {{unexplained}} uforklart.",
  },
  TaxRatesUsed: { en: "Rates used", sv: "Använda satser", no: "Brukte satser" },
  TaxFillIn: { en: "Fill it in", sv: "Fyll i", no: "Fyll ut" },
  TaxFillInFor: { en: "Fill it in for", sv: "Fyll i för", no: "Fyll ut for" },
  TaxFactMissing: {
    en: "Missing for {{unit}}: {{fact}}.",
    sv: "Saknas för {{unit}}: {{fact}}.",
    no: "Mangler for {{unit}}: {{fact}}.",
  },
  TaxRateMissing: {
    en: "No rate is known for {{day}}: {{rate}}. Ask support to add it.",
    sv: "Ingen sats är känd för {{day}}: {{rate}}. Be supporten lägga till den.",
    no: "Ingen sats er kjent for {{day}}: {{rate}}. Be kundestøtte legge den til.",
  },
  TaxUnconfirmedRates: {
    en: "Unconfirmed rates were used: {{rates}}.",
    sv: "Obekräftade satser har använts: {{rates}}.",
    no: "Ubekreftede satser er brukt: {{rates}}.",
  },
  TaxOutdatedRates: {
    en: "Rates from an earlier year were used: {{rates}}.",
    sv: "Satser från ett tidigare år har använts: {{rates}}.",
    no: "Satser fra et tidligere år er brukt: {{rates}}.",
  },
  TaxFuelPrice: {
    en: "Fuel price for the days driven",
    sv: "Drivmedelspris för kördagarna",
    no: "Drivstoffpris for kjøredagene",
  },
  TaxCountrysCurrency: {
    en: "Prices in the currency of the account's country",
    sv: "Priser i valutan för kontots land",
    no: "Priser i valutaen til kontoens land",
  },
  TaxForecast: { en: "Forecast for {{year}}", sv: "Prognos för {{year}}", no: "Prognose for {{year}}" },
  TaxForecastAdvice: {
    en: "At the pace so far. Trips to review count as private, and minor use counts all the employer's cars.",
    sv:
      "I samma takt som hittills. Resor att granska räknas som privata, och ringa omfattning gäller alla arbetsgivarens bilar.",
    no:
      "Med samme tempo som hittil. Turer til gjennomgang regnes som private, og sporadisk bruk gjelder alle arbeidsgiverens biler.",
  },
  TaxLimitDays: {
    en: "Minor use: days with private driving",
    sv: "Ringa omfattning: dagar med privat körning",
    no: "Sporadisk bruk: dager med privat kjøring",
  },
  TaxLimitDistance: {
    en: "Minor use: private distance",
    sv: "Ringa omfattning: privat sträcka",
    no: "Sporadisk bruk: privat kjørelengde",
  },
  TaxLimitHighMileage: {
    en: "Business distance for a lower value",
    sv: "Tjänstekörning för nedsatt värde",
    no: "Yrkeskjøring for redusert fordel",
  },
  TaxLimitFirstMiles: {
    en: "Business miles at the higher rate",
    sv: "Tjänstekörning med den högre ersättningen",
    no: "Yrkeskjøring med den høye satsen",
  },
  TaxPassed: { en: "Passed", sv: "Passerad", no: "Passert" },
  TaxWillPass: { en: "Passed about {{day}}", sv: "Passeras omkring {{day}}", no: "Passeres rundt {{day}}" },
  TaxStaysBelow: { en: "Stays below", sv: "Håller sig under", no: "Holder seg under" },
  TaxTooEarly: { en: "Too early to say", sv: "För tidigt att säga", no: "For tidlig å si" },
  TaxExpected: {
    en: "About {{expected}} by {{day}}.",
    sv: "Omkring {{expected}} den {{day}}.",
    no: "Rundt {{expected}} innen {{day}}.",
  },
  TaxMileageAdvice: {
    en: "For business trips in an own car, or in a benefit car whose holder pays for the fuel.",
    sv: "För tjänsteresor med egen bil, eller med förmånsbil där innehavaren betalar drivmedlet.",
    no: "For yrkeskjøring med egen bil, eller med firmabil der disponenten betaler drivstoffet.",
  },
  TaxOfWhichTaxFree: { en: "Of which tax-free", sv: "Varav skattefritt", no: "Herav trekkfritt" },
  TaxWhoPays: { en: "Who pays", sv: "Vem betalar", no: "Hvem betaler" },
  TaxWhoPaysAdvice: {
    en: "The terms hold for the holder's whole period. For new terms from a day, begin a new period then.",
    sv: "Villkoren gäller hela innehavet. För nya villkor från en viss dag, börja ett nytt innehav då.",
    no: "Vilkårene gjelder hele perioden. For nye vilkår fra en dag, start en ny periode da.",
  },
  TaxEmployer: { en: "Employer", sv: "Arbetsgivare", no: "Arbeidsgiver" },
  TaxFuelPaidBy: { en: "Pays for fuel", sv: "Betalar drivmedel", no: "Betaler drivstoff" },
  TaxTollsPaidBy: {
    en: "Pays for private tolls",
    sv: "Betalar privat trängselskatt",
    no: "Betaler private bompenger",
  },
  TaxMonthlyPayment: {
    en: "The holder pays each month ({{currency}})",
    sv: "Nettolöneavdrag per månad ({{currency}})",
    no: "Disponenten betaler per måned ({{currency}})",
  },
  TaxMonthlyPaymentHint: {
    en: "Out of net pay, for the use of the car. It lowers the benefit.",
    sv: "För att få använda bilen. Det sänker förmånsvärdet.",
    no: "Av nettolønn, for bruk av bilen. Det reduserer fordelen.",
  },
  TaxPaysMonthly: {
    en: "Pays {{amount}} a month",
    sv: "Betalar {{amount}} i månaden",
    no: "Betaler {{amount}} i måneden",
  },
  TaxFacts: {
    en: "Facts for tax and tolls",
    sv: "Uppgifter för skatt och vägtullar",
    no: "Opplysninger for skatt og bompenger",
  },
  TaxFactsAdvice: {
    en: "Fuel, consumption and CO₂ are under Details. A change also applies to earlier months.",
    sv: "Drivmedel, förbrukning och CO₂ finns under Uppgifter. En ändring gäller även tidigare månader.",
    no: "Drivstoff, forbruk og CO₂ står under Opplysninger. En endring gjelder også tidligere måneder.",
  },
  TaxDrivetrain: { en: "Drivetrain", sv: "Drivlina", no: "Drivlinje" },
  TaxAsItsFuel: { en: "As its fuel", sv: "Som drivmedlet", no: "Som drivstoffet" },
  TaxPlugInHybrid: { en: "Plug-in hybrid", sv: "Laddhybrid", no: "Ladbar hybrid" },
  TaxHydrogen: { en: "Hydrogen", sv: "Vätgas", no: "Hydrogen" },
  TaxLpg: { en: "LPG", sv: "Gasol", no: "LPG" },
  TaxModelYear: { en: "Model year", sv: "Årsmodell", no: "Årsmodell" },
  TaxModelYearHint: {
    en: "Empty means the year of first registration.",
    sv: "Tomt betyder året för första registrering.",
    no: "Tomt betyr året for førstegangsregistrering.",
  },
  TaxReducedPrice: { en: "Reduced list price", sv: "Nedsatt nybilspris", no: "Redusert listepris" },
  TaxReducedPriceHint: {
    en: "Only for an environmental car from before July 2022.",
    sv: "Bara för en miljöbil från före juli 2022.",
    no: "Bare for en miljøbil fra før juli 2022.",
  },
  TaxChargedAtWork: {
    en: "The employer's electricity is charged at the workplace",
    sv: "Arbetsgivarens el laddas på arbetsplatsen",
    no: "Arbeidsgiverens strøm lades på arbeidsplassen",
  },
  TaxMethod: { en: "Valued as", sv: "Värderas som", no: "Verdsettes som" },
  TaxMethodFirmabil: { en: "Firmabil", sv: "Firmabil", no: "Firmabil" },
  TaxMethodYrkesbil: { en: "Yrkesbil, standard method", sv: "Yrkesbil, schablon", no: "Yrkesbil, sjablong" },
  TaxMethodPerKm: {
    en: "Yrkesbil, by the kilometre",
    sv: "Yrkesbil, per kilometer",
    no: "Yrkesbil, per kilometer",
  },
  TaxElectricRange: {
    en: "Electric range (miles)",
    sv: "Räckvidd på el (miles)",
    no: "Elektrisk rekkevidde (miles)",
  },
  TaxElectricRangeHint: {
    en: "For a hybrid of 1–50 g/km.",
    sv: "För en hybrid med 1–50 g/km.",
    no: "For en hybrid med 1–50 g/km.",
  },
  TaxMeetsRde2: { en: "RDE2 standard", sv: "RDE2-kraven", no: "RDE2-kravene" },
  TaxRde2Hint: { en: "For a diesel.", sv: "För en diesel.", no: "For en diesel." },
  TaxRde2Met: { en: "Met", sv: "Uppfylls", no: "Oppfylt" },
  TaxRde2NotMet: { en: "Not met", sv: "Uppfylls inte", no: "Ikke oppfylt" },
  TaxAdvisoryRate: {
    en: "Advisory fuel rate (pence per mile)",
    sv: "Drivmedelsersättning (pence per mile)",
    no: "Drivstoffsats (pence per mile)",
  },
  TaxAdvisoryRateHint: {
    en: "HMRC's rate for its engine.",
    sv: "HMRC:s sats för dess motor.",
    no: "HMRCs sats for motoren.",
  },
  TaxSoFar: {
    en: "{{soFar}} so far, and the limit is {{limit}}.",
    sv: "{{soFar}} hittills, och gränsen är {{limit}}.",
    no: "{{soFar}} hittil, og grensen er {{limit}}.",
  },
  TaxDays: {
    en: { one: "{{count}} day", other: "{{count}} days" },
    sv: { one: "{{count}} dag", other: "{{count}} dagar" },
    no: { one: "{{count}} dag", other: "{{count}} dager" },
  },
  TaxOtherCar: {
    en: "The month counts for the holder's other car",
    sv: "Månaden räknas på innehavarens andra bil",
    no: "Måneden regnes på disponentens andre bil",
  },
  NoBenefitCars: {
    en: "None of the chosen units is a benefit car in this period.",
    sv: "Ingen av de valda enheterna är förmånsbil under perioden.",
    no: "Ingen av de valgte enhetene er firmabil i perioden.",
  },
  BenefitPricesMissing: {
    en: "These cars have a holder but no list price, so any benefit of them is left out:",
    sv: "De här bilarna har en innehavare men inget nybilspris, så en eventuell förmån är inte med:",
    no: "Disse bilene har en disponent, men ingen listepris, så en eventuell fordel er ikke med:",
  },
  BenefitNoHolder: { en: "No holder", sv: "Ingen innehavare", no: "Ingen disponent" },
  BenefitByHolder: { en: "By car and holder", sv: "Per bil och innehavare", no: "Per bil og disponent" },
  BenefitTaxYear: { en: "Tax year", sv: "Beskattningsår", no: "Inntektsår" },
  BenefitMonths: { en: "Months", sv: "Månader", no: "Måneder" },
  BenefitDaysHeld: { en: "Days", sv: "Dagar", no: "Dager" },
  BenefitYearWorking: { en: "Working for the year", sv: "Uträkning för året", no: "Utregning for året" },
  BenefitMonthWorking: { en: "Working for each month", sv: "Uträkning per månad", no: "Utregning per måned" },
  BenefitWhoDrove: { en: "Who drove", sv: "Vem som körde", no: "Hvem som kjørte" },
  BenefitOfWhichUnexplained: { en: "Of which unexplained", sv: "Varav oförklarat", no: "Herav uforklart" },
  BenefitCountsFor: { en: "Counts for", sv: "Räknas på", no: "Regnes på" },
  BenefitNotHolder: { en: "Not the holder", sv: "Inte innehavaren", no: "Ikke disponenten" },
  BenefitMethod: {
    en:
      "Every month that the period touches is given whole. Trips to review and unexplained distance count as private, and a colleague's trips are not the holder's.",
    sv:
      "Varje månad som perioden berör tas med i sin helhet. Resor att granska och oförklarad sträcka räknas som privata, och en kollegas resor räknas inte på innehavaren.",
    no:
      "Hver måned som perioden berører, tas med i sin helhet. Turer til gjennomgang og uforklart kjørelengde regnes som private, og en kollegas turer regnes ikke på disponenten.",
  },
  BenefitMethodSweden: {
    en:
      "Each started month is a twelfth of the year's value, cut to whole kronor, less what the holder pays. The last month takes the kronor that are left over. A month's fuel benefit is taxed with the next month's pay.",
    sv:
      "Varje påbörjad månad är en tolftedel av årsvärdet, avrundat nedåt till hela kronor, minus det innehavaren betalar. Sista månaden tar de kronor som blir över. En månads drivmedelsförmån beskattas med nästa månads lön.",
    no:
      "Hver påbegynt måned er en tolvdel av årsverdien, rundet ned til hele kroner, minus det disponenten betaler. Siste måned tar kronene som blir til overs. En måneds drivstoffordel skattlegges med neste måneds lønn.",
  },
  BenefitMethodNorway: {
    en:
      "Each started month is a twelfth of the year's value, which includes fuel. A yrkesbil by the kilometre is valued by each month's private distance instead.",
    sv:
      "Varje påbörjad månad är en tolftedel av årsvärdet, där drivmedel ingår. En yrkesbil per kilometer värderas i stället efter varje månads privata sträcka.",
    no:
      "Hver påbegynt måned er en tolvdel av årsfordelen, som inkluderer drivstoff. En yrkesbil per kilometer verdsettes i stedet etter hver måneds private kjøring.",
  },
  BenefitMethodBritain: {
    en:
      "The year's value is shared out by the days on which the car was available, less what the holder pays. The tax year begins on 6 April, so April can have two rows.",
    sv:
      "Årsvärdet fördelas på de dagar då bilen var tillgänglig, minus det innehavaren betalar. Beskattningsåret börjar den 6 april, så april kan ha två rader.",
    no:
      "Årsverdien fordeles på dagene bilen var tilgjengelig, minus det disponenten betaler. Skatteåret begynner 6. april, så april kan ha to rader.",
  },
  ForecastAbout: { en: "About", sv: "Gäller", no: "Gjelder" },
  ForecastMeasure: { en: "Measured in", sv: "Mäts i", no: "Måles i" },
  ForecastLimit: { en: "Limit", sv: "Gräns", no: "Grense" },
  ForecastSoFar: { en: "So far", sv: "Hittills", no: "Hittil" },
  ForecastExpected: { en: "Expected", sv: "Väntat", no: "Forventet" },
  ForecastOutlook: { en: "Outlook", sv: "Bedömning", no: "Vurdering" },
  TaxReadingsAround: {
    en: "the trips of a month that has none, or odometer readings before and after it",
    sv: "resorna för en månad som saknar resor, eller mätarställningar före och efter den",
    no: "turene for en måned uten turer, eller kilometerstand før og etter den",
  },
  TaxLockerMustUnlock: {
    en: "{{name}} has locked the car, and must unlock it so that an administrator can fill this in.",
    sv: "{{name}} har låst bilen och måste låsa upp den, så att en administratör kan fylla i uppgiften.",
    no: "{{name}} har låst bilen og må låse den opp, slik at en administrator kan fylle ut opplysningen.",
  },
  TaxUnlockAndAsk: {
    en: "Unlock the car, and ask an administrator to fill this in.",
    sv: "Lås upp bilen och be en administratör fylla i uppgiften.",
    no: "Lås opp bilen, og be en administrator fylle ut opplysningen.",
  },
  TaxAskAdministrator: {
    en: "Ask an administrator to fill this in.",
    sv: "Be en administratör fylla i uppgiften.",
    no: "Be en administrator fylle ut opplysningen.",
  },
  TaxCautionMinorUse: {
    en:
      "The car benefit is zero for the whole year, since the logbook shows minor private use. You must be able to prove it, so check the logbook and its outages:",
    sv:
      "Bilförmånen är noll för hela året, eftersom körjournalen visar privat körning i ringa omfattning. Det måste kunna bevisas, så kontrollera körjournalen och dess avbrott:",
    no:
      "Firmabilfordelen er null for hele året, siden kjøreboken viser sporadisk privat bruk. Det må kunne bevises, så kontroller kjøreboken og avbruddene i den:",
  },
  TaxCautionUnproven: {
    en:
      "Little private driving is logged, but the full value is due, since the logbook does not cover the whole holding. Minor use needs an odometer reading at each end, and trips that account for the distance between them:",
    sv:
      "Lite privat körning är registrerad, men hela värdet gäller, eftersom körjournalen inte täcker hela innehavet. Ringa omfattning kräver en mätarställning vid början och vid slutet, och resor som förklarar sträckan mellan dem:",
    no:
      "Lite privat kjøring er registrert, men hele verdien gjelder, siden kjøreboken ikke dekker hele perioden. Sporadisk bruk krever kilometerstand ved start og slutt, og turer som forklarer kjørelengden mellom dem:",
  },
  TaxCautionUnheld: {
    en:
      "A benefit car was driven privately while nobody held it, and nobody is taxed for that. Give it a holder for those days, or value it by hand:",
    sv:
      "En förmånsbil har körts privat när den saknade innehavare, och ingen beskattas för det. Ge den en innehavare för de dagarna, eller värdera körningen för hand:",
    no:
      "En firmabil er kjørt privat mens den var uten disponent, og ingen skattlegges for det. Gi den en disponent for de dagene, eller verdsett kjøringen manuelt:",
  },
  TaxCautionColleague: {
    en:
      "Someone other than the holder drove a benefit car privately. Nobody is taxed for that use, or for fuel that the employer paid. Value it by hand if it is a benefit:",
    sv:
      "Någon annan än innehavaren har kört en förmånsbil privat. Ingen beskattas för den körningen, eller för drivmedel som arbetsgivaren har betalat. Värdera den för hand om den är en förmån:",
    no:
      "En annen enn disponenten har kjørt en firmabil privat. Ingen skattlegges for den bruken, eller for drivstoff som arbeidsgiveren har betalt. Verdsett den manuelt hvis den er en fordel:",
  },
  BenefitNobodyHolds: {
    en: "None of the chosen benefit cars has a holder to show in this period.",
    sv: "Ingen av de valda förmånsbilarna har någon innehavare att visa under perioden.",
    no: "Ingen av de valgte firmabilene har noen disponent å vise i perioden.",
  },
} satisfies Record<string, Message>;
