extension Booking {
  /// Applies a change, prices it and records it, or throws and changes nothing. The grids must
  /// count this booking as it was. A change that alters nothing leaves the booking equal to itself.
  package mutating func apply(_ change: BookingChange, on occasion: Occasion, grids: GridSource)
    throws
  {
    var changed = self
    var overrules = change.desk.force ?? Overrules()
    if let news = change.news { try changed.take(news, on: occasion, grids: grids) }
    try changed.rearrange(change, on: occasion, overrules: &overrules, grids: grids)
    // A confirmation that is repeated must not bring back the details that it first gave.
    let isRepeat = change.step == .confirm && status == .confirmed
    if !isRepeat { try changed.takeDetails(of: change, on: occasion) }
    try changed.takeStep(of: change, from: self, on: occasion, overrules: &overrules, grids: grids)
    try changed.replacePenalty(with: change.penalty)
    if let entry = change.account { try changed.take(entry, on: occasion, grids: grids) }
    try changed.settleUnits(after: self, by: change, on: occasion)
    try changed.expect(change.expectedTotal)
    // A cancellation that is repeated costs nothing more.
    if status != .cancelled { try changed.expect(feeUpTo: change.expectedFee) }

    var differences = Differences(from: self, to: changed, on: occasion)
    differences.compareAccounts(from: self, to: changed, by: change.account)
    let isRoutine = change.erasesGuest || change.account?.isFromStripe == true
    if occasion.clerk.isDesk, !isRoutine, !outside.conflicts.isEmpty {
      changed.outside.conflicts = []
      differences.add(sentence: "The conflict with another system was settled.")
    }
    guard changed != self || change.account?.opensSession == true else { return }

    // Until now the booking itself has shown what it was at first.
    if changed.outside.original == nil { changed.outside.original = Statement(describing: self) }
    changed.outside.deskMarks.follow(from: self, to: changed, isOurs: change.news == nil)
    if change.erasesGuest { changed.outside.forgetGuest() }
    changed.keepFormerSales(of: self, on: occasion)
    if changed.status != status || !differences.sentences.isEmpty {
      changed.record(
        by: occasion.clerk, at: occasion.clocks.real, forced: overrules.needed, differences)
    }
    self = changed
  }

  /// What an undo makes of this booking: an earlier state of it, with the history carried on.
  package func restored(to earlier: Booking, on occasion: Occasion) -> Booking {
    var restored = earlier
    restored.history = history
    restored.account = account
    restored.lastRoomID = max(lastRoomID, earlier.lastRoomID)
    var differences = Differences(from: self, to: restored, on: occasion)
    guard restored.status != status || !differences.sentences.isEmpty else { return restored }
    differences.add(sentence: "This undid an import.")
    restored.record(by: occasion.clerk, at: occasion.clocks.real, differences)
    return restored
  }

  /// Marks a hold as expired if its time has come.
  package mutating func lapse(at now: Instant) {
    guard status == .held, let expiresAt, expiresAt <= now else { return }
    status = .expired
    // Should it be taken again, its unit may be another's by then.
    fixedUnits = []
    record(by: Clerk(history.first?.origin == .desk ? .desk : .guest), at: expiresAt)
  }

  private mutating func rearrange(
    _ change: BookingChange, on occasion: Occasion, overrules: inout Overrules, grids: GridSource
  ) throws {
    let property = occasion.property
    guard let plan = try Rearrangement(of: self, by: change, at: property, today: occasion.today)
    else { return }
    if plan.datesChange { try overrules.admit(length: plan.nights.count) }
    let itineraries = try plan.itineraries()
    let days = property.daysRead(around: plan.nights.lowerBound..<plan.nights.upperBound + 1)
    var sale = Sale(
      in: try grids(days), at: occasion.clocks.rules, by: occasion.clerk, promoCode: promoCode,
      overrules: overrules)
    let keeping = PriceKeeping(
      reprices: change.reprice, outlastsMove: change.keepsPrices,
      closedUntil: sleptUntil(occasion.today))
    sale.replace(self, keeping: keeping)

    let before = self
    let unsold = sale
    do {
      rooms = try sale.rooms(for: itineraries)
    } catch Refusal.unavailable(let roomIndex, let reasons) {
      let slept =
        overrules.covers(.past) ? [] : sleptNights(alteredBy: unsold, of: itineraries, on: occasion)
      let hasAll = slept.isEmpty || reasons.contains { $0.kind == .past }
      throw Refusal.unavailable(
        roomIndex: roomIndex, reasons: hasAll ? reasons : [.slept(slept)] + reasons)
    }
    numberRooms()
    overrules = sale.overrules
    let altered = before.sleptNights(alteredIn: self, today: occasion.today)
    if !altered.isEmpty { try overrules.pass([.slept(altered)], roomIndex: 0) }
    guard rooms != before.rooms else { return }

    let isPriceAgreed = change.rooms?.contains { $0.agreedPrices != nil } == true
    keepPenalty(of: before, isPriceAgreed: isPriceAgreed, on: occasion)
  }

  /// No change makes a booking cheaper than cancelling it, unless the desk names the price. What
  /// was due of that penalty stays due.
  mutating func keepPenalty(of before: Booking, isPriceAgreed: Bool, on occasion: Occasion) {
    let started = before.penaltyStarted(at: occasion.clocks.rules)
    if started > 0 { minimumPenalty = started }
    penaltyAsked = min(started, before.asked(upTo: occasion.today))
    if isPriceAgreed { lowerMinimumPenalty(to: total) }
  }

  private mutating func takeDetails(of change: BookingChange, on occasion: Occasion) throws(Refusal)
  {
    if var stated = change.guest {
      if occasion.clerk.role == .guest, hasNoteOfDesk || stated.note == "" { stated.note = nil }
      let old = guest
      guest = (old ?? Guest()).restated(by: stated).nonEmpty
      let needsName = change.news == nil && status != .held && guest != old
      if needsName, guest?.name == nil { throw .guestNameMissing }
      if guest?.name != nil { isErased = false }
    }
    if change.acceptsTerms { acceptTerms(of: occasion.property, at: occasion.clocks.real) }
    language = change.language ?? language
    reference = change.desk.reference ?? reference
    source = change.desk.source ?? source
    setStaffNote(change.desk.staffNote)
    if change.erasesGuest { eraseGuest() }
  }

  /// A guest cannot read the note, and so must not write over one that may be the desk's.
  private var hasNoteOfDesk: Bool { guest?.note != nil && history.contains { $0.origin != .guest } }

  /// The country stays, since it names nobody and reports on the past go by it.
  private mutating func eraseGuest() {
    var rest = Guest()
    rest.country = guest?.country
    guest = rest.nonEmpty
    staffNote = nil
    account.updateEntries { $0.text = nil }
    isErased = true
  }

  private mutating func replacePenalty(with agreed: ExactDecimal?) throws(InvalidOrder) {
    guard let agreed else { return }
    let amount = Money(try currency.price(agreed, called: "penalty"))
    if status.isCalledOff {
      penalty = amount
      lowerMinimumPenalty(to: amount)
    } else {
      minimumPenalty = amount
      minimumBeforeWaiver = nil
    }
  }

  private func expect(feeUpTo expected: ExactDecimal?) throws {
    guard let expected, let penalty else { return }
    let agreed = Money(try currency.price(expected, called: "expected_fee"))
    if penalty > agreed { throw Refusal.feeChanged(fee: penalty, currency: currency) }
  }

  mutating func lowerMinimumPenalty(to amount: Money) {
    minimumPenalty = minimumPenalty.map { min($0, max(0, amount)) }
  }
}
