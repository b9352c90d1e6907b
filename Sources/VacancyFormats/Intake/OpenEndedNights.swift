import VacancyDomain

/// The nights that are stored of something that has no end, such as an event that repeats for ever.
///
/// They run from the start of last year to at least a year past the longest horizon. Both ends move
/// only once a year, so that loading the same file on another day changes nothing.
func openEndedNights(around today: Day) -> Range<Day> {
  let january = today.month - (today.month.ordinal - 1)
  let yearsAhead = Limits.horizonDays / 365 + 2
  let nights = (january - 12).firstDay..<(january + 12 * yearsAhead).firstDay
  return nights.clamped(to: Dates.earliest..<Dates.latest + 1)
}
