import CICal
import VacancyDomain
import VacancyStore

/// The iCalendar feed that other channels subscribe to.
package enum CalendarFeed {
  /// RFC 5545 wants at least one component in a calendar, and no channel takes a time zone for a
  /// stay.
  private static let placeholder = """
    BEGIN:VTIMEZONE
    TZID:UTC
    BEGIN:STANDARD
    DTSTART:19700101T000000
    TZOFFSETFROM:+0000
    TZOFFSETTO:+0000
    END:STANDARD
    END:VTIMEZONE

    """

  /// An event for each run of nights that a room type cannot be sold on. The blocks of `feed`,
  /// which came from the subscriber itself, are left out, so that they do not echo back and keep
  /// each other alive.
  package static func body(
    from database: Database, property: String, room: String, feed: String, at now: Instant
  ) throws -> [UInt8] {
    let (runs, lastDay) = try database.closedNights(
      of: property, room: room, exceptFeed: feed, at: now)
    return body(runs, until: lastDay, name: "\(room).\(property)".lowercased(), at: now)
  }

  private static func body(
    _ runs: [ClosedRange<Day>], until lastDay: Day, name: String, at now: Instant
  ) -> [UInt8] {
    // The calendar owns all that is added to it, and is freed here.
    let calendar = icalcomponent_new_vcalendar()
    defer { icalcomponent_free(calendar) }
    icalcomponent_add_property(calendar, icalproperty_new_version("2.0"))
    icalcomponent_add_property(calendar, icalproperty_new_prodid("-//Vacancy//Availability//EN"))
    icalcomponent_add_property(calendar, icalproperty_new_calscale("GREGORIAN"))
    if runs.isEmpty {
      icalcomponent_add_component(calendar, icalcomponent_new_from_string(placeholder))
    }
    for run in runs {
      let event = icalcomponent_new_vevent()
      // Named by its end, since the start of a run that is under way moves on each day, as does the
      // horizon.
      let end = run.upperBound == lastDay ? "horizon" : "\(run.upperBound + 1)"
      icalcomponent_set_uid(event, "\(end).\(name)@vacancy")
      icalcomponent_set_dtstamp(event, stamp(now))
      icalcomponent_set_dtstart(event, date(run.lowerBound))
      icalcomponent_set_dtend(event, date(run.upperBound + 1))
      icalcomponent_set_summary(event, "Not available")
      icalcomponent_add_component(calendar, event)
    }
    // This text is ours to free.
    guard let text = icalcomponent_as_ical_string_r(calendar) else { return [] }
    defer { icalmemory_free_buffer(text) }
    return Array(String(cString: text).utf8)
  }

  private static func date(_ day: Day) -> icaltimetype {
    var date = icaltime_null_date()
    date.year = Int32(day.parts.year)
    date.month = Int32(day.parts.month)
    date.day = Int32(day.parts.day)
    return date
  }

  private static func stamp(_ now: Instant) -> icaltimetype {
    icaltime_from_timet_with_zone(now.seconds, 0, icaltimezone_get_utc_timezone())
  }
}
