import Foundation

extension PropertyClient {
  /// Makes a hold or a booking. After a lost answer, repeat the call with the same key: it cannot book twice.
  public func book(_ request: BookingRequest, idempotencyKey: UUID) async throws -> Booking {
    let headers = ["Idempotency-Key": idempotencyKey.uuidString.lowercased()]
    return try await api.send("POST", path("bookings"), headers: headers, body: request)
  }

  /// Reads a booking, with its `token` or else the client's key.
  public func booking(_ id: Booking.ID, token: String? = nil) async throws -> Booking {
    try await api.send("GET", path("bookings", id), token: token)
  }

  /// Turns a hold into a booking. It is safe to repeat.
  public func confirm(_ id: Booking.ID, guest: Guest? = nil, token: String? = nil) async throws -> Booking {
    let body = guest.map { guest in ["guest": guest] }
    return try await api.send("POST", path("bookings", id, "confirm"), token: token, body: body)
  }

  /// Cancels a hold or a booking. It is safe to repeat.
  public func cancel(_ id: Booking.ID, token: String? = nil) async throws -> Booking {
    try await api.send("POST", path("bookings", id, "cancel"), token: token)
  }

  /// Changes dates, rooms or the guest. It needs the client's key.
  public func change(_ id: Booking.ID, _ change: BookingChange) async throws -> Booking {
    try await api.send("PATCH", path("bookings", id), body: change)
  }

  /// Changes a booking unless someone else has since `booking` was read, which is refused as `preconditionFailed`.
  public func change(ifUnchanged booking: Booking, _ change: BookingChange) async throws -> Booking {
    let headers = ["If-Match": "\"\(booking.revision)\""]
    return try await api.send("PATCH", path("bookings", booking.id), headers: headers, body: change)
  }
}
