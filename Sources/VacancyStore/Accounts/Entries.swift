import VacancyDomain

extension BookingDesk {
  /// Adds an entry to a booking's account. The receipt is not new if the order is a repeat.
  ///
  /// What tells a repeat is kept with the entry and not for a day only, since money that is entered
  /// twice is worse than a booking that is.
  package mutating func enter(
    _ order: EntryOrder, knownBy idempotencyKey: String?, on target: BookingTarget
  ) throws -> Receipt {
    var order = order
    order.attempt = idempotencyKey.map { Secrets.hex(Secrets.hash(Array($0.utf8), length: 16)) }
    return try sit(at: target.id) { desk, stored in
      // The first request has moved the revision on, and a repeat must not be told of a failure.
      let isRepeat = stored.account.entry(madeBy: order) != nil
      if !isRepeat { try target.requireRevision(of: stored) }
      var change = BookingChange(account: .entry(order))
      change.desk.notifies = order.notifies
      let booking = try desk.apply(change, to: stored, by: target.clerk)
      desk.queueRefunds(of: booking, since: stored)
      var receipt = desk.receipt(for: booking)
      receipt.isNew = !isRepeat
      return receipt
    }
  }
}
