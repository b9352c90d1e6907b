import VacancyDomain
import VacancyJSON
import VacancyShopping
import VacancyStore

extension Route {
  static let bookings = [
    booking("booking_create", .post, "", access: .keyOrAnonymous(.book), handler: createBooking),
    booking("booking_list", .get, "", access: .key(.desk), handler: listBookings),
    booking("booking_read", .get, "/{id}", access: .keyOrToken(.book), handler: readBooking),
    booking("booking_change", .patch, "/{id}", access: .key(.book), handler: changeBooking),
    booking("booking_confirm", .post, "/{id}/confirm", access: .keyOrToken(.book), handler: confirmBooking),
    booking("booking_cancel", .post, "/{id}/cancel", access: .keyOrToken(.book), handler: cancelBooking),
    booking("booking_check_in", .post, "/{id}/check-in", access: .key(.desk)) { call in
      try call.takeStep { booking, property, clocks in try booking.checkIn(at: property, clocks) }
    },
    booking("booking_check_out", .post, "/{id}/check-out", access: .key(.desk)) { call in
      try call.takeStep { booking, property, clocks in try booking.checkOut(at: property, clocks) }
    },
    booking("booking_no_show", .post, "/{id}/no-show", access: .key(.desk)) { call in
      try call.takeStep { booking, property, clocks in try booking.markNoShow(at: property, clocks) }
    },
  ]

  private static func booking(
    _ name: String, _ method: Method, _ path: String, access: Access, handler: @escaping Handler
  ) -> Route {
    Route(
      name, method, "\(property)/bookings\(path)", access: access, lane: .bookings,
      body: method == .get ? .none : .json, log: .always, handler: handler)
  }
}

private func listBookings(_ call: Call) throws {
  let page = try call.database.bookings(of: call.propertyKey(), BookingFilter(call.request.query))
  call.send(Answer.bookings(page.bookings, next: page.next?.description, revision: page.revision), mayGzip: true)
}

private func readBooking(_ call: Call) throws {
  _ = try call.query()
  call.send(Answer.booking(try call.desk().read(call.bookingID, token: call.token)))
}

private func changeBooking(_ call: Call) throws {
  _ = try call.query()
  let amendment = try call.body(BookingRequest.amendment)
  try call.write { desk in call.send(Answer.booking(try desk.amend(call.bookingID, amendment))) }
}

private func confirmBooking(_ call: Call) throws {
  if try call.isByGuest(), try call.publicBooking() != .confirm {
    throw Problem.forbidden("This property confirms its bookings itself.")
  }
  let guest = try call.body { try BookingRequest.step($0, takesGuest: true) }
  try call.writeStep { booking, _, clocks in try booking.confirm(guest: guest, at: clocks) }
}

private func cancelBooking(_ call: Call) throws {
  let byGuest = try call.isByGuest()
  try call.takeStep { booking, property, clocks in try booking.cancel(byGuest: byGuest, at: property, clocks) }
}

extension Call {
  fileprivate typealias Step = @Sendable (inout Booking, Property, BookingClocks) throws -> Void

  fileprivate var bookingID: String { self["id"].lowercased() }

  fileprivate var token: String? {
    if case .token(let token) = caller { token } else { nil }
  }

  /// Whether the caller shows a token. It throws unless that is the booking's own, before any lock is taken, so that a
  /// made-up token holds up nobody.
  fileprivate func isByGuest() throws -> Bool {
    guard let token else { return false }
    _ = try desk().read(bookingID, token: token)
    return true
  }

  /// Takes a step for which the body has nothing to say.
  fileprivate func takeStep(_ step: @escaping Step) throws {
    _ = try body { try BookingRequest.step($0, takesGuest: false) }
    try writeStep(step)
  }

  fileprivate func writeStep(_ step: @escaping Step) throws {
    _ = try query()
    try write { [self] desk in send(Answer.booking(try desk.step(bookingID, step))) }
  }

  func publicBooking() throws -> Property.PublicBooking {
    try service.grids.property(propertyKey()).policy.publicBooking
  }
}
