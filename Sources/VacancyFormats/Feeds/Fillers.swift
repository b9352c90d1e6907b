import VacancyDomain

/// Finds the long events with which a channel closes the far future, and advises a way to leave
/// them out that frees no stay.
struct Fillers {
  /// An event of more nights than this is more likely a channel's filler than a stay.
  private static let longEvent = 90

  private var long: [(event: CalendarEvent, nights: Range<Day>)] = []
  private var fewestNights: [EventTitle: Int] = [:]

  mutating func note(_ event: CalendarEvent, on nights: Range<Day>) {
    if nights.count > Self.longEvent, !event.isReservation { long.append((event, nights)) }
    guard let title = event.title else { return }
    fewestNights[title] = min(fewestNights[title] ?? .max, nights.count)
  }

  /// No title is quoted, since it may name a guest.
  func warn(in intake: Intake) throws {
    if intake.options.skipTitles.map(EventTitle.init).contains(.bookingDotCom) {
      intake.warn(
        "skipped_stays",
        """
        Booking.com's real stays have the title that is skipped, so their nights are on sale \
        here. Use --skip-longer-than \(Self.longEvent) in its place.
        """
      )
    }
    // Whoever has set a length has said that the events within it are stays.
    guard intake.options.skipLongerThan == nil else { return }
    for (event, nights) in long {
      let other: Message =
        canSkip(event.title, lasting: nights.count) ? ", or pass its title to --skip-title" : ""
      try intake.row(line: event.line) {
        intake.warn(
          "long_event", from: nights.lowerBound,
          """
          One event blocks \(nights.count) nights, from \(nights.lowerBound) to \
          \(nights.upperBound - 1). If it is the channel's filler, use --skip-longer-than \
          \(Self.longEvent)\(other).
          """
        )
      }
    }
  }

  private func canSkip(_ title: EventTitle?, lasting nights: Int) -> Bool {
    guard let title, title != .bookingDotCom else { return false }
    return fewestNights[title] == nights
  }
}
