import Sheets
import VacancyDomain

/// Reads an iCalendar feed as the rooms that another channel has taken.
struct FeedReader {
  /// The nights of reservations whose numbers are kept. No home is let for longer, so the rest only
  /// block.
  private static let maxNumberedNights = 20_000

  private let intake: Intake
  /// The nights that are kept of an event that repeats, or is too old or too long to store whole.
  private let window: Range<Day>
  private var clocks: FeedClocks
  /// By day, how many more rooms are blocked from that night on than on the night before.
  private var steps: [Day: Int] = [:]
  private var stays: [CalendarStay] = []
  private var plainBlocks = UnnumberedEvents()
  private var plainReservations = UnnumberedEvents()
  private var numberedNights = 0
  private var clippedEvents = 0
  private var tooLongEvents = 0
  private var fillers = Fillers()

  static func read(_ file: ImportFile, into intake: Intake) throws {
    guard let feed = intake.options.feed else {
      throw Fault(
        "Name the feed, as in --feed airbnb, so that its next load can replace this one.",
        remedy: Remedy(option: "feed"))
    }
    let target = try intake.rooms(nil, of: intake.property(nil))
    let settings = target.property.settings
    let bytes = try file.text(encoding: intake.options.encoding).all()
    let calendar = try CalendarFile(bytes)

    var reader = FeedReader(calendar, at: settings, intake: intake)
    try reader.add(calendar.events)
    let blocks = try reader.blocks()
    reader.warnOfOverlaps(in: blocks, of: settings.rooms[target.rooms[0]])
    try intake.replaceFeed(
      feed, room: target.rooms[0], of: target.property, with: blocks, stays: reader.stays,
      changeovers: reader.plainBlocks.changeovers(under: nil)
        + reader.plainReservations.changeovers(under: CalendarStay.noNumber))
  }

  private init(_ calendar: CalendarFile, at settings: Property, intake: Intake) {
    self.intake = intake
    window = openEndedNights(around: settings.zone.day(at: intake.now))
    clocks = FeedClocks(for: calendar, at: settings, through: window.upperBound, intake: intake)
  }

  private mutating func add(_ events: [CalendarEvent]) throws {
    // An event that stands in for one occurrence takes it away, even if it is itself cancelled.
    var replaced: [String: [CalendarTime]] = [:]
    for event in events {
      if let uid = event.uid, let time = event.replaces { replaced[uid, default: []].append(time) }
    }
    let skippedTitles = Set(intake.options.skipTitles.map(EventTitle.init))
    let isSkipped = { (event: CalendarEvent) in event.title.map(skippedTitles.contains) ?? false }
    for event in events where !event.isCancelled && !isSkipped(event) {
      var takenAway: [CalendarTime] = []
      if event.replaces == nil, let uid = event.uid {
        takenAway = replaced.removeValue(forKey: uid) ?? []
      }
      try intake.row(line: event.line) { try add(event, replaced: takenAway) }
    }

    try fillers.warn(in: intake)
    if !skippedTitles.isEmpty {
      intake.note(
        "skipped_events",
        "--skip-title leaves out \(count: events.count(where: isSkipped), "event").")
    }
    if intake.options.skipLongerThan != nil {
      intake.note(
        "skipped_events", "--skip-longer-than leaves out \(count: tooLongEvents, "event").")
    }
    if clippedEvents > 0 {
      let kept: Message = "\(window.lowerBound) to \(window.upperBound - 1)"
      intake.note(
        "clipped", "Of \(count: clippedEvents, "very old or long event"), only \(kept) is kept.")
    }
  }

  private mutating func add(_ event: CalendarEvent, replaced: [CalendarTime]) throws {
    if let fault = event.fault { throw fault }
    let occurrences = try clocks.occurrences(
      of: event, replaced: replaced, through: window.upperBound)
    for (index, occurrence) in occurrences.enumerated() {
      var nights = try nights(of: occurrence)
      let maxNights = intake.options.skipLongerThan ?? .max
      guard event.isReservation || nights.count <= maxNights else {
        tooLongEvents += 1
        continue
      }
      if index == 0 { noteLength(of: event, on: nights) }
      let isInYears = nights.lowerBound >= Dates.earliest && nights.upperBound <= Dates.latest + 1
      let canBeStored = isInYears && nights.count <= ImportLimits.daysInRow
      if event.repeats || !canBeStored { nights = nights.clamped(to: window) }
      if !event.repeats, !canBeStored { clippedEvents += 1 }
      guard !nights.isEmpty else { continue }
      if event.isReservation, numberedNights + nights.count <= Self.maxNumberedNights {
        let number = event.repeats ? nil : event.number
        stays.append(CalendarStay(number: number ?? CalendarStay.noNumber, nights: nights))
        numberedNights += nights.count
        if number == nil { plainReservations.add(nights, repeats: event.repeats) }
      } else {
        plainBlocks.add(nights, repeats: event.repeats)
      }
      steps[nights.lowerBound, default: 0] += 1
      steps[nights.upperBound, default: 0] -= 1
    }
  }

  private mutating func nights(of occurrence: Occurrence) throws -> Range<Day> {
    let start = occurrence.start
    let end = occurrence.end
    // Some channels write dates as midnights in UTC, which in the Americas would fall on the
    // evenings before.
    let areDates = [start, end].allSatisfy { $0.second == 0 && $0.zone == CalendarTime.utc }
    let first = areDates ? start.day : try clocks.localDay(of: start)
    let leaving = areDates ? end.day : try clocks.localDay(of: end)
    guard leaving >= first else {
      throw Fault("The event ends on \(leaving), before it starts on \(first).")
    }
    return first..<leaving
  }

  private mutating func noteLength(of event: CalendarEvent, on nights: Range<Day>) {
    guard nights.isEmpty else { return fillers.note(event, on: nights) }
    intake.warn(
      "empty_event", from: nights.lowerBound,
      "The event on \(nights.lowerBound) lasts no night, and blocks none.")
  }

  /// Runs of nights with the same number of rooms blocked, each within the limit for a row.
  private func blocks() throws -> [(dates: Dates, rooms: Int)] {
    var blocks: [(dates: Dates, rooms: Int)] = []
    var rooms = 0
    let days = steps.filter { $0.value != 0 }.keys.sorted()
    for (day, next) in zip(days, days.dropFirst()) {
      rooms += steps[day, default: 0]
      guard rooms > 0 else { continue }
      for first in stride(from: day, to: next, by: ImportLimits.daysInRow) {
        let end = min(next, first + ImportLimits.daysInRow)
        blocks.append((try Dates(from: first, to: end - 1), rooms))
      }
    }
    return blocks
  }

  private func warnOfOverlaps(in blocks: [(dates: Dates, rooms: Int)], of room: RoomType) {
    let overfull = blocks.filter { $0.rooms > room.count }
    let crowded = overfull.flatMap { $0.dates.first...$0.dates.last }.runs
    guard !crowded.isEmpty else { return }
    let nights = listed(runs: crowded, maxCount: 12)
    intake.warn(
      "feed_overlap", from: crowded.first?.lowerBound,
      "Events overlap beyond the \(count: room.count, "room") of \(room.code): \(nights).")
  }
}
