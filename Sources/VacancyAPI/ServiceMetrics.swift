import Telemetry

/// What one server counts. Every label comes from a fixed list.
final class ServiceMetrics: Sendable {
  private static let statuses = [200, 201, 204, 304] + Problem.titles.keys.sorted()
  private static let outcomes = [
    "created", "repeated", "unavailable", "price_changed", "rate_limited", "refused", "failed",
  ]

  let cacheHits = Counter()
  let cacheMisses = Counter()
  let poolWaits = Histogram()

  private let requests = Route.allCases.map { _ in statuses.map { _ in Counter() } }
  private let latencies = Route.allCases.map { _ in Histogram() }
  private let bookings = outcomes.map { _ in Counter() }
  private let routes = Route.allCases

  func record(_ route: Route, status: Int, code: String?, elapsed: Duration) {
    guard let row = routes.firstIndex(of: route), let column = Self.statuses.firstIndex(of: status) else { return }
    requests[row][column].add()
    latencies[row].record(elapsed)
    guard route == .book else { return }
    let general = status == 201 ? "created" : status == 200 ? "repeated" : status < 500 ? "refused" : "failed"
    if let outcome = Self.outcomes.firstIndex(where: { $0 == code || $0 == general }) { bookings[outcome].add() }
  }

  var exposition: Exposition {
    var page = Exposition()
    let labels = routes.map { "route=\"\($0.rawValue)\"" }
    let counts = zip(labels, requests).flatMap { label, row in
      zip(Self.statuses, row).map { (labels: "\(label),status=\"\($0)\"", value: $1.value) }.filter { $0.value > 0 }
    }
    page.counter("vacancy_http_requests_total", "Requests answered.", counts)
    page.histogram(
      "vacancy_http_request_duration_seconds", "Time from a whole request to its answer.", Array(zip(labels, latencies))
    )
    page.counter("vacancy_response_cache_hits_total", "Month views sent as they were cached.", [("", cacheHits.value)])
    page.counter("vacancy_response_cache_misses_total", "Month views that were not.", [("", cacheMisses.value)])
    page.histogram("vacancy_pool_wait_seconds", "Waits for a database connection.", [("", poolWaits)])
    page.counter(
      "vacancy_bookings_total", "Requests for a new booking.",
      zip(Self.outcomes, bookings).map { ("outcome=\"\($0)\"", $1.value) })
    return page
  }
}
