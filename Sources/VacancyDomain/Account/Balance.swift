/// What a booking's account comes to.
extension Booking {
  /// Stands for "from the start" among the days on which something is due.
  private static let atBooking = Day(number: 0)

  /// What the guest has to pay in all, as things stand.
  package var owed: Money { owed(forRooms: owedForRooms) }

  package var paid: Money { account.transactions.map(\.entry).sum(in: currency) }

  /// Below zero, the guest has money to get back.
  package var balance: Money { owed - paid }

  /// Whether there is a penalty that the desk could replace.
  package var hasPenalty: Bool { penalty != nil || (minimumPenalty ?? 0) > 0 }

  /// What must have been paid by a day, and has not.
  package func due(on day: Day) -> Money {
    guard account.isKeptFromStart || account.hasEntries else { return 0 }
    switch status {
    case .held, .confirmed, .checkedIn: return max(0, min(asked(upTo: day) - paid, balance))
    case .checkedOut, .cancelled, .noShow: return max(0, balance)
    case .expired, .removed: return 0
    }
  }

  /// The days of its instalments in order, apart from the one at booking.
  package var instalmentDays: [Day] {
    Set(rooms.flatMap { $0.bill.payments ?? [] }.compactMap(\.due)).sorted()
  }

  /// The day from which something is due unless the booking changes. What is due only grows as days
  /// pass, so this one day tells on which days it is in the list of those that are due.
  package var firstDayDue: Day? {
    if due(on: Self.atBooking) > 0 { return Self.atBooking }
    return instalmentDays.first { due(on: $0) > 0 }
  }

  /// From when the guest has money to get back unless the booking changes. A hold may lapse.
  package var inCreditFrom: Instant? {
    if balance < 0 { return Instant(microseconds: 0) }
    return status == .held && paid > owed(forRooms: 0) ? expiresAt : nil
  }

  /// The transactions that were added after an earlier state of it.
  package func transactions(since old: Booking?) -> ArraySlice<Transaction> {
    account.transactions.dropFirst(old?.account.transactions.count ?? 0)
  }

  /// What must have been paid in all by a day. The desk may have lowered the penalty since it was
  /// asked for.
  func asked(upTo day: Day) -> Money {
    max(instalments(upTo: day), min(penaltyAsked, minimumPenalty ?? 0))
  }

  /// An allowance takes off what is owed and no more, or a guest who cancels for free would be
  /// given money that they never paid.
  private func owed(forRooms rooms: Money) -> Money {
    max(rooms + account.items.map(\.entry).sum(in: currency), min(0, rooms))
  }

  private func instalments(upTo day: Day) -> Money {
    var sum: Money = 0
    for room in rooms {
      sum += room.bill.dueNow
      for instalment in room.bill.payments ?? [] {
        if let due = instalment.due, due <= day { sum += instalment.amount }
      }
    }
    return sum
  }
}
