/// Where a picker gets its data: a `PropertyClient`, or a backend of your own.
public protocol CalendarSource: Sendable {
  /// Months from `month`, or from the property's own month.
  func calendar(month: Month?, months: Int, nights: Int?, options: ShoppingOptions) async throws
    -> MonthView
  /// The stays from `checkIn`.
  func checkOuts(from checkIn: Day, options: ShoppingOptions) async throws -> [CheckOut]
}

extension PropertyClient: CalendarSource {}

/// A date picker without a user interface. It takes taps and page turns, and loads what they need.
@MainActor
public final class PickerModel {
  private enum Request: Hashable {
    case month(Month?)
    case checkOuts(Day)
  }

  /// What to draw.
  public private(set) var state: PickerState

  /// Called with each new state.
  public var onChange: ((PickerState) -> Void)?

  /// The party and filters. Setting others loads their prices, and keeps the selection.
  public var options: ShoppingOptions {
    didSet {
      guard options != oldValue else { return }
      state.availability.forgetPrices()
      refresh()
    }
  }

  private let source: any CalendarSource
  private var wantedMonth: Month?
  private var monthsOnShow = 1
  private var asked: Set<Request> = []
  private var failed: Set<Request> = []
  private var running: [Request: Task<Void, Never>] = [:]

  /// Makes a model, which loads nothing before the first `show`.
  public init(
    source: any CalendarSource, mode: SelectionMode = .range,
    options: ShoppingOptions = ShoppingOptions()
  ) {
    self.source = source
    self.options = options
    self.state = PickerState(mode: mode)
  }

  /// Loads `count` months, and then their neighbours.
  ///
  /// They start at `month`, or at the first that can be booked.
  public func show(_ month: Month? = nil, count: Int = 1) {
    wantedMonth = month
    monthsOnShow = max(count, 1)
    update()
  }

  /// Picks `day`, or leaves the reason why not in the state's `refusal`.
  public func tap(_ day: Day) {
    guard case .picks(let selection) = state.outcome(ofTapOn: day) else {
      state.refusedDay = day
      return update()
    }
    // A first tap asks for its check-outs anew, since a room may have been sold meanwhile.
    if case .checkIn = selection { forget(.checkOuts(day)) }
    select(selection)
  }

  /// Sets or clears the selection. If it cannot be booked, the state's `refusal` says why.
  public func select(_ selection: Selection) {
    state.selection = selection
    state.refusedDay = nil
    update()
  }

  /// Asks for everything anew, or again after a failure.
  ///
  /// Months stay on show until their answers come.
  public func refresh() {
    asked.forEach(forget)
    state.availability.checkOuts = [:]
    update()
  }

  /// Returns once nothing is loading.
  public func settle() async {
    while let task = running.values.first { await task.value }
  }

  private func update() {
    if let pages = state.pages { state.month = pages.nearest(to: wantedMonth ?? pages[0]) }
    let visible = months(margin: 0)
    for month in visible { load(.month(month)) }
    state.hasFailed = visible.contains { month in failed.contains(.month(month)) }
    // The rest waits for the months on show, so that a wrong promo code is not counted as many
    // guesses.
    if visible.allSatisfy(isLoaded) {
      for month in months(margin: 1) { load(.month(month)) }
      for day in state.selection.days where state.availability[day] == nil {
        load(.month(day.month))
      }
      for day in state.wantedCheckIns { load(.checkOuts(day)) }
    }
    onChange?(state)
  }

  private func isLoaded(_ month: Month?) -> Bool {
    guard let month else { return false }
    return month.days.allSatisfy { day in state.availability[day] != nil }
  }

  /// The months on show and `margin` more on each side. Nil stands for the property's own, until it
  /// is known.
  private func months(margin: Int) -> [Month?] {
    guard let pages = state.pages, let first = state.month else { return [nil] }
    return pages.filter { month in
      let offset = first.distance(to: month)
      return offset >= -margin && offset - margin < monthsOnShow
    }
  }

  private func forget(_ request: Request) {
    running.removeValue(forKey: request)?.cancel()
    asked.remove(request)
    failed.remove(request)
  }

  private func load(_ request: Request) {
    guard asked.insert(request).inserted else { return }
    running[request] = Task { [source, options, nights = state.mode.fixedNights] in
      var view: MonthView?
      var checkOuts: [CheckOut]?
      switch request {
      case .month(let month):
        view = try? await source.calendar(month: month, months: 1, nights: nights, options: options)
      case .checkOuts(let day): checkOuts = try? await source.checkOuts(from: day, options: options)
      }
      // A request that was forgotten has been asked again, or was for another party.
      guard !Task.isCancelled else { return }
      running[request] = nil
      if let view {
        state.availability.add(view)
        asked.formUnion(view.months.map { page in .month(page.month) })
      } else if let checkOuts, case .checkOuts(let day) = request {
        state.availability.checkOuts[day] = checkOuts
      } else {
        failed.insert(request)
      }
      update()
    }
  }
}
