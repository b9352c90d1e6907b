import Foundation

extension PropertyClient {
  /// Makes a hold or a booking.
  ///
  /// After a lost answer, repeat the call with the same key: it cannot book twice.
  public func book(_ request: BookingRequest, idempotencyKey: UUID) async throws -> Booking {
    try await api.send(
      "POST", path("bookings"), query: writeQuery, headers: idempotencyKey.headers,
      body: notifying(request))
  }

  /// Reads a booking, with its `token` or else the client's key.
  public func booking(_ id: Booking.ID, token: String? = nil) async throws -> Booking {
    try await api.send("GET", path("bookings", id), token: token)
  }

  /// Turns a hold into a booking. It is safe to repeat.
  ///
  /// `acceptTerms` records that the guest has accepted the property's terms and privacy notice.
  public func confirm(
    _ id: Booking.ID, guest: Guest? = nil, acceptTerms: Bool? = nil, token: String? = nil
  ) async throws -> Booking {
    try await take("confirm", id, StepOptions(guest: guest, acceptTerms: acceptTerms), token: token)
  }

  /// For the front desk: confirms a hold, and replaces its `minimumPenalty`.
  public func confirm(_ id: Booking.ID, guest: Guest? = nil, penalty: Amount) async throws
    -> Booking
  {
    try await take("confirm", id, StepOptions(guest: guest, penalty: penalty))
  }

  /// Cancels a hold or a booking. It is safe to repeat.
  ///
  /// With `expectedFee`, a higher fee is refused as `feeChanged`.
  public func cancel(_ id: Booking.ID, expectedFee: Amount? = nil, token: String? = nil)
    async throws -> Booking
  {
    try await take("cancel", id, StepOptions(expectedFee: expectedFee), token: token)
  }

  /// Changes dates, rooms or the guest. It needs the client's key.
  public func change(_ id: Booking.ID, _ change: BookingChange) async throws -> Booking {
    try await api.send("PATCH", path("bookings", id), query: writeQuery, body: notifying(change))
  }

  /// Changes a booking.
  ///
  /// If someone else has since `booking` was read, it is refused as `preconditionFailed`.
  public func change(ifUnchanged booking: Booking, _ change: BookingChange) async throws -> Booking
  {
    let headers = ["If-Match": "\"\(booking.revision)\""]
    return try await api.send(
      "PATCH", path("bookings", booking.id), query: writeQuery, headers: headers,
      body: notifying(change))
  }

  func take(
    _ step: String, _ id: Booking.ID, _ options: StepOptions, token: String? = nil
  ) async throws -> Booking {
    let route = path("bookings", id, step)
    return try await api.send(
      "POST", route, query: writeQuery, token: token, body: notifying(options))
  }
}

/// The body of a step. What is nil is left out, since most callers may not send it.
struct StepOptions: Encodable {
  var guest: Guest?
  var acceptTerms: Bool?
  var penalty: Amount?
  var expectedFee: Amount?
  var waive: Bool?
  var force: [Code<Reason>]?
}
