// What only the front desk may do. Each call needs a client with a `desk` or an `admin` key.

extension PropertyClient {
  /// Records that the guest has arrived.
  public func checkIn(_ id: Booking.ID) async throws -> Booking {
    try await api.send("POST", path("bookings", id, "check-in"))
  }

  /// Records that the guest has left. Before the booked day, that sets `leftOn` and frees the other nights.
  public func checkOut(_ id: Booking.ID) async throws -> Booking {
    try await api.send("POST", path("bookings", id, "check-out"))
  }

  /// Records that the guest never came. A `penalty` replaces the one that the booking's terms give.
  public func noShow(_ id: Booking.ID, penalty: Amount? = nil) async throws -> Booking {
    let body = penalty.map { penalty in ["penalty": penalty] }
    return try await api.send("POST", path("bookings", id, "no-show"), body: body)
  }

  /// Cancels a booking for `penalty`, in place of the one that its terms give.
  public func cancel(_ id: Booking.ID, penalty: Amount) async throws -> Booking {
    try await api.send("POST", path("bookings", id, "cancel"), body: ["penalty": penalty])
  }

  /// Makes a cancelled, expired or no-show booking confirmed again, at its old prices.
  public func reinstate(_ id: Booking.ID, force: [Code<Reason>] = []) async throws -> Booking {
    let body = force.isEmpty ? nil : ["force": force]
    return try await api.send("POST", path("bookings", id, "reinstate"), body: body)
  }

  /// A page of the bookings that pass `filter`, newest first.
  public func bookings(
    _ filter: BookingFilter = BookingFilter(), limit: Int? = nil, cursor: String? = nil
  ) async throws -> BookingPage {
    let paging = ["limit": limit?.description, "cursor": cursor]
    return try await api.send("GET", path("bookings"), query: filter.query + paging)
  }
}
