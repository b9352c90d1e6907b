import VacancyDomain
import VacancyJSON

/// A connection's failure or warning.
package struct Trouble: Hashable, Codable, Sendable {
  /// Each needs its words in `Web/admin/words/troubles.js`.
  package enum Kind: String, Codable, Sendable {
    case bookingUnplaced = "booking_unplaced"
    case bookingIncomplete = "booking_incomplete"
    case valueRefused = "value_refused"
    case plansUnread = "plans_unread"
    case planMissing = "plan_missing"
    case planInOtherRoom = "plan_in_other_room"
    case planInOtherCurrency = "plan_in_other_currency"
    case planWithdrawn = "plan_withdrawn"
    case roomRemoved = "room_removed"
    case partyUnpriced = "party_unpriced"
    case stayLengths = "stay_lengths"
    case maxStayThrough = "max_stay_through"
    case turnoverNights = "turnover_nights"
    case gapMinNights = "gap_min_nights"
    case notACalendar = "not_a_calendar"
    case calendarEmpty = "calendar_empty"
    case staysSkipped = "stays_skipped"
    case longEvent = "long_event"
    case oversold
    case unknownZone = "unknown_zone"
    case emptyEvent = "empty_event"
    case eventsMissed = "events_missed"
    case noWorker = "no_worker"
    case secretKey = "secret_key"
    case noPublicURL = "no_public_url"
    case loginRefused = "login_refused"
    case recipientRefused = "recipient_refused"
    case messageRefused = "message_refused"
    case keyRefused = "key_refused"
    case addressRefused = "address_refused"
    case wrongAddress = "wrong_address"
    case accessRefused = "access_refused"
    case busy
    case insecure
    case unreachable
    case more
    case other
  }

  /// What a page needs to put a trouble into its readers' words.
  package struct Facts: Hashable, Codable, Sendable {
    let code: Kind
    let room: String?
    let plan: String?
    let day: String?
    let reservation: String?

    package func write(to json: inout JSONWriter) {
      json.put("code", code.rawValue)
      json.put("room", ifSet: room)
      json.put("plan", ifSet: plan)
      json.put("day", ifSet: day)
      json.put("reservation", ifSet: reservation)
    }
  }

  /// In English, for whoever runs the installation.
  package var sentence: String
  package let facts: Facts

  /// `day` is the first that it concerns, and `reservation` the channel's number for a booking.
  package init(
    _ kind: Kind, _ sentence: String, room: Code? = nil, plan: Code? = nil, day: Day? = nil,
    reservation: String? = nil
  ) {
    self.sentence = sentence
    facts = Facts(
      code: kind, room: room?.text, plan: plan?.text, day: day?.description,
      reservation: reservation)
  }
}
