import Sheets
import VacancyDomain
import VacancyFormats

/// The figures of `rooms_left` that an import gives. They become `rooms` once all else is in.
struct RoomsLeft {
  private static let unsetMonth = [Int64](repeating: SeriesMonth.unset, count: Month.maxDays)

  /// By month and room type, a figure for each day.
  fileprivate var figures: [Month: [Int: [Int64]]] = [:]

  mutating func set(_ figure: Int64, ofRoom room: Int, in month: Month, on days: UInt32) {
    for day in IndexMask(days) {
      figures[month, default: [:]][room, default: Self.unsetMonth][day] = figure
    }
  }
}

extension ImportDiff {
  /// Sets `rooms` on each night so that this many are left, beside what is sold and blocked.
  mutating func leave(_ roomsLeft: RoomsLeft, at settings: Property) {
    guard !roomsLeft.figures.isEmpty else { return }
    collect()
    var capped: [Int: [Day]] = [:]
    var aboveCount: [Int: [Day]] = [:]
    for (month, byRoom) in roomsLeft.figures.sorted(by: { $0.key < $1.key }) {
      let stock = after.stock(of: settings, in: month, today: settings.zone.day(at: now))
      for (room, figures) in byRoom {
        let type = settings.rooms[room]
        let draft = draft(Series(room: type.code.key), in: month)
        for (day, was) in stock[room].enumerated() where figures[day] != SeriesMonth.unset {
          var night = was
          switch night.leave(Int(figures[day]), count: type.count) {
          case .exact: break
          case .capped: capped[room, default: []].append(month.firstDay + day)
          case .aboveCount: aboveCount[room, default: []].append(month.firstDay + day)
          }
          write(night, was: was, to: draft, on: day)
        }
      }
    }
    for (room, type) in settings.rooms.enumerated() {
      warnOfRoomsLeft(of: type, capped: capped[room], aboveCount: aboveCount[room])
    }
  }

  private mutating func write(_ night: RoomStock, was: RoomStock, to draft: MonthDraft, on day: Int)
  {
    draft.set(.rooms, to: Int64(night.rooms), on: 1 << day)
    if night.overbooking != was.overbooking {
      draft.set(.overbooking, to: Int64(night.overbooking), on: 1 << day)
    }
    guard night.rooms > Limits.count else { return }
    let subject: Message = "\(job.name(of: draft.series)) on \(draft.month.firstDay + day)"
    outcome.refuse(Fault("\(subject): rooms_left would take rooms over the limit of 100,000."))
  }

  private mutating func warnOfRoomsLeft(of type: RoomType, capped: [Day]?, aboveCount: [Day]?) {
    let subject = "\(job.code) \(type.code)"
    if let capped {
      outcome.warnings.add(
        "rooms_left_capped",
        """
        \(subject): rooms_left and the rooms already taken are more than it has on \
        \(listed(days: capped)), so fewer are left. The figure may be older than a booking. \
        If there are more rooms, raise count or set rooms.
        """
      )
    }
    if let aboveCount {
      outcome.warnings.add(
        "rooms_left_above_count",
        """
        \(subject): rooms_left is above its count of \(type.count) on \
        \(listed(days: aboveCount)), so rooms is raised. \
        If there are not that many, undo this import. If there are, raise count.
        """
      )
    }
  }
}
