/// One thing that happened to a booking: its making, a step or a change. It holds nothing about
/// the guest, so that erasure can leave it alone.
package struct HistoryEntry: Hashable, Sendable {
  /// A field of a booking, as the API names it. Stored bookings depend on the order.
  package enum Field: String, CaseIterable, Sendable {
    case checkIn = "check_in"
    case checkOut = "check_out"
    case rooms, guest
    case staffNote = "staff_note"
    case lang, reference, source, penalty
    case minimumPenalty = "minimum_penalty"
    case leftOn = "left_on"
    case bookedOn = "booked_on"
    case cancelledOn = "cancelled_on"
    case currency, transactions, items
    case acceptedTerms = "accepted_terms"
    case unit
  }

  /// The status afterwards.
  package let status: Booking.Status
  package let at: Instant
  /// The name of the key, person or connection that did it.
  package var by: String?
  /// It and `total` are `nil` in entries from before they were recorded.
  package var origin: Origin?
  package var total: ExactDecimal?
  /// The codes of the reasons that were overruled.
  package var forced: [String] = []
  package var changed: [Field] = []
  /// What changed, in sentences.
  package var details = ""

  package init(status: Booking.Status, at: Instant) {
    self.status = status
    self.at = at
  }
}

extension Booking {
  /// Adds an entry for the booking as it now is.
  mutating func record(
    by clerk: Clerk, at now: Instant, forced: [String] = [], _ differences: Differences? = nil
  ) {
    var entry = HistoryEntry(status: status, at: now)
    entry.by = clerk.name
    entry.origin = clerk.origin
    entry.total = ExactDecimal(units: total, decimals: currency.digits)
    entry.forced = forced
    entry.changed = differences?.fields ?? []
    entry.details = differences?.sentences.joined(separator: " ") ?? ""
    history.append(entry)
  }

  /// The entry at an index of the history, in sentences for the staff.
  package func story(ofEntry index: Int) -> String {
    let entry = history[index]
    let earlier = index > 0 ? history[index - 1].status : nil
    let overruled = entry.forced.map { String($0.map { $0 == "_" ? " " : $0 }) }
    let sentences = [
      earlier == entry.status ? "" : Self.sentence(from: earlier, to: entry.status).text,
      entry.details,
      overruled.isEmpty ? "" : Message("Overruled: \(overruled.joined(separator: ", ")).").text,
    ]
    let story = sentences.filter { !$0.isEmpty }.joined(separator: " ")
    return story.isEmpty ? Message("Changed.").text : story
  }

  private static func sentence(from earlier: Status?, to status: Status) -> Message {
    switch (earlier, status) {
    case (_, .held): "Put on hold."
    case (nil, .confirmed): "Booked."
    case (.held, .confirmed): "Confirmed."
    case (.checkedIn, .confirmed): "The check-in was taken back."
    case (_, .confirmed): "Reinstated."
    case (.checkedOut, .checkedIn): "The check-out was taken back."
    case (_, .checkedIn): "Checked in."
    case (_, .checkedOut): "Checked out."
    case (_, .cancelled): "Cancelled."
    case (_, .noShow): "Marked as a no-show."
    case (_, .expired): "The hold ran out."
    case (_, .removed): "Removed."
    }
  }
}
