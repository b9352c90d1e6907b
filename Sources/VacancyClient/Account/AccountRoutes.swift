import Foundation

// After a lost answer, repeat an entry with the same idempotency key: it cannot count twice.

extension PropertyClient {
  /// Records money that has come in. No card is charged. It needs the client's key.
  public func recordPayment(
    _ id: Booking.ID, _ amount: Amount, by method: Code<Booking.Transaction.Method>,
    reference: String? = nil, idempotencyKey: UUID
  ) async throws -> Booking {
    let payment = NewTransaction(amount: amount, method: method, reference: reference)
    return try await add(payment, to: id, idempotencyKey)
  }

  /// For the front desk: gives back `amount` of a payment. One through Stripe goes back there.
  public func refund(
    _ id: Booking.ID, _ amount: Amount, of payment: Booking.Transaction.ID, idempotencyKey: UUID
  ) async throws -> Booking {
    try await add(NewTransaction(amount: -amount, refunds: payment), to: id, idempotencyKey)
  }

  /// For the front desk: records that `amount` has been given back by `method`.
  public func recordRefund(
    _ id: Booking.ID, _ amount: Amount, by method: Code<Booking.Transaction.Method>,
    reference: String? = nil, idempotencyKey: UUID
  ) async throws -> Booking {
    let refund = NewTransaction(amount: -amount, method: method, reference: reference)
    return try await add(refund, to: id, idempotencyKey)
  }

  /// For the front desk: adds an item to what is `owed` or, below zero, an allowance.
  public func addItem(_ id: Booking.ID, name: String, amount: Amount, idempotencyKey: UUID)
    async throws -> Booking
  {
    try await api.send(
      "POST", path("bookings", id, "items"), query: writeQuery, headers: idempotencyKey.headers,
      body: NewItem(name: name, amount: amount))
  }

  private func add(_ transaction: NewTransaction, to id: Booking.ID, _ key: UUID) async throws
    -> Booking
  {
    try await api.send(
      "POST", path("bookings", id, "transactions"), query: writeQuery, headers: key.headers,
      body: notifying(transaction))
  }
}

private struct NewTransaction: Encodable {
  let amount: Amount
  var method: Code<Booking.Transaction.Method>?
  var reference: String?
  var refunds: Int?
}

private struct NewItem: Encodable {
  let name: String
  let amount: Amount
}
