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
    step("booking_confirm", .confirm, access: .keyOrToken(.book)),
    step("booking_cancel", .cancel, access: .keyOrToken(.book)),
    step("booking_check_in", .checkIn, access: .key(.desk)),
    step("booking_check_out", .checkOut, access: .key(.desk)),
    step("booking_no_show", .noShow, access: .key(.desk)),
    step("booking_reinstate", .reinstate, access: .key(.desk)),
  ]

  private static func booking(
    _ name: String, _ method: Method, _ path: String, access: Access, handler: @escaping Handler
  ) -> Route {
    Route(
      name, method, "\(property)/bookings\(path)", access: access, lane: .bookings,
      body: method == .get ? .none : .json, log: .always, handler: handler)
  }

  private static func step(_ name: String, _ step: BookingChange.Step, access: Access) -> Route {
    booking(name, .post, "/{id}/\(step.rawValue)", access: access) { call in try take(step, call) }
  }
}

private func listBookings(_ call: Call) throws {
  let filter = try BookingFilter(call.request.query.filter { $0.name != "lang" })
  let language = try Parameters(call.request.query.filter { $0.name == "lang" }, known: ["lang"])
    .language()
  let page = try call.database.bookings(of: call.propertyKey(), filter)
  let audience = call.audience(at: try call.property(), language: language)
  let answer = Answer.bookings(
    page.bookings, for: audience, next: page.next?.description, revision: page.revision)
  call.send(answer, mayGzip: true)
}

private func readBooking(_ call: Call) throws {
  let language = try call.query("lang").language()
  let booking = try call.desk().read(call.bookingID, token: call.token)
  call.send(booking, for: call.audience(at: try call.property(), language: language))
}

private func changeBooking(_ call: Call) throws {
  try call.apply(call.body(BookingRequest.change))
}

private func take(_ step: BookingChange.Step, _ call: Call) throws {
  let change = try call.body { try BookingRequest.step(step, $0) }
  if let token = call.token {
    // Before any lock is taken, so that a made-up token holds up nobody.
    _ = try call.desk().read(call.bookingID, token: token)
    let property = try call.property()
    let isBareRequest = step == .confirm && property.policy.takesRequests && change.guest == nil
    guard call.clerk.mayAsk(for: step, at: property), !isBareRequest else {
      throw Problem.forbidden("This property confirms its bookings itself.")
    }
  }
  try call.apply(change)
}
