// What only the front desk may do. Each call needs a client with a `desk` or an `admin` key.

extension PropertyClient {
  /// Records that the guest has arrived. A `penalty` replaces the booking's `minimumPenalty`.
  public func checkIn(_ id: Booking.ID, penalty: Amount? = nil) async throws -> Booking {
    try await take("check-in", id, StepOptions(penalty: penalty))
  }

  /// Records that the guest has left. Nights given up stay owed, unless you `waive` them.
  public func checkOut(
    _ id: Booking.ID, waive: Bool = false, penalty: Amount? = nil
  ) async throws -> Booking {
    try await take("check-out", id, StepOptions(penalty: penalty, waive: waive))
  }

  /// Records that the guest never came. A `penalty` replaces the one that the booking's terms give.
  public func noShow(_ id: Booking.ID, penalty: Amount? = nil) async throws -> Booking {
    try await take("no-show", id, StepOptions(penalty: penalty))
  }

  /// Cancels a booking for `penalty`, in place of the one that its terms give.
  public func cancel(_ id: Booking.ID, penalty: Amount) async throws -> Booking {
    try await take("cancel", id, StepOptions(penalty: penalty))
  }

  /// Takes back a cancellation, an expiry, a no-show or a check-out, at the booking's old prices.
  public func reinstate(
    _ id: Booking.ID, force: [Code<Reason>] = [], penalty: Amount? = nil
  ) async throws -> Booking {
    try await take(
      "reinstate", id, StepOptions(penalty: penalty, force: force.isEmpty ? nil : force))
  }

  /// A page of the bookings that pass `filter`, newest first.
  public func bookings(
    _ filter: BookingFilter = BookingFilter(), limit: Int? = nil, cursor: String? = nil
  ) async throws -> BookingPage {
    let paging = ["limit": limit?.description, "cursor": cursor]
    return try await api.send("GET", path("bookings"), query: filter.query + paging)
  }

  /// The other bookings of a booking's guest.
  public func otherStays(_ id: Booking.ID) async throws -> [Booking] {
    let list: Bookings = try await api.withoutLanguage.send(
      "GET", path("bookings", id, "other-stays"))
    return list.bookings
  }
}

private struct Bookings: Decodable {
  let bookings: [Booking]
}
