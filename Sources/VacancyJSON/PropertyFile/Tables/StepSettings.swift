import VacancyDomain

// Cancellation and payment steps.

extension ValueForm<[CancellationStep]> {
  /// Earliest first.
  static let steps = list(of: StatedStep.form, count: 0...Limits.steps) { step, node, earlier in
    guard earlier.contains(where: { $0.daysBefore == step.daysBefore }) else { return }
    node.fault(
      "starts when an earlier step does. Give each its own days_before.", in: "days_before")
  }
  .converted(
    { steps, _ in
      // The step at booking has no days, and comes first.
      steps.sorted { ($0.daysBefore ?? .max) > ($1.daysBefore ?? .max) }
    }, back: { $0 })
}

extension ValueForm<CancellationStep.Cost> {
  /// An object with only a `percent` or `nights`.
  static let cost = ValueForm<StatedStep>.object(StatedStep.table(StatedStep.costs))
    .converted({ stated, _ in stated.cost }, back: { StatedStep(cost: $0) })
}

private struct StatedStep {
  var daysBefore: Int?
  var percent: Percent?
  var nights: Int?

  init() {}

  init(daysBefore: Int? = nil, cost: CancellationStep.Cost) {
    self.daysBefore = daysBefore
    switch cost {
    case .percent(let share): percent = share
    case .nights(let count): nights = count
    }
  }

  var cost: CancellationStep.Cost? { percent.map { .percent($0) } ?? nights.map { .nights($0) } }

  static let start = Setting<StatedStep>.optional(
    "days_before", \.daysBefore, .days,
    "The days before check-in. Without it, the step is at booking.")

  static let costs: [Setting<StatedStep>] = [
    .optional("percent", \.percent, .share, "A share of the stay."),
    .optional(
      "nights", \.nights, .integer(0...Stay.maxNights),
      "The first so many nights, after discounts."),
  ]

  static func table(_ settings: [Setting<StatedStep>]) -> SettingTable<StatedStep> {
    SettingTable(blank: StatedStep(), oneOf: costs.map(\.name), settings)
  }

  static let form = ValueForm.object(table([start] + costs)).converted(
    { stated, node -> CancellationStep? in
      // Days that were refused must not make this a second step at booking.
      if stated.daysBefore == nil, node.has("days_before") { return nil }
      return stated.cost.map { CancellationStep(daysBefore: stated.daysBefore, cost: $0) }
    }, back: { StatedStep(daysBefore: $0.daysBefore, cost: $0.cost) })
}
