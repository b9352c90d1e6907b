import Telemetry

/// What one server counts. Every label comes from a fixed list.
final class ServiceMetrics: Sendable {
  /// What is counted of the routes with one name.
  private final class RouteMetrics: Sendable {
    let label: String
    let countsBookings: Bool
    /// One for each of `statuses`.
    let requests = statuses.map { _ in Counter() }
    let latency = Histogram()

    init(name: String) {
      label = "route=\"\(name)\""
      countsBookings = ["booking_create", "mcp_hold_stay"].contains(name)
    }
  }

  private enum BookingOutcome: String, CaseIterable {
    case created, repeated, unavailable, refused, failed
    case priceChanged = "price_changed"
    case rateLimited = "rate_limited"

    init(status: Int, code: String?) {
      switch status {
      case 201: self = .created
      case 200: self = .repeated
      case 500...: self = .failed
      default: self = code.flatMap(Self.init) ?? .refused
      }
    }
  }

  private static let statuses = [200, 201, 202, 204, 302, 304] + Problem.titles.keys.sorted()

  let cacheHits = Counter()
  let cacheMisses = Counter()
  let poolWaits = Histogram()

  private let byName: [String: RouteMetrics]
  private let byRoute: [ObjectIdentifier: RouteMetrics]
  private let bookings = Dictionary(
    uniqueKeysWithValues: BookingOutcome.allCases.map { ($0, Counter()) })

  init() {
    var byName: [String: RouteMetrics] = [:]
    var byRoute: [ObjectIdentifier: RouteMetrics] = [:]
    for route in Route.table + Tool.all.map(\.route) + [.unmatched, .keylessMetrics] {
      let metrics = byName[route.name] ?? RouteMetrics(name: route.name)
      byName[route.name] = metrics
      byRoute[ObjectIdentifier(route)] = metrics
    }
    self.byName = byName
    self.byRoute = byRoute
  }

  func record(_ route: Route, status: Int, code: String?, elapsed: Duration) {
    guard let metrics = byRoute[ObjectIdentifier(route)],
      let index = Self.statuses.firstIndex(of: status)
    else {
      return
    }
    metrics.requests[index].add()
    metrics.latency.record(elapsed)
    if metrics.countsBookings { bookings[BookingOutcome(status: status, code: code)]?.add() }
  }

  var exposition: Exposition {
    let routes = byName.values.sorted { $0.label < $1.label }
    var requests: [(labels: String, value: Int)] = []
    for route in routes {
      for (status, counter) in zip(Self.statuses, route.requests) where counter.value > 0 {
        requests.append(("\(route.label),status=\"\(status)\"", counter.value))
      }
    }
    let latencies = routes.map { route in (labels: route.label, value: route.latency) }
    let outcomes = BookingOutcome.allCases.map { outcome in
      (labels: "outcome=\"\(outcome.rawValue)\"", value: bookings[outcome]?.value ?? 0)
    }

    var page = Exposition()
    page.counter(
      "vacancy_http_requests_total", "Requests answered. 499 means that the caller had hung up.",
      requests)
    page.histogram(
      "vacancy_http_request_duration_seconds", "Time from a whole request to its answer.", latencies
    )
    page.counter(
      "vacancy_response_cache_hits_total", "Month views sent as they were cached.",
      [("", cacheHits.value)])
    page.counter(
      "vacancy_response_cache_misses_total", "Month views that were not.", [("", cacheMisses.value)]
    )
    page.histogram(
      "vacancy_pool_wait_seconds", "Waits for a database connection.", [("", poolWaits)])
    page.counter(
      "vacancy_bookings_total",
      "Requests for a new booking. A 5xx is failed, and a 4xx with no other outcome is refused.",
      outcomes)
    return page
  }
}
