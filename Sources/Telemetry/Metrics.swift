import Synchronization

/// A count that only rises.
package final class Counter: Sendable {
  private let count = Atomic(0)

  package init() {}

  package func add(_ amount: Int = 1) { count.wrappingAdd(amount, ordering: .relaxed) }
  package var value: Int { count.load(ordering: .relaxed) }
}

/// Durations, counted in fixed buckets.
package final class Histogram: Sendable {
  /// In microseconds.
  fileprivate static let bounds = [
    250, 1000, 5000, 25_000, 100_000, 500_000, 2_500_000, 10_000_000,
  ]

  fileprivate let buckets = (0...bounds.count).map { _ in Counter() }
  fileprivate let microseconds = Counter()

  package init() {}

  package func record(_ duration: Duration) {
    let (seconds, attoseconds) = duration.components
    let elapsed = Int(seconds) * 1_000_000 + Int(attoseconds / 1_000_000_000_000)
    let index = Self.bounds.firstIndex { bound in elapsed <= bound } ?? Self.bounds.count
    buckets[index].add()
    microseconds.add(elapsed)
  }
}

/// Metrics in Prometheus's text format. Labels are written as given, so they come from fixed lists
/// and never from users.
package struct Exposition {
  package private(set) var text = ""

  package init() {}

  package mutating func counter(
    _ name: String, _ help: String, _ series: [(labels: String, value: Int)]
  ) {
    head(name, help, type: "counter")
    for (labels, value) in series { sample(name, labels, value) }
  }

  package mutating func gauge(_ name: String, _ help: String, _ value: some Numeric) {
    head(name, help, type: "gauge")
    sample(name, "", value)
  }

  package mutating func gauge(
    _ name: String, _ help: String, series: [(labels: String, value: Int)]
  ) {
    head(name, help, type: "gauge")
    for (labels, value) in series { sample(name, labels, value) }
  }

  package mutating func histogram(
    _ name: String, _ help: String, _ series: [(labels: String, value: Histogram)]
  ) {
    head(name, help, type: "histogram")
    let bounds = Histogram.bounds.map { "\(Double($0) / 1e6)" } + ["+Inf"]
    for (labels, histogram) in series {
      let otherLabels = labels.isEmpty ? "" : labels + ","
      var count = 0
      for (bound, bucket) in zip(bounds, histogram.buckets) {
        count += bucket.value
        sample("\(name)_bucket", otherLabels + "le=\"\(bound)\"", count)
      }
      sample("\(name)_sum", labels, Double(histogram.microseconds.value) / 1e6)
      sample("\(name)_count", labels, count)
    }
  }

  private mutating func head(_ name: String, _ help: String, type: String) {
    text += "# HELP \(name) \(help)\n# TYPE \(name) \(type)\n"
  }

  private mutating func sample(_ name: String, _ labels: String, _ value: some Numeric) {
    text += labels.isEmpty ? "\(name) \(value)\n" : "\(name){\(labels)} \(value)\n"
  }
}
