/// Everything that a calendar draws, as one value. A `PickerModel` keeps it up to date.
public struct PickerState: Hashable, Sendable {
  /// What the guest is picking.
  public let mode: SelectionMode
  /// What has been picked so far.
  public internal(set) var selection: Selection = .empty
  /// The first month on show, once the property has told its dates.
  public internal(set) var month: Month?
  /// A month on show could not be loaded. `PickerModel.refresh()` tries again.
  public internal(set) var hasFailed = false
  /// The day whose tap was last refused.
  var refusedDay: Day?
  var availability = Availability()

  init(mode: SelectionMode) {
    self.mode = mode
  }

  /// The months to page through, once the property has told its dates.
  public var pages: MonthPages? {
    guard let horizon = availability.horizon else { return nil }
    return MonthPages(firstDay: horizon.firstDay, lastDay: horizon.lastDay)
  }

  /// The currency of every amount.
  public var currency: String? { availability.horizon?.currency }

  /// Why the last tap was refused, or else why the selection can no longer be booked.
  public var refusal: Refusal? {
    if let refusedDay, let refusal = outcome(ofTapOn: refusedDay).refusal { return refusal }
    return refusal(of: selection)
  }

  /// The lowest total of a selection, where it is known.
  public func total(of selection: Selection) -> Amount? {
    switch selection {
    case .empty, .checkIn:
      return nil
    case .stay(let stay):
      // With a fixed length the month view counts only such stays, so its price is this stay's.
      guard mode == .range else { return availability[stay.checkIn]?.from?.total }
      return availability.checkOut(from: stay.checkIn, nights: stay.nights.count)?.offer?.total
    case .nights(let nights):
      let totals = nights.compactMap { availability[$0]?.from?.total }
      guard let first = totals.first, totals.count == nights.count else { return nil }
      return totals.dropFirst().reduce(first, +)
    }
  }

  /// What a tap on `day` would do, which is also what hovering or dragging over it should preview.
  public func outcome(ofTapOn day: Day) -> TapOutcome {
    switch mode {
    case .range: outcome(ofRangeTapOn: day)
    case .single(let nights): outcome(from: day, nights: nights)
    case .multiple(let maxNights): outcome(ofToggling: day, maxNights: maxNights)
    }
  }

  /// The first tap of a range, while a second can still complete it.
  var anchor: Day? {
    guard case .checkIn(let day) = selection, refusal(of: selection) == nil else { return nil }
    return day
  }

  /// The days whose check-outs would give the selection its total, and a refused tap its exact
  /// reason.
  var wantedCheckIns: [Day] {
    if case .multiple = mode { return [] }
    var checkIns = Array(selection.days.prefix(1))
    if let refusedDay { checkIns.append(min(refusedDay, anchor ?? refusedDay)) }
    return checkIns
  }

  private func outcome(ofRangeTapOn day: Day) -> TapOutcome {
    guard let anchor else {
      if let refusal = availability.refusal(arrivingOn: day) { return .refused(refusal) }
      return .picks(.checkIn(day))
    }
    if day == anchor { return .picks(.empty) }
    return outcome(from: min(anchor, day), nights: abs(anchor.distance(to: day)))
  }

  private func outcome(ofToggling night: Day, maxNights: Int) -> TapOutcome {
    let others = selection.days.filter { $0 != night }
    if selection.days.contains(night) { return .picks(others.isEmpty ? .empty : .nights(others)) }
    if let refusal = availability.refusal(from: night, nights: 1) { return .refused(refusal) }
    guard others.count < maxNights else { return .refused(Refusal(.tooMany, limit: maxNights)) }
    return .picks(.nights((others + [night]).sorted()))
  }

  private func outcome(from checkIn: Day, nights: Int) -> TapOutcome {
    if let refusal = availability.refusal(from: checkIn, nights: nights) {
      return .refused(refusal)
    }
    return .picks(Stay(checkIn: checkIn, nights: nights).map(Selection.stay) ?? .empty)
  }

  private func refusal(of selection: Selection) -> Refusal? {
    switch selection {
    case .empty: nil
    case .checkIn(let day): availability.refusal(arrivingOn: day)
    case .stay(let stay): availability.refusal(from: stay.checkIn, nights: stay.nights.count)
    case .nights(let nights): nights.compactMap { availability.refusal(from: $0, nights: 1) }.first
    }
  }
}
