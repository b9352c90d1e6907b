/// Who is told of what.
extension Booking {
  /// What a write calls for, which has made this booking of `old`.
  package func notices(since old: Booking?, by clerk: Clerk, at property: Property) -> [Notice] {
    let origin = clerk.origin
    guard origin != .import else { return [] }
    var turn = turn(since: old, at: property)
    // Where holds last a day, a web shop's looks like a request.
    if turn == .requested, clerk.role == .shop { turn = nil }
    let money = moneyNotices(since: old)
    var notices: [Notice] = []
    if let turn {
      notices.append(Notice(turn, for: .guest))
      if origin != .desk { notices.append(Notice(turn, for: .hotel)) }
    }
    // A confirmation shows the payment that has led to it.
    notices += money.filter { turn != .confirmed || $0.kind != .paid }
    let writesToGuest = origin != .channel && guestTakesMail
    let writesToHotel = property.face.contact.email != nil
    return notices.filter { $0.reader == .hotel ? writesToHotel : writesToGuest }
  }

  /// Another system writes to the guests of its own bookings.
  package var guestTakesMail: Bool { isMadeHere && guest?.email != nil }

  /// A history from before origins were recorded does not tell. A booking that was loaded then has
  /// another system's number.
  package var isMadeHere: Bool {
    guard let origin = history.first?.origin else { return outside.numbers.isEmpty }
    return origin == .guest || origin == .desk
  }

  /// The mail that tells how the booking stands.
  package func standingNotice(at property: Property) -> Notice? {
    if status.isSold { return Notice(.confirmed, for: .guest) }
    if isRequest(at: property) { return Notice(.requested, for: .guest) }
    return status == .cancelled ? Notice(.cancelled, for: .guest) : nil
  }

  /// The day of an instalment that is near and unpaid. One that was already as near when the
  /// booking was made is left to the confirmation.
  package func instalmentToRecall(on today: Day) -> Day? {
    guard status == .confirmed, guestTakesMail else { return nil }
    return instalmentDays.last { day in
      let start = day - Self.daysOfReminder
      return (start...day).contains(today) && bookedOn <= start && due(on: day) > 0
    }
  }

  package static let daysOfReminder = 3

  private func turn(since old: Booking?, at property: Property) -> Notice.Kind? {
    let wasSold = old?.status.isSold == true
    let wasRequest = old?.isRequest(at: property) == true
    if status == .cancelled { return wasSold || wasRequest ? .cancelled : nil }
    if status.isSold, !wasSold { return .confirmed }
    if isRequest(at: property), !wasRequest { return .requested }
    guard let old, status.isSold || isRequest(at: property) else { return nil }
    let hasChanged = total != old.total || !rooms.elementsEqual(old.rooms) { $0.isSameStay(as: $1) }
    return hasChanged ? .changed : nil
  }

  private func moneyNotices(since old: Booking?) -> [Notice] {
    let refused = account.refusedRefunds.dropFirst(old?.account.refusedRefunds.count ?? 0)
    var notices = refused.map { Notice(.refundFailed, for: .hotel, transaction: $0.entry.id) }
    for transaction in transactions(since: old) {
      func tell(_ reader: Notice.Reader, _ kind: Notice.Kind) {
        notices.append(Notice(kind, for: reader, transaction: transaction.entry.id))
      }
      if transaction.reverses != nil {
        tell(.hotel, .refundFailed)
      } else if transaction.returnCause == nil {
        tell(.guest, transaction.entry.amount > 0 ? .paid : .refunded)
      } else if transaction.entry.amount < 0 {
        tell(.guest, .returned)
        tell(.hotel, .returned)
      }
    }
    return notices
  }

  /// Whether it is a hold that waits for the hotel. Those last longer than a basket does.
  private func isRequest(at property: Property) -> Bool {
    guard status == .held, property.policy.takesRequests, guest?.name != nil else { return false }
    guard let made = history.first, made.origin == .guest, let expiresAt else { return false }
    return expiresAt.seconds - made.at.seconds >= property.policy.requestSeconds
  }
}

extension BookedRoom {
  fileprivate func isSameStay(as other: BookedRoom) -> Bool {
    (room, plan, nights, count, party, extras)
      == (other.room, other.plan, other.nights, other.count, other.party, other.extras)
  }
}
