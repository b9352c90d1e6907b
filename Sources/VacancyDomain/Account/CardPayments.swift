/// Paying by card: what may be asked for, and what a payment does to its booking.
extension Booking {
  /// Or a guest could keep a room for ever by starting to pay again and again.
  private static let maxHoldExtensions = 2
  /// Time for a payment in a session's last moment to be noticed.
  private static let secondsBeyondSession = 120

  /// Whether a guest has to pay by card in order to confirm this hold.
  func needsCardPayment(on occasion: Occasion) -> Bool {
    occasion.takesCards && occasion.clerk.role == .guest && status == .held
      && due(on: occasion.today) > 0
  }

  func mayPayByCard(on occasion: Occasion) -> Bool {
    guard occasion.takesCards, status != .expired, balance > 0 else { return false }
    // A payment confirms a hold. With nothing due, the smallest would get round a hotel that wants
    // to confirm for itself.
    let confirmsUnasked =
      status == .held && due(on: occasion.today) == 0 && occasion.clerk.role == .guest
      && occasion.property.policy.publicBooking != .confirm
    return !confirmsUnasked
  }

  /// What a card session is to be for: what is due, or a larger amount up to the balance.
  package func cardAsk(for asked: ExactDecimal?, on occasion: Occasion) throws -> CardAsk {
    let amount = try cardAmount(for: asked, on: occasion)
    guard amount <= Limits.amount else {
      throw AccountRefusal.invalidAmount("This is more than a card can pay.")
    }
    return CardAsk(amount, currency, total: total, status: status)
  }

  private func cardAmount(for asked: ExactDecimal?, on occasion: Occasion) throws -> Money {
    guard occasion.takesCards else { throw AccountRefusal.noCardConnection }
    guard status != .expired else { throw Refusal.holdExpired }
    guard mayPayByCard(on: occasion) else { throw AccountRefusal.nothingDue }
    guard status != .held || guest?.name != nil else { throw Refusal.guestNameMissing }
    let due = due(on: occasion.today)
    guard let asked else {
      guard due > 0 else { throw AccountRefusal.nothingDue }
      return due
    }
    let (amount, isExact) = asked.scaled(toDecimals: currency.digits)
    let least = max(1, due)
    guard isExact, amount >= least, amount <= balance else {
      throw AccountRefusal.invalidAmount(
        "amount must be from \(currency.format(least)) to \(currency.format(balance)).")
    }
    return amount
  }

  mutating func outlast(sessionEnding end: Instant) {
    let wanted = end.adding(seconds: Self.secondsBeyondSession)
    guard status == .held, let lapse = expiresAt, lapse < wanted else { return }
    guard account.holdExtensions < Self.maxHoldExtensions else { return }
    account.holdExtensions += 1
    expiresAt = wanted
  }

  /// The money has been taken, so this refuses nothing. A payment that is known changes nothing.
  mutating func take(_ payment: CardPayment, on occasion: Occasion, grids: GridSource) throws {
    if account.transactions.contains(where: { $0.stripeID == payment.stripeID }) { return }
    var cause: Transaction.ReturnCause?
    if status == .expired {
      cause = try holdAgain(on: occasion, grids: grids) ? nil : .roomsGone
    } else if status.isCalledOff, !payment.formerStatus.isCalledOff, balance <= 0 {
      cause = .cancelled
    }

    let entry = nextEntry(payment.amount, payment.currency, on: occasion)
    account.transactions.append(
      Transaction(entry: entry, method: .card, stripeID: payment.stripeID, returnCause: cause))
    if let cause {
      let back = nextEntry(-payment.amount, payment.currency, on: occasion)
      account.pendingRefunds.append(
        Transaction(entry: back, method: .card, refunds: entry.id, returnCause: cause))
    } else if status == .held, due(on: occasion.today) == 0 {
      move(to: .confirmed)
    }
  }

  /// Takes the rooms of a lapsed hold at their old prices, if they are still free.
  private mutating func holdAgain(on occasion: Occasion, grids: GridSource) throws -> Bool {
    // A debit can arrive days later, when nights that nobody has slept in are over.
    let firstOnSale = occasion.property.clock(at: occasion.clocks.rules).firstDay
    guard !isErased, checkIn >= min(occasion.today, firstOnSale) else { return false }
    var again = self
    var overrules = Overrules()
    do {
      try again.reinstate(on: occasion, overrules: &overrules, grids: grids)
    } catch is Refusal {
      return false
    }
    again.status = .held
    again.expiresAt = occasion.clocks.real.adding(seconds: occasion.property.policy.holdSeconds)
    self = again
    return true
  }
}
