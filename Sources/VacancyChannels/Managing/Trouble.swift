import VacancyDomain
import VacancyJSON

/// A connection's failure or warning as a code, so that a page can put it into its readers' words.
///
/// Connections store theirs as English sentences for whoever runs the installation, and a warning
/// may have been stored by an earlier release. So the code is told from the sentence.
package struct Trouble: Hashable, Sendable {
  /// Each code, with the words that mark it. The first that fits counts.
  private static let marks: [(code: String, words: [String])] = [
    ("booking_unplaced", [" is not placed"]),
    ("booking_incomplete", [" is placed only in part"]),
    ("value_refused", ["Channex did not take ", "Channex warns"]),
    ("plans_unread", ["rate plans cannot be read"]),
    ("plan_missing", ["Channex lists no rate plan"]),
    ("plan_in_other_room", [" belongs to the room type "]),
    ("plan_in_other_currency", ["Channex's rate plan for "]),
    ("plan_withdrawn", [" is no longer on public sale"]),
    ("room_removed", ["There is no longer a room type"]),
    ("party_unpriced", [" has no price for "]),
    ("stay_lengths", ["'s stay_lengths"]),
    ("max_stay_through", ["'s max_stay_through"]),
    ("turnover_nights", ["'s turnover_nights"]),
    ("gap_min_nights", ["'s gap_min_nights"]),
    ("not_a_calendar", ["The answer was not loaded", "The answer is larger"]),
    ("calendar_empty", ["The calendar has no future nights"]),
    ("stays_skipped", ["real stays have the title that is skipped"]),
    ("long_event", ["One event blocks "]),
    ("oversold", ["oversold", "Events overlap beyond"]),
    ("unknown_zone", ["The time zone '"]),
    ("empty_event", [" lasts no night"]),
    ("events_missed", [" were never sent"]),
    ("no_worker", ["No worker has run it"]),
    ("secret_key", ["VACANCY_SECRET_KEY"]),
    ("no_public_url", ["VACANCY_PUBLIC_URL"]),
    ("login_refused", ["Check username, password and from"]),
    ("recipient_refused", ["refused the recipient with 5"]),
    ("message_refused", ["refused the message with 5"]),
    ("key_refused", ["Check api_key"]),
    ("address_refused", ["The address is refused", "VACANCY_OUTBOUND_ALLOW"]),
    ("wrong_address", ["is not what Channex", "is not what Stripe", "edirects", "answered 404"]),
    ("access_refused", ["answered 401", "answered 403", "answered 410"]),
    ("busy", ["answered 429", "answered 5", "The mail server refused"]),
    ("insecure", ["STARTTLS", "SSL", "certificate"]),
    ("unreachable", ["The call failed", "no whole answer in time"]),
    ("more", [" more warning"]),
  ]

  let code: String
  /// The codes of what it concerns, where the sentence names them.
  private(set) var room: String?
  private(set) var plan: String?
  /// The first day that it names.
  private(set) var day: String?
  /// The channel's number for a booking.
  private(set) var reservation: String?

  package init(_ sentence: String) {
    let fitting = Self.marks.first { mark in mark.words.contains { sentence.contains($0) } }
    code = fitting?.code ?? "other"
    if let product = sentence.firstMatch(of: /(?:^| )([\w-]+)\/([\w-]+)/) {
      room = String(product.1)
      plan = String(product.2)
    } else if let roomType = sentence.firstMatch(
      of: /(?:cannot hold|did not take) (?!a value)([\w-]+)/)
    {
      room = String(roomType.1)
    }
    let date = sentence.firstMatch(of: /\d{4}-\d\d-\d\d/).flatMap { Day(String($0.0)) }
    day = date?.description
    if code.hasPrefix("booking_") {
      reservation = sentence.firstMatch(of: /\sbooking (\S+)/).map { String($0.1) }
    }
  }

  package func write(to json: inout JSONWriter) {
    json.put("code", code)
    json.put("room", ifSet: room)
    json.put("plan", ifSet: plan)
    json.put("day", ifSet: day)
    json.put("reservation", ifSet: reservation)
  }
}
