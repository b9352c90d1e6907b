import CICal
import VacancyDomain

/// A stay as an event. It has no link to the booking, since people share their calendars.
enum StayCalendar {
  static func text(of parts: BookingParts, from head: Letterhead) -> String? {
    let booking = parts.booking
    // The calendar owns all that is added to it, and is freed here.
    let calendar = icalcomponent_new_vcalendar()
    defer { icalcomponent_free(calendar) }
    icalcomponent_add_property(calendar, icalproperty_new_version("2.0"))
    icalcomponent_add_property(calendar, icalproperty_new_prodid("-//Vacancy//Stay//EN"))
    icalcomponent_set_method(calendar, ICAL_METHOD_PUBLISH)

    let event = icalcomponent_new_vevent()
    icalcomponent_add_component(calendar, event)
    // With the same UID and a higher sequence, a later mail's event replaces an earlier one's.
    icalcomponent_set_uid(event, "\(booking.id)@vacancy")
    icalcomponent_set_sequence(event, Int32(clamping: booking.history.count))
    let stamp = icaltime_from_timet_with_zone(parts.now.seconds, 0, icaltimezone_get_utc_timezone())
    icalcomponent_set_dtstamp(event, stamp)
    icalcomponent_set_dtstart(event, icaltime_from_string(digits(of: booking.checkIn)))
    // The end is the first day after the event, and the guest is still there as they leave.
    icalcomponent_set_dtend(event, icaltime_from_string(digits(of: booking.departure + 1)))
    icalcomponent_set_status(event, status(of: booking))
    icalcomponent_set_summary(event, head.name.printable)
    let reference = "\(parts.words.stay.reference): \(booking.reference)"
    let lines = [reference] + booking.rooms.map(parts.name(of:))
    icalcomponent_set_description(event, lines.map(\.printable).joined(separator: "\n"))
    if let place = parts.ownAddresses.first ?? head.address {
      icalcomponent_set_location(event, place.withoutControlCodes)
    }

    guard let text = icalcomponent_as_ical_string_r(calendar) else { return nil }
    defer { icalmemory_free_buffer(text) }
    return String(cString: text)
  }

  private static func digits(of day: Day) -> String { day.description.filter(\.isNumber) }

  private static func status(of booking: Booking) -> icalproperty_status {
    if booking.status.isSold { return ICAL_STATUS_CONFIRMED }
    return booking.status == .held ? ICAL_STATUS_TENTATIVE : ICAL_STATUS_CANCELLED
  }
}
