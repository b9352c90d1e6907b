/// Everything that a calendar draws, as one value. A `PickerModel` keeps it up to date.
public struct PickerState: Hashable, Sendable {
  public let mode: SelectionMode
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
    availability.horizon.map { MonthPages(firstDay: $0.firstDay, lastDay: $0.lastDay) }
  }

  /// The currency of every amount.
  public var currency: String? { availability.horizon?.currency }

  /// Why the last tap was refused, or else why the selection can no longer be booked.
  public var refusal: Refusal? {
    if let refusedDay, case .refused(let refusal) = outcome(ofTapOn: refusedDay) { return refusal }
    return refusal(of: selection)
  }

  /// The lowest total of a selection, where it is known.
  public func total(of selection: Selection) -> Amount? {
    switch selection {
    case .empty, .checkIn:
      return nil
    case .stay(let stay):
      let fresh = availability.checkOut(from: stay.checkIn, nights: stay.nights.count)
      return mode == .range ? fresh?.offer?.total : availability[stay.checkIn]?.from?.total
    case .nights(let nights):
      let totals = nights.compactMap { availability[$0]?.from?.total }
      guard let first = totals.first, totals.count == nights.count else { return nil }
      return totals.dropFirst().reduce(first, +)
    }
  }

  /// What a tap on `day` would do, which is also what hovering or dragging over it should preview.
  public func outcome(ofTapOn day: Day) -> TapOutcome {
    switch mode {
    case .range:
      guard let anchor else {
        return availability.refusal(arrivingOn: day).map { .refused($0) } ?? .picks(.checkIn(day))
      }
      return day == anchor ? .picks(.empty) : outcome(from: min(anchor, day), nights: abs(anchor.distance(to: day)))
    case .single(let nights):
      return outcome(from: day, nights: nights)
    case .multiple(let most):
      let others = selection.days.filter { $0 != day }
      if others.count < selection.days.count { return .picks(others.isEmpty ? .empty : .nights(others)) }
      if let refusal = availability.refusal(from: day, nights: 1) { return .refused(refusal) }
      return others.count < most ? .picks(.nights((others + [day]).sorted())) : .refused(Refusal(.tooMany, limit: most))
    }
  }

  /// The first tap of a range, while a second can still complete it.
  var anchor: Day? {
    guard case .checkIn(let day) = selection, refusal(of: selection) == nil else { return nil }
    return day
  }

  /// The days whose check-outs would give the selection its total, and a refused tap its exact reason.
  var wantedCheckIns: [Day] {
    if case .multiple = mode { return [] }
    return selection.days.prefix(1) + [refusedDay.map { min($0, anchor ?? $0) }].compactMap { $0 }
  }

  private func outcome(from checkIn: Day, nights: Int) -> TapOutcome {
    if let refusal = availability.refusal(from: checkIn, nights: nights) { return .refused(refusal) }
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
