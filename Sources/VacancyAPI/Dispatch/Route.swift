import HTTPServer

/// Everything that the server answers. The raw values label its logs and metrics.
enum Route: String, CaseIterable, Sendable {
  case calendar, quote, property, search
  case checkOuts = "check_outs"
  case book = "booking_create"
  case listBookings = "booking_list"
  case readBooking = "booking_read"
  case amend = "booking_change"
  case confirm = "booking_confirm"
  case cancel = "booking_cancel"
  case checkIn = "booking_check_in"
  case checkOut = "booking_check_out"
  case noShow = "booking_no_show"
  case imports, feed, metrics, healthz, readyz, openapi, page, picker, asset
  /// A preflight, or a request that matches no route.
  case other

  private static let home = "/v1/properties/{code}"

  /// The busiest come first.
  static let table: [(method: String, pattern: String, route: Route)] = [
    ("GET", "\(home)/calendar", .calendar),
    ("GET", "\(home)/quote", .quote),
    ("GET", "\(home)/check-outs", .checkOuts),
    ("GET", home, .property),
    ("GET", "/v1/search", .search),
    ("POST", "\(home)/bookings", .book),
    ("GET", "\(home)/bookings", .listBookings),
    ("GET", "\(home)/bookings/{id}", .readBooking),
    ("PATCH", "\(home)/bookings/{id}", .amend),
    ("POST", "\(home)/bookings/{id}/confirm", .confirm),
    ("POST", "\(home)/bookings/{id}/cancel", .cancel),
    ("POST", "\(home)/bookings/{id}/check-in", .checkIn),
    ("POST", "\(home)/bookings/{id}/check-out", .checkOut),
    ("POST", "\(home)/bookings/{id}/no-show", .noShow),
    ("POST", "\(home)/imports", .imports),
    ("GET", "\(home)/rooms/{room}/calendar.ics", .feed),
    ("GET", "/healthz", .healthz),
    ("GET", "/readyz", .readyz),
    ("GET", "/metrics", .metrics),
    ("GET", "/openapi.json", .openapi),
    ("GET", "/book/{code}", .page),
    ("GET", "/vacancy-calendar.js", .picker),
    ("GET", "/assets/{name}", .asset),
  ]
  static let router = Router(table.map { ($0.method, $0.pattern) })

  /// Whether its successes go unlogged unless all are asked for: they come by the thousand, and metrics count them.
  var isRoutine: Bool {
    switch self {
    case .calendar, .quote, .property, .search, .checkOuts, .metrics, .healthz, .readyz, .picker, .asset, .other: true
    default: false
    }
  }
}
