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
    booking("booking_check_in", .post, "/{id}/check-in", access: .key(.desk), handler: checkIn),
    booking("booking_check_out", .post, "/{id}/check-out", access: .key(.desk), handler: checkOut),
    booking("booking_no_show", .post, "/{id}/no-show", access: .key(.desk), handler: markNoShow),
    booking("booking_reinstate", .post, "/{id}/reinstate", access: .key(.desk), handler: reinstate),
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
  let filter = try BookingFilter(call.request.query.filter { $0.name != "lang" })
  let audience = try call.audience(among: call.request.query.filter { $0.name == "lang" })
  let page = try call.database.bookings(of: call.propertyKey(), filter)
  let answer = Answer.bookings(page.bookings, for: audience, next: page.next?.description, revision: page.revision)
  call.send(answer, mayGzip: true)
}

private func readBooking(_ call: Call) throws {
  let audience = try call.audience()
  call.send(try call.desk().read(call.bookingID, token: call.token), for: audience)
}

private func changeBooking(_ call: Call) throws {
  let amendment = try call.body(BookingRequest.amendment)
  try call.requireDesk(for: amendment.desk.privilege(with: amendment.rooms ?? []))
  try call.change { desk, target in try desk.amend(target, amendment) }
}

private func confirmBooking(_ call: Call) throws {
  if try call.isByGuest(), try call.publicBooking() != .confirm {
    throw Problem.forbidden("This property confirms its bookings itself.")
  }
  let guest = try call.step(taking: .guest).guest
  try call.takeStep { booking, _, clocks in try booking.confirm(guest: guest, at: clocks) }
}

private func cancelBooking(_ call: Call) throws {
  let byGuest = try call.isByGuest()
  let penalty = try call.step(taking: .penalty).penalty
  if penalty != nil { try call.requireDesk(for: "penalty") }
  try call.takeStep { booking, property, clocks in
    try booking.cancel(byGuest: byGuest, penalty: penalty, at: property, clocks)
  }
}

private func checkIn(_ call: Call) throws {
  _ = try call.step()
  try call.takeStep { booking, property, clocks in try booking.checkIn(at: property, clocks) }
}

private func checkOut(_ call: Call) throws {
  _ = try call.step()
  try call.takeStep { booking, property, clocks in try booking.checkOut(at: property, clocks) }
}

private func markNoShow(_ call: Call) throws {
  let penalty = try call.step(taking: .penalty).penalty
  try call.takeStep { booking, property, clocks in try booking.markNoShow(penalty: penalty, at: property, clocks) }
}

private func reinstate(_ call: Call) throws {
  let force = try call.step(taking: .force).force
  try call.change { desk, target in try desk.reinstate(target, force: force) }
}
