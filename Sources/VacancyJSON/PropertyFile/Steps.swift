import VacancyDomain

// Cancellation and payment steps, as plans state them and as bookings keep them.

extension JSONNode {
  /// A list of steps, earliest first.
  func steps() -> [CancellationStep] {
    var steps: [CancellationStep] = []
    for item in items(0...Limits.steps) ?? [] {
      guard let entry = item.object(Shape.step.keys) else { continue }
      let daysBefore = entry["days_before"]?.integer(0...PropertyFile.maxDays)
      let wasRefused = daysBefore == nil && entry["days_before"] != nil
      guard let cost = entry.cost(), !wasRefused else { continue }
      if steps.contains(where: { $0.daysBefore == daysBefore }) {
        item.fault(
          "starts when an earlier step does. Give each its own days_before.", in: "days_before")
      }
      steps.append(CancellationStep(daysBefore: daysBefore, cost: cost))
    }
    // The step at booking has no days, and comes first.
    return steps.sorted { first, second in (first.daysBefore ?? .max) > (second.daysBefore ?? .max)
    }
  }

  /// An object with only a `percent` or `nights`.
  func cost() -> CancellationStep.Cost? { object(Shape.cost.keys)?.cost() }
}

extension JSONObject {
  fileprivate func cost() -> CancellationStep.Cost? {
    guard let (name, value) = one(of: ["percent", "nights"]) else { return nil }
    if name == "percent" { return value.percent().map { .percent($0) } }
    return value.integer(0...Stay.maxNights).map { .nights($0) }
  }
}

extension JSONWriter {
  mutating func put(_ name: StaticString, steps: [CancellationStep]) {
    put(name, each: steps) { json, step in
      json.put("days_before", ifSet: step.daysBefore)
      json.put(cost: step.cost)
    }
  }

  /// Writes the member `percent` or `nights`.
  mutating func put(cost: CancellationStep.Cost) {
    switch cost {
    case .percent(let percent): put("percent", percent)
    case .nights(let nights): put("nights", nights)
    }
  }
}
