import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyShopping

extension Route {
  static let accounts = [
    entry(
      "booking_transaction", "transactions", Operations.addTransaction,
      body: BookingRequest.transaction),
    entry("booking_item", "items", Operations.addItem, body: BookingRequest.item),
  ]

  private static func entry(
    _ name: String, _ list: String, _ operation: Operations.Operation<NewEntry, ShownBooking>,
    body read: @escaping @Sendable ([UInt8]) throws -> EntryOrder
  ) -> Route {
    Route(name, .post, "\(booking)/\(list)", operation, lane: .bookings, body: .json, log: .always)
    { call, enter in
      let options = try call.writeOptions()
      let idempotencyKey = options.isDryRun ? nil : try call.entryIdempotencyKey()
      let request = NewEntry(try call.body(read), options: options, idempotencyKey: idempotencyKey)
      let shown = try await enter(request)
      var reply = Reply.booking(shown)
      reply.status = shown.isNew && !options.isDryRun ? 201 : 200
      return reply
    }
  }
}

extension Call {
  fileprivate func entryIdempotencyKey() throws -> String {
    guard let key = try idempotencyKey() else {
      let form = "a header of up to 255 characters, such as a UUID, new for each entry"
      throw ParameterError(Self.idempotencyHeader, "is required: \(form).")
    }
    return key
  }
}

extension AccountRefusal: ProblemConvertible {
  var problem: Problem {
    let (status, code) =
      switch self {
      case .refundTooLarge: (409, "refund_too_large")
      case .paymentRequired: (409, "payment_required")
      case .noCardConnection: (409, "no_card_connection")
      case .nothingDue: (409, "nothing_due")
      case .invalidAmount: (422, "invalid_amount")
      case .attemptReused: (422, "idempotency_key_reused")
      case .full: (409, "account_full")
      }
    return Problem(status, code, message)
  }
}
