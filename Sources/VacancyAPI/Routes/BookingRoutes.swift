import Foundation
import VacancyDomain
import VacancyJSON
import VacancyStore

extension Service {
  func booking(_ call: Call) throws {
    let key = try call.propertyKey()
    try requireDatabase()
    // Reads never wait on a property's lock, so they do not queue behind the writes that do.
    let isRead = call.route == .readBooking || call.route == .listBookings
    call.attempt(on: lanes.bookings, key: isRead ? nil : key) { [self] in
      var counter = BookingHandler(call: call, key: key, caller: try Caller(of: call, in: database), service: self)
      defer { if let snapshot = counter.desk.snapshot { shop.catalog.keep(snapshot) } }
      try counter.serve()
    }
  }
}

/// One request at a property's booking desk: checks who may do what, and reads what they ask for.
private struct BookingHandler {
  let call: Call
  let key: String
  let caller: Caller
  let service: Service
  var desk: BookingDesk

  init(call: Call, key: String, caller: Caller, service: Service) {
    self.call = call
    self.key = key
    self.caller = caller
    self.service = service
    desk = BookingDesk(
      at: key, in: service.database, clock: service.shop.clock, known: service.shop.catalog.holding(key).live)
  }

  mutating func serve() throws {
    if call.route == .book { return try book() }
    if call.route == .listBookings {
      try caller.require(.admin, for: key)
      let page = try service.database.bookings(of: key, BookingFilter(call.request.query))
      return call.send(
        Answer.bookings(page.bookings, next: page.next?.description, revision: page.revision), mayGzip: true)
    }
    call.send(Answer.booking(try act(on: call.parameters[1].lowercased())))
  }

  private mutating func book() throws {
    var sender = IdempotentOrder.Sender.anonymous(client: "\(key) \(call.client)")
    var isAnonymous = false
    if case .anonymous = caller, try publicBooking() != .none {
      isAnonymous = true
      try service.limits.admitHold(from: call.client, at: key)
    } else {
      try caller.require(.book, .admin, for: key)
      if case .key(_, let secret) = caller { sender = .key(secret: secret) }
    }

    let idempotencyKey = try idempotencyKey(mustBeUUID: isAnonymous)
    let order = try body(BookingRequest.order)
    if isAnonymous {
      guard order.isHold else {
        throw Problem.unauthorized("Without a key, only a hold can be made. Send \"hold\": true.")
      }
      try service.limits.admit(promoCode: order.promoCode, of: call)
    }
    let attempt = IdempotentOrder(order, idempotencyKey: idempotencyKey, from: sender)
    try service.bookingQueue.join((attempt, call), at: key) { [key] turn in
      let results = Result { try desk.book(turn.map(\.attempt)) }
      for (index, (_, call)) in turn.enumerated() {
        call.attempt {
          let receipt = try results.get()[index].get()
          call.send(
            Answer.booking(receipt.booking, token: receipt.token), status: receipt.isNew ? 201 : 200,
            headers: [("Location", "/v1/properties/\(key)/bookings/\(receipt.booking.id)")])
        }
      }
    }
  }

  private mutating func act(on id: String) throws -> Booking {
    var byGuest = false
    switch (call.route, caller) {
    case (.readBooking, .token(let token)), (.cancel, .token(let token)), (.confirm, .token(let token)):
      // Checked before any lock is taken, so that a made-up token holds up nobody.
      let booking = try desk.read(id, token: token)
      if call.route == .readBooking { return try body { _ in booking } }
      guard try call.route == .cancel || publicBooking() == .confirm else {
        throw Problem.forbidden("This property confirms its bookings itself.")
      }
      byGuest = true
    case (.checkIn, _), (.checkOut, _), (.noShow, _): try caller.require(.admin, for: key)
    default: try caller.require(.book, .admin, for: key)
    }

    let route = call.route
    if route == .amend { return try desk.amend(id, body(BookingRequest.amendment)) }
    let guest = try body { try BookingRequest.step($0, takesGuest: route == .confirm) }
    if route == .readBooking { return try desk.read(id, token: nil) }
    return try desk.step(id) { booking, property, moment in
      switch route {
      case .confirm: try booking.confirm(guest: guest, at: moment)
      case .checkIn: try booking.checkIn(at: property, moment)
      case .checkOut: try booking.checkOut(at: property, moment)
      case .noShow: try booking.markNoShow(at: property, moment)
      default: try booking.cancel(byGuest: byGuest, at: property, moment)
      }
    }
  }

  private func publicBooking() throws -> Property.PublicBooking {
    try service.shop.liveGrids(key) { _ in .none }.property.policy.publicBooking
  }

  /// Anonymous callers share one space of keys, so theirs must be ones that nobody else would hit on.
  private func idempotencyKey(mustBeUUID: Bool) throws -> String {
    let name = "Idempotency-Key"
    guard let text = call.request[.idempotencyKey], (1...255).contains(text.utf8.count) else {
      throw ParameterError(name, "is required: a header of up to 255 characters, such as a UUID, new for each booking.")
    }
    guard mustBeUUID else { return text }
    guard let uuid = UUID(uuidString: text) else {
      throw ParameterError(name, "must be a random UUID when no key is sent.")
    }
    return uuid.uuidString
  }

  /// These routes take nothing in their query.
  private func body<Value>(_ read: ([UInt8]) throws -> Value) throws -> Value {
    _ = try Parameters(call.request.query, known: [])
    do {
      return try read(call.request.body)
    } catch let refusal as JSONRefusal {
      throw Problem(400, "invalid_body", refusal.faults.prefix(10).map(\.description).joined(separator: " "))
    }
  }
}
