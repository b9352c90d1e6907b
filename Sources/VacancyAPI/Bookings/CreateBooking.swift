import Foundation
import VacancyDomain
import VacancyJSON
import VacancyShopping
import VacancyStore

/// Makes a booking or a hold. A caller without a key may make only a hold, and only where the
/// property allows it.
func createBooking(_ call: Call) throws {
  let key = try call.propertyKey()
  let isAnonymous = call.caller.key == nil
  let (language, isDryRun) = try call.writeOptions()
  let sender: IdempotentOrder.Sender
  if case .key(_, let secret) = call.caller {
    sender = .key(secret: secret)
  } else {
    if try call.property().policy.publicBooking == .none {
      try call.caller.require(.book, for: key)
    }
    if !isDryRun { try call.service.limits.admitHold(from: call.client, at: key) }
    sender = .anonymous(client: "\(key) \(call.client)")
  }

  let idempotencyKey =
    isDryRun ? UUID().uuidString : try idempotencyKey(of: call, mustBeUUID: isAnonymous)
  var order = try call.body(BookingRequest.order)
  try call.requireDesk(for: order.desk.privilege(with: order.rooms))
  order.clerk = call.clerk
  order.language = language
  if isAnonymous {
    guard order.isHold else {
      throw Problem.unauthorized("Without a key, only a hold can be made. Send \"hold\": true.")
    }
    try call.admit(promoCode: order.promoCode)
  }
  let request = IdempotentOrder(order, idempotencyKey: idempotencyKey, from: sender)
  guard !isDryRun else {
    return try call.preview { desk in
      let receipt = try desk.book([request])[0].get()
      call.send(
        Answer.booking(
          receipt.booking, for: call.audience(at: receipt.property, language: language)))
    }
  }
  try call.book(request) { receipt in
    let audience = call.audience(at: receipt.property, language: language)
    let location = "/v1/properties/\(key)/bookings/\(receipt.booking.id)"
    call.send(
      Answer.booking(receipt.booking, for: audience, token: receipt.token),
      status: receipt.isNew ? 201 : 200,
      headers: [("Location", location), ("ETag", receipt.booking.entityTag)])
  }
}

/// Anonymous callers share one space of keys, so theirs must be ones that nobody else would hit on.
private func idempotencyKey(of call: Call, mustBeUUID: Bool) throws -> String {
  let name = Call.idempotencyHeader
  guard let text = try call.idempotencyKey() else {
    throw ParameterError(
      name, "is required: a header of up to 255 characters, such as a UUID, new for each booking.")
  }
  guard mustBeUUID else { return text }
  guard let uuid = UUID(uuidString: text) else {
    throw ParameterError(name, "must be a random UUID when no key is sent.")
  }
  return uuid.uuidString
}
