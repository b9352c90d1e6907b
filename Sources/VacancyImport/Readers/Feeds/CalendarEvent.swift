import CICal
import VacancyDomain

/// What one VEVENT says about when it is. The rest, which may name a guest, is never looked at.
struct CalendarEvent {
  /// A date, or a time on some clock.
  struct Time {
    let day: Day
    /// Since midnight; `nil` for a date.
    let second: Int?
    /// `nil` for the property's own clock.
    let zone: String?
  }

  static let utc = "UTC"

  let line: Int
  private(set) var start: Time?
  private(set) var end: Time?
  /// In seconds.
  private(set) var duration: Int?
  private(set) var isCancelled = false
  /// The first thing in it that cannot be read. It matters only if the event stands.
  private(set) var fault: Fault?

  init(line: Int) { self.line = line }

  /// Takes one of its lines, whose name is in upper case.
  mutating func take(_ text: String, named name: String) {
    let unreadable = Fault("It cannot be read, or is given twice.", value: text, column: name)
    var isRead = true
    switch name {
    case "DTSTART":
      let time = Self.parse(text) { Self.time(icalproperty_get_dtstart($0), of: $0) }
      (isRead, start) = (start == nil && time != nil, time)
    case "DTEND":
      let time = Self.parse(text) { Self.time(icalproperty_get_dtend($0), of: $0) }
      (isRead, end) = (end == nil && time != nil, time)
    case "DURATION":
      let seconds = Self.parse(text) { Self.seconds(icalproperty_get_duration($0)) }
      (isRead, duration) = (duration == nil && seconds != nil, seconds)
    case "STATUS":
      isCancelled = Self.parse(text.uppercased()) { icalproperty_get_status($0) } == ICAL_STATUS_CANCELLED
    case "RRULE", "RDATE":
      fault = fault ?? Fault("Events that repeat are not read. List each stay as an event of its own.", column: name)
    default: break
    }
    if !isRead { fault = fault ?? unreadable }
  }

  /// Lends the property that libical reads from a line, if it reads one without error.
  private static func parse<Value>(_ line: String, _ read: (OpaquePointer) -> Value?) -> Value? {
    guard line.utf8.count <= 1000, let property = icalproperty_new_from_string(line) else { return nil }
    defer { icalproperty_free(property) }
    return icalproperty_isa(property) == ICAL_XLICERROR_PROPERTY ? nil : read(property)
  }

  private static func time(_ time: icaltimetype, of property: OpaquePointer) -> Time? {
    guard let day = Day(year: Int(time.year), month: Int(time.month), day: Int(time.day)) else { return nil }
    guard time.is_date == 0 else { return Time(day: day, second: nil, zone: nil) }
    guard (0...24).contains(time.hour), (0..<60).contains(time.minute) else { return nil }
    let named = icalproperty_get_first_parameter(property, ICAL_TZID_PARAMETER).flatMap { icalparameter_get_tzid($0) }
    return Time(
      day: day, second: Int(3600 * time.hour + 60 * time.minute),
      zone: icaltime_is_utc(time) == 1 ? utc : named.map { String(cString: $0) })
  }

  private static func seconds(_ duration: icaldurationtype) -> Int? {
    let days = 7 * Int(duration.weeks) + Int(duration.days)
    let seconds = ((24 * days + Int(duration.hours)) * 60 + Int(duration.minutes)) * 60 + Int(duration.seconds)
    return duration.is_neg == 0 && seconds < 100_000 * 86_400 ? seconds : nil
  }
}
