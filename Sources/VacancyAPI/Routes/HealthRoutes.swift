import HTTPServer
import Telemetry
import VacancyChannels
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

extension Route {
  static let health = [
    Route(open: "healthz", .get, "/healthz", lane: .eventLoop, log: .failuresOnly) { call in
      call.send(Array("ok\n".utf8), type: MediaType.text)
    },
    Route(open: "readyz", .get, "/readyz", lane: .health, log: .failuresOnly) { call in
      try call.database.checkSchema()
      let identifies = call.request.query.contains { $0.name == "identify" && $0.value == "true" }
      let answer = identifies ? try call.database.identity() : "ready"
      call.send(Array("\(answer)\n".utf8), type: MediaType.text)
    },
    Route(
      "metrics", .get, "/metrics", Operations.readHealth,
      lane: .health, body: .none, log: .failuresOnly
    ) { call, read in
      metrics(of: call.service, try await read())
    },
    Route(open: "root", .get, "/", lane: .eventLoop, log: .failuresOnly, handler: introduce),
  ]

  /// The one route of the metrics listener. It leaves the event loop by itself, so as to answer
  /// during an outage too.
  static let keylessMetrics = Route(
    open: "metrics", .get, "/metrics", lane: .eventLoop, log: .failuresOnly
  ) { call in
    let service = call.service
    call.attempt(on: service.lanes.health) {
      let health = service.watcher.isDatabaseDown ? nil : Health(in: service.databases.bookings)
      call.send(metrics(of: service, health))
    }
  }
}

/// Says what the server is, and where to go.
private func introduce(_ call: Call) {
  let body = JSONWriter.object { json in
    json.put("name", "Vacancy")
    json.put("description", "Hotel availability, prices and bookings.")
    json.put("version", call.service.settings.version)
    json.put("commit", call.service.settings.commit)
    json.put("openapi", "/openapi.json")
    json.put("console", "/admin")
    json.put("booking_page", "/book/{code}")
    json.put("property", Route.property)
    json.put("health", "/healthz")
  }
  call.send(body)
}

/// While the database is down, it leaves out what only the database knows.
private func metrics(of service: Service, _ health: Health?) -> Reply {
  let isDatabaseDown = service.watcher.isDatabaseDown
  var page = service.metrics.exposition
  page.gauge("vacancy_grid_cache_bytes", "Memory taken by grids.", service.grids.cache.size)
  page.gauge("vacancy_response_cache_bytes", "Memory taken by month views.", service.calendars.size)
  page.gauge(
    "vacancy_offer_cache_bytes", "Memory taken by the offers that searches share.",
    service.grids.offers.size)
  page.gauge(
    "vacancy_unread_answer_bytes", "Memory taken by answers that wait to be read.",
    service.unreadAnswers.bytes)
  let queues = service.lanes.all.map { lane in
    (labels: "lane=\"\(lane.name)\"", value: lane.waitingCount)
  }
  page.gauge("vacancy_lane_waiting", "Work that waits for a thread.", series: queues)
  page.gauge(
    "vacancy_booking_writes_waiting", "Booking writes that wait for a round.",
    service.bookingWrites.count)
  page.gauge("vacancy_database_up", "1 if the database answers.", isDatabaseDown ? 0 : 1)
  if let health = health?.grids {
    page.gauge(
      "vacancy_oldest_unbuilt_change_seconds", "Age of the oldest change that is not in the grids.",
      health.oldestUnbuiltChange)
    page.gauge(
      "vacancy_last_recompute_timestamp_seconds",
      "Time since which every property has been rebuilt in full; 0 if none has.",
      health.recomputedAt?.seconds ?? 0)
    page.gauge(
      "vacancy_failing_properties", "Properties whose grids cannot be built.",
      health.failingProperties)
  }
  if let connections = health?.connections { page.add(connections) }
  let type = "text/plain; version=0.0.4; charset=utf-8"
  return Reply(Array(page.text.utf8), type: type, mayGzip: true)
}

/// Serves `/metrics` alone, without a key, on an address of its own.
struct MetricsResponder: Responder {
  let service: Service

  func handle(_ exchange: Exchange) {
    let isMetrics =
      exchange.request.path == "/metrics" && ["GET", "HEAD"].contains(exchange.request.method)
    let call = Call(exchange, route: isMetrics ? .keylessMetrics : .unmatched, service: service)
    call.attempt {
      guard isMetrics else { throw Problem.notFound("This address serves only GET /metrics.") }
      try call.route.handler(call)
    }
  }
}
