extension Booking.Status {
  /// Those in which dates and rooms can be changed.
  static let changeable: [Self] = [.held, .confirmed, .checkedIn]
}

/// The steps of a booking's life, and who can take which when.
extension Booking {
  /// The steps that somebody may take now, as their routes spell them, `change`, `pay` and
  /// `unit`.
  package func actions(on occasion: Occasion) -> [String] {
    let role = occasion.clerk.role
    let steps = BookingChange.Step.allCases.filter { step in
      guard occasion.clerk.mayAsk(for: step, at: occasion.property) else { return false }
      if step == .confirm, needsCardPayment(on: occasion) { return false }
      if step == .confirm, occasion.onlyRequests, guest?.name != nil { return false }
      return step.startingStatuses.contains(status) && isDue(step, on: occasion)
    }
    let canChange = role != .guest && Status.changeable.contains(status)
    let others = [canChange ? "change" : nil, mayPayByCard(on: occasion) ? "pay" : nil]
    let canChooseUnit = occasion.clerk.isDesk && takesUnitChoice(at: occasion.property)
    return steps.map(\.rawValue) + others.compactMap(\.self) + (canChooseUnit ? ["unit"] : [])
  }

  mutating func takeStep(
    of change: BookingChange, from before: Booking, on occasion: Occasion,
    overrules: inout Overrules, grids: GridSource
  ) throws {
    guard let step = change.step else { return }
    // These two are safe to repeat.
    if step == .confirm && status == .confirmed || step == .cancel && status == .cancelled {
      return
    }
    try requireReady(for: step, on: occasion)
    switch step {
    case .confirm:
      if needsCardPayment(on: occasion) {
        throw AccountRefusal.paymentRequired(due(on: occasion.today), currency)
      }
      guard guest?.name != nil else { throw Refusal.guestNameMissing }
      guard occasion.onlyRequests else { return move(to: .confirmed) }
      // Only once, or a guest could keep a room for ever by asking again.
      if before.guest?.name == nil {
        expiresAt = occasion.clocks.real.adding(seconds: occasion.property.policy.requestSeconds)
      }
    case .checkIn:
      move(to: .checkedIn)
    case .checkOut:
      move(to: .checkedOut)
      leave(on: occasion.today, waiving: change.waives, at: occasion.property)
      if change.waives {
        minimumBeforeWaiver = minimumPenalty
        lowerMinimumPenalty(to: total)
      }
    case .cancel:
      callOff(as: .cancelled, at: occasion.clocks.rules, in: occasion.property.zone)
    case .noShow:
      callOff(as: .noShow, at: occasion.clocks.rules, in: occasion.property.zone)
    case .reinstate:
      try reinstate(on: occasion, overrules: &overrules, grids: grids)
    }
  }

  /// Cancels the booking or marks a no-show, at what that costs at an instant.
  mutating func callOff(as ending: Status, at now: Instant, in zone: ZoneRules) {
    let cost = ending == .noShow ? noShowPenalty(in: zone) : penaltyStarted(at: now)
    move(to: ending)
    penalty = cost
    cancelledOn = zone.day(at: now)
  }

  /// Sets the status, and drops what belonged to the one before.
  mutating func move(to next: Status) {
    status = next
    expiresAt = nil
    guard !next.isCalledOff else { return }
    penalty = nil
    cancelledOn = nil
  }

  func require(_ allowed: [Status], toBe done: Message) throws(Refusal) {
    if allowed.contains(status) { return }
    if status == .expired, allowed.contains(.held) { throw .holdExpired }
    throw .invalidTransition("A booking that is \(status.rawValue) cannot be \(done).")
  }

  private func requireReady(for step: BookingChange.Step, on occasion: Occasion) throws(Refusal) {
    try require(step.startingStatuses, toBe: step.participle)
    guard !isDue(step, on: occasion) else { return }
    throw .invalidTransition(
      step == .cancel
        ? "The day of arrival has passed. Ask the property to cancel this booking."
        : "This booking cannot be \(step.participle) before \(checkIn).")
  }

  /// Whether today is a day for a step.
  private func isDue(_ step: BookingChange.Step, on occasion: Occasion) -> Bool {
    switch step {
    case .checkIn, .noShow: occasion.today >= checkIn
    case .cancel: occasion.clerk.role != .guest || occasion.today <= checkIn
    case .confirm, .checkOut, .reinstate: true
    }
  }
}

extension BookingChange.Step {
  fileprivate var startingStatuses: [Booking.Status] {
    switch self {
    case .confirm: [.held]
    case .checkIn, .noShow: [.confirmed]
    case .checkOut: [.checkedIn]
    case .cancel: [.held, .confirmed]
    case .reinstate: [.cancelled, .expired, .noShow, .checkedOut]
    }
  }

  fileprivate var participle: Message {
    switch self {
    case .confirm: "confirmed"
    case .checkIn: "checked in"
    case .checkOut: "checked out"
    case .noShow: "marked a no-show"
    case .cancel: "cancelled"
    case .reinstate: "reinstated"
    }
  }
}

extension Occasion {
  /// Whether a confirmation by this clerk only makes a hold a request, which the hotel then
  /// confirms.
  fileprivate var onlyRequests: Bool { clerk.role == .guest && property.policy.takesRequests }
}

extension Clerk {
  /// Whether a step is this clerk's to take, whatever state a booking is in.
  package func mayAsk(for step: BookingChange.Step, at property: Property) -> Bool {
    switch step {
    case .confirm:
      role != .guest || property.policy.publicBooking == .confirm || property.policy.takesRequests
    case .cancel: true
    case .checkIn, .checkOut, .noShow, .reinstate: isDesk
    }
  }
}
