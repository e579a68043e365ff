import type { Message } from "../languages.ts";

export const BOOKINGS = {
  CarSchedule: { en: "Car schedule", sv: "Bilbokning", no: "Bilreservasjon" },
  Booking: { en: "Booking", sv: "Bokning", no: "Reservasjon" },
  Bookings: { en: "Bookings", sv: "Bokningar", no: "Reservasjoner" },
  MyBooking: { en: "My bookings", sv: "Mina bokningar", no: "Mine reservasjoner" },
  NewBooking: { en: "New booking", sv: "Ny bokning", no: "Ny reservasjon" },
  EditBooking: { en: "Edit booking", sv: "Ändra bokning", no: "Endre reservasjon" },
  BookCar: { en: "Book", sv: "Boka", no: "Reserver" },
  BookCarOn: { en: "Book {{name}}, {{day}}", sv: "Boka {{name}}, {{day}}", no: "Reserver {{name}}, {{day}}" },
  BookOnDay: { en: "New booking, {{day}}", sv: "Ny bokning, {{day}}", no: "Ny reservasjon, {{day}}" },
  BookNamedCar: { en: "Book {{name}}", sv: "Boka {{name}}", no: "Reserver {{name}}" },
  BookingWeek: { en: "Week", sv: "Vecka", no: "Uke" },
  BookingWeekNumber: { en: "Week {{week}}", sv: "Vecka {{week}}", no: "Uke {{week}}" },
  BookingWeekOf: { en: "Go to week", sv: "Gå till vecka", no: "Gå til uke" },
  BookingWeekBefore: { en: "Previous week", sv: "Föregående vecka", no: "Forrige uke" },
  BookingWeekAfter: { en: "Next week", sv: "Nästa vecka", no: "Neste uke" },
  BookingMonthBefore: { en: "Previous month", sv: "Föregående månad", no: "Forrige måned" },
  BookingMonthAfter: { en: "Next month", sv: "Nästa månad", no: "Neste måned" },
  BookingsEarlierInWeek: { en: "Earlier this week", sv: "Tidigare i veckan", no: "Tidligere denne uken" },
  BookingGridHint: {
    en:
      "Click a day to book it, or drag across several. By keyboard, move with the arrow keys, hold Shift to take more days, and press Enter.",
    sv:
      "Klicka på en dag för att boka, eller dra över flera. Med tangentbordet flyttar du med piltangenterna, håller ned Skift för fler dagar och trycker Enter.",
    no:
      "Klikk på en dag for å reservere, eller dra over flere. Med tastaturet flytter du med piltastene, holder Skift for flere dager og trykker Enter.",
  },
  BookedAllDay: { en: "All day", sv: "Hela dagen", no: "Hele dagen" },
  BookedFromTime: { en: "From {{time}}", sv: "Från {{time}}", no: "Fra {{time}}" },
  BookedUntilTime: { en: "Until {{time}}", sv: "Till {{time}}", no: "Til {{time}}" },
  NoBookings: { en: "No bookings", sv: "Inga bokningar", no: "Ingen reservasjoner" },
  MoreBookings: { en: "+{{more}} more", sv: "+{{more}} till", no: "+{{more}} til" },
  BookingStart: { en: "Start", sv: "Start", no: "Start" },
  BookingEnd: { en: "End", sv: "Slut", no: "Slutt" },
  BookingPurposeHint: {
    en: "Colleagues see it, and the trips that are logged as the driver's get it as their purpose.",
    sv: "Kollegorna ser det, och de resor som hamnar på föraren får det som ärende.",
    no: "Kollegene ser det, og turene som føres på sjåføren, får det som formål.",
  },
  HeldCarsHint: {
    en: "In a car that has a holder, check in before you drive. Otherwise the trips go to the holder.",
    sv: "Checka in innan du kör en bil som har innehavare. Annars hamnar resorna på innehavaren.",
    no: "Sjekk inn før du kjører en bil som har disponent. Ellers føres turene på disponenten.",
  },
  BookingNeedsCheckIn: {
    en:
      "The car has a holder, who gets the trips unless the driver checks in. Check in before driving, with the car's QR code or on its Drivers tab.",
    sv:
      "Bilen har en innehavare, som får resorna om inte föraren checkar in. Checka in före körningen, med bilens QR-kod eller på fliken Förare.",
    no:
      "Bilen har en disponent, som får turene hvis ikke sjåføren sjekker inn. Sjekk inn før kjøringen, med bilens QR-kode eller på fanen Sjåfører.",
  },
  HeldCarCheckIn: {
    en: "Has a holder: check in",
    sv: "Har innehavare: checka in",
    no: "Har disponent: sjekk inn",
  },
  BackToSchedule: {
    en: "Back to the schedule",
    sv: "Tillbaka till bilbokningen",
    no: "Tilbake til bilreservasjonen",
  },
  NoCarsToBook: {
    en: "You have no car to book",
    sv: "Du har ingen bil att boka",
    no: "Du har ingen bil å reservere",
  },
  NoCarsToBookAdvice: {
    en: "An administrator can give you a car, or book one for you. You then find it under My bookings.",
    sv: "En administratör kan ge dig en bil eller boka en åt dig. Du hittar den sedan under Mina bokningar.",
    no:
      "En administrator kan gi deg en bil eller reservere en for deg. Du finner den da under Mine reservasjoner.",
  },
  RemoveBookingQuestion: { en: "Remove the booking?", sv: "Ta bort bokningen?", no: "Fjerne reservasjonen?" },
  EndBookingNow: { en: "End now", sv: "Avsluta nu", no: "Avslutt nå" },
  EndBookingAdvice: {
    en: "If the car is back early, end the booking so that others can take it.",
    sv: "Är bilen tillbaka tidigare kan du avsluta bokningen, så att andra kan ta den.",
    no: "Er bilen tilbake tidligere, kan du avslutte reservasjonen, så andre kan ta den.",
  },
  NewBookingSuccessMsg: { en: "The car is booked.", sv: "Bilen är bokad.", no: "Bilen er reservert." },
  UpdateSuccessMsg: {
    en: "The booking has been changed.",
    sv: "Bokningen har ändrats.",
    no: "Reservasjonen er endret.",
  },
  DeleteMsg: {
    en: "The booking has been removed.",
    sv: "Bokningen har tagits bort.",
    no: "Reservasjonen er fjernet.",
  },
  BookingEnded: {
    en: "The booking has ended, and the car is free.",
    sv: "Bokningen är avslutad och bilen är ledig.",
    no: "Reservasjonen er avsluttet, og bilen er ledig.",
  },
  SetToCurrentTime: {
    en: "The car is booked. The start had passed, so it was set to the current time.",
    sv: "Bilen är bokad. Starttiden hade passerat och sattes till aktuell tid.",
    no: "Bilen er reservert. Starttiden var passert og ble satt til nå.",
  },
  SetToOneHourAhead: {
    en: "The car is booked. The time had passed, so the booking ends one hour from now.",
    sv: "Bilen är bokad. Tiden hade passerat, så bokningen slutar om en timme.",
    no: "Bilen er reservert. Tiden var passert, så reservasjonen slutter om én time.",
  },
  FindFreeCar: { en: "Find a free car", sv: "Hitta ledig bil", no: "Finn ledig bil" },
  FreeCarsIn: { en: "Free {{period}}", sv: "Lediga {{period}}", no: "Ledige {{period}}" },
  CarFreeUntil: { en: "Next booking", sv: "Nästa bokning", no: "Neste reservasjon" },
  CarHasHolder: { en: "Has a holder", sv: "Har innehavare", no: "Har disponent" },
  NoFreeCars: {
    en: "No car is free for all of that time. Try a shorter period, or another day.",
    sv: "Ingen bil är ledig hela den tiden. Prova en kortare period eller en annan dag.",
    no: "Ingen bil er ledig hele den tiden. Prøv en kortere periode eller en annen dag.",
  },
  CarUse: { en: "Usage", sv: "Användning", no: "Bruk" },
  CarUseAdvice: {
    en: "The share is of all the period's hours. A booking is unused if it ended without a trip.",
    sv: "Andelen räknas på periodens alla timmar. En bokning är outnyttjad om den tog slut utan någon resa.",
    no: "Andelen regnes av alle timene i perioden. En reservasjon er ubrukt hvis den sluttet uten noen tur.",
  },
  BookedTime: { en: "Booked time", sv: "Bokad tid", no: "Reservert tid" },
  UnusedBookings: { en: "Unused", sv: "Outnyttjade", no: "Ubrukte" },
  CarDrivenTime: { en: "Driving time", sv: "Körtid", no: "Kjøretid" },
  BookingNotFound: {
    en: "There is no such booking. It may have been removed.",
    sv: "Bokningen finns inte. Den kan ha tagits bort.",
    no: "Reservasjonen finnes ikke. Den kan være fjernet.",
  },
  SelectImei: { en: "Select a vehicle.", sv: "Välj ett fordon.", no: "Velg et kjøretøy." },
  SpecifyPurpose: { en: "Enter the purpose.", sv: "Ange ärendet.", no: "Oppgi formålet." },
  PurposeLength: {
    en: "The purpose can have at most {{max}} characters.",
    sv: "Ärendet får ha högst {{max}} tecken.",
    no: "Formålet kan ha høyst {{max}} tegn.",
  },
  SpecifyBookingTime: {
    en: "Enter both a date and a time.",
    sv: "Ange både datum och klockslag.",
    no: "Oppgi både dato og klokkeslett.",
  },
  BookingTimeSkipped: {
    en: "{{time}} does not exist, since the clocks go forward that night. Choose an earlier or a later time.",
    sv: "{{time}} finns inte, eftersom klockan ställs fram den natten. Välj en tidigare eller senare tid.",
    no:
      "{{time}} finnes ikke, fordi klokken stilles frem den natten. Velg et tidligere eller senere tidspunkt.",
  },
  ErrPastDateMsg: {
    en: "The end is on a day that has passed.",
    sv: "Slutet ligger på en dag som har passerat.",
    no: "Slutten er på en dag som er passert.",
  },
  ErrSavePastDateMsg: {
    en: "A booking cannot start on a day that has passed.",
    sv: "En bokning kan inte börja på en dag som har passerat.",
    no: "En reservasjon kan ikke starte på en dag som er passert.",
  },
  ErrEditPastDateMsg: {
    en: "The booking has begun, so it can no longer be changed or removed.",
    sv: "Bokningen har börjat och kan inte längre ändras eller tas bort.",
    no: "Reservasjonen har startet og kan ikke lenger endres eller fjernes.",
  },
  EndDateMustBeAfterStart: {
    en: "The end must be after the start.",
    sv: "Slutet måste ligga efter starten.",
    no: "Slutten må være etter starten.",
  },
  StartTimeAndEndTimeCannotBeSame: {
    en: "The start and the end cannot be the same.",
    sv: "Start och slut kan inte vara samma tid.",
    no: "Start og slutt kan ikke være samme tidspunkt.",
  },
  EndAtLeast10MinutesAfterStart: {
    en: "The end must be at least 10 minutes after the start.",
    sv: "Slutet måste ligga minst 10 minuter efter starten.",
    no: "Slutten må være minst 10 minutter etter starten.",
  },
  EndAtLeast10MinutesFromNow: {
    en:
      "The start has passed, so the booking would begin now, at {{time}}. The end must be at least 10 minutes after that.",
    sv:
      "Starttiden har passerat, så bokningen skulle börja nu, {{time}}. Slutet måste ligga minst 10 minuter senare.",
    no:
      "Starttiden er passert, så reservasjonen ville startet nå, {{time}}. Slutten må være minst 10 minutter senere.",
  },
  BookingTooLong: {
    en: "A booking can last at most {{max}} days.",
    sv: "En bokning får vara högst {{max}} dagar.",
    no: "En reservasjon kan vare høyst {{max}} dager.",
  },
  AlreadyBooked: {
    en: "{{unit}} is already booked {{period}} for {{driver}} ({{purpose}}).",
    sv: "{{unit}} är redan bokad {{period}} för {{driver}} ({{purpose}}).",
    no: "{{unit}} er allerede reservert {{period}} for {{driver}} ({{purpose}}).",
  },
  BookingOnlyShortened: {
    en:
      "You have not been given this car, so the booking must stay within {{period}}. An administrator can move it.",
    sv:
      "Du har inte tillgång till bilen, så bokningen måste hålla sig inom {{period}}. En administratör kan flytta den.",
    no:
      "Du har ikke tilgang til bilen, så reservasjonen må holde seg innenfor {{period}}. En administrator kan flytte den.",
  },
  CannotEditOthersBooking: {
    en: "Only an administrator can change someone else's booking.",
    sv: "Bara en administratör kan ändra någon annans bokning.",
    no: "Bare en administrator kan endre andres reservasjoner.",
  },
  BookOnlyForYourself: {
    en: "Only an administrator can book for someone else.",
    sv: "Bara en administratör kan boka åt någon annan.",
    no: "Bare en administrator kan reservere for andre.",
  },
  BookingChangedMeanwhile: {
    en:
      "The booking has changed since you opened it, so nothing was saved. It is now {{unit}}, {{period}}, for {{driver}} ({{purpose}}).",
    sv:
      "Bokningen har ändrats sedan du öppnade den, så inget sparades. Den gäller nu {{unit}}, {{period}}, för {{driver}} ({{purpose}}).",
    no:
      "Reservasjonen er endret siden du åpnet den, så ingenting ble lagret. Den gjelder nå {{unit}}, {{period}}, for {{driver}} ({{purpose}}).",
  },
  BookingNotUnderWay: {
    en: "Only a booking that is under way can be ended.",
    sv: "Bara en pågående bokning kan avslutas.",
    no: "Bare en pågående reservasjon kan avsluttes.",
  },
  UnitNotBookable: {
    en: "{{name}} cannot be booked, since it is archived or is not a vehicle.",
    sv: "{{name}} kan inte bokas, eftersom enheten är arkiverad eller inte är ett fordon.",
    no: "{{name}} kan ikke reserveres, fordi enheten er arkivert eller ikke er et kjøretøy.",
  },
  OpenBooking: { en: "Open the booking", sv: "Öppna bokningen", no: "Åpne reservasjonen" },
  BookingMadeSubject: {
    en: "Booked: {{unit}}, {{period}}",
    sv: "Bokad: {{unit}}, {{period}}",
    no: "Reservert: {{unit}}, {{period}}",
  },
  BookingMadeBody: {
    en: "{{unit}} is booked for you {{period}}. The booking was made by {{name}}.",
    sv: "{{unit}} är bokad för dig {{period}}. Bokningen gjordes av {{name}}.",
    no: "{{unit}} er reservert for deg {{period}}. Reservasjonen ble gjort av {{name}}.",
  },
  BookingChangedSubject: {
    en: "Booking changed: {{unit}}, {{period}}",
    sv: "Ändrad bokning: {{unit}}, {{period}}",
    no: "Endret reservasjon: {{unit}}, {{period}}",
  },
  BookingChangedBody: {
    en: "Your booking was changed by {{name}}. It is now for {{unit}}, {{period}}.",
    sv: "Din bokning har ändrats av {{name}}. Den gäller nu {{unit}}, {{period}}.",
    no: "Reservasjonen din er endret av {{name}}. Den gjelder nå {{unit}}, {{period}}.",
  },
  BookingCancelledSubject: {
    en: "Booking cancelled: {{unit}}, {{period}}",
    sv: "Avbokad: {{unit}}, {{period}}",
    no: "Kansellert: {{unit}}, {{period}}",
  },
  BookingCancelledBody: {
    en: "Your booking of {{unit}}, {{period}}, was cancelled by {{name}}.",
    sv: "Din bokning av {{unit}}, {{period}}, har avbokats av {{name}}.",
    no: "Reservasjonen din av {{unit}}, {{period}}, er kansellert av {{name}}.",
  },
  HeldCarBookedSubject: {
    en: "Your car is booked: {{unit}}, {{period}}",
    sv: "Din bil är bokad: {{unit}}, {{period}}",
    no: "Bilen din er reservert: {{unit}}, {{period}}",
  },
  HeldCarBookedBody: {
    en:
      "{{name}} has booked {{unit}}, which you hold, for {{driver}}, {{period}}. Its trips stay yours unless the driver checks in. If you need the car, open the booking and remove it.",
    sv:
      "{{name}} har bokat {{unit}}, som du är innehavare av, för {{driver}}, {{period}}. Resorna förblir dina om inte föraren checkar in. Behöver du bilen kan du öppna bokningen och ta bort den.",
    no:
      "{{name}} har reservert {{unit}}, som du disponerer, for {{driver}}, {{period}}. Turene forblir dine hvis ikke sjåføren sjekker inn. Trenger du bilen, kan du åpne reservasjonen og fjerne den.",
  },
  HeldCarFreedSubject: {
    en: "Your car is no longer booked: {{unit}}, {{period}}",
    sv: "Din bil är inte längre bokad: {{unit}}, {{period}}",
    no: "Bilen din er ikke lenger reservert: {{unit}}, {{period}}",
  },
  HeldCarFreedBody: {
    en: "The booking of {{unit}} for {{driver}}, {{period}}, was ended or removed by {{name}}.",
    sv: "Bokningen av {{unit}} för {{driver}}, {{period}}, har avslutats eller tagits bort av {{name}}.",
    no: "Reservasjonen av {{unit}} for {{driver}}, {{period}}, er avsluttet eller fjernet av {{name}}.",
  },
} satisfies Record<string, Message>;
