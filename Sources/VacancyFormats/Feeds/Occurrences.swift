import Sheets
import VacancyDomain

/// One time that an event takes place.
struct Occurrence {
  let start: CalendarTime
  let end: CalendarTime

  /// The same times, starting on another day.
  fileprivate func moved(to day: Day) -> Occurrence {
    let days = day - start.day
    return Occurrence(start: start.adding(days: days), end: end.adding(days: days))
  }
}

extension FeedClocks {
  /// Every occurrence of an event that starts by `lastDay`, apart from its exceptions and those in
  /// `replaced`, which other events stand in for.
  mutating func occurrences(of event: CalendarEvent, replaced: [CalendarTime], through lastDay: Day)
    throws
    -> [Occurrence]
  {
    guard let start = event.start else { throw Fault("The event has no DTSTART.") }
    let end = event.end(from: start)
    let first = Occurrence(start: start, end: end)
    guard event.repeats || !replaced.isEmpty else { return [first] }

    var all = [first]
    for rule in event.rules {
      for day in try rule.days(after: start.day, through: lastDay, budget: &budget) {
        let later = first.moved(to: day)
        if try isWithin(rule, later.start) { all.append(later) }
      }
    }
    for (added, ownEnd) in event.addedDates {
      // A bare date takes the event's time of day.
      let keepsTime = ownEnd == nil && (added.second == nil || start.second == nil)
      if keepsTime {
        all.append(first.moved(to: added.day))
      } else {
        let addedEnd = try ownEnd ?? added.adding(seconds: length(first))
        all.append(Occurrence(start: added, end: addedEnd))
      }
    }
    return try distinct(all, except: event.exceptions + replaced, areDates: start.second == nil)
  }

  private mutating func length(_ occurrence: Occurrence) throws -> Int {
    max(0, try instant(of: occurrence.end).seconds - instant(of: occurrence.start).seconds)
  }

  private mutating func isWithin(_ rule: RepeatRule, _ start: CalendarTime) throws -> Bool {
    guard let until = rule.until else { return true }
    guard until.second != nil else { return start.day <= until.day }
    // An end with no zone is on the event's own clock.
    guard until.zone != nil else {
      return (start.day, start.second ?? 0) <= (until.day, until.second ?? 0)
    }
    if start.second == nil, start.day <= until.day { return true }
    return try instant(of: start) <= instant(of: until)
  }

  /// An exception that is a date, or is to an event on dates, goes by its day. Any other must match
  /// to the minute.
  private mutating func distinct(
    _ all: [Occurrence], except exceptions: [CalendarTime], areDates: Bool
  ) throws
    -> [Occurrence]
  {
    var exceptedDays: Set<Day> = []
    var takenStarts: Set<Int> = []
    for exception in exceptions {
      if areDates || exception.second == nil {
        exceptedDays.insert(exception.day)
      } else {
        takenStarts.insert(try instant(of: exception).seconds)
      }
    }
    return try all.filter { occurrence in
      guard !exceptedDays.contains(occurrence.start.day) else { return false }
      return takenStarts.insert(try instant(of: occurrence.start).seconds).inserted
    }
  }
}
