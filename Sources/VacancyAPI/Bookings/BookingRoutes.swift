import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

extension Route {
  /// The start of the path of every route that concerns one booking.
  static let booking = "\(property)/bookings/{id}"

  static let bookings = [
    makeBooking,
    listBookings,
    readBooking,
    step("booking_change", .patch, "", Operations.changeBooking, body: BookingRequest.change),
    life("booking_confirm", .confirm, Operations.confirmBooking),
    life("booking_cancel", .cancel, Operations.cancelBooking),
    life("booking_check_in", .checkIn, Operations.checkIn),
    life("booking_check_out", .checkOut, Operations.checkOut),
    life("booking_no_show", .noShow, Operations.markNoShow),
    life("booking_reinstate", .reinstate, Operations.reinstateBooking),
  ]

  /// A route that changes a booking, and answers with it. `path` follows the booking's own.
  static func step<Details>(
    _ name: String, _ method: Method, _ path: String, _ operation: BookingStep<Details>,
    body read: @escaping @Sendable ([UInt8]) throws -> Details
  ) -> Route {
    Route(name, method, booking + path, operation, lane: .bookings, body: .json, log: .always) {
      call, take in
      .booking(try await take((call.body(read), call.writeOptions())))
    }
  }

  private static func life(
    _ name: String, _ lifeStep: BookingChange.Step, _ operation: BookingStep<BookingChange>
  ) -> Route {
    step(name, .post, "/\(lifeStep.rawValue)", operation) { try BookingRequest.step(lifeStep, $0) }
  }

  private static let makeBooking = Route(
    "booking_create", .post, "\(property)/bookings", Operations.makeBooking,
    lane: .bookings, body: .json, log: .always
  ) { call, make in
    let options = try call.writeOptions()
    let idempotencyKey = options.isDryRun ? nil : try call.bookingIdempotencyKey()
    let order = try call.body(BookingRequest.order)
    let made = try await make(NewBooking(order, options: options, idempotencyKey: idempotencyKey))
    guard !options.isDryRun else { return .json(made.json) }

    var reply = Reply.booking(made)
    reply.status = made.isNew ? 201 : 200
    let location = "/v1/properties/\(made.property.code.key)/bookings/\(made.booking.id)"
    reply.headers.append(("Location", location))
    return reply
  }

  private static let listBookings = Route(
    "booking_list", .get, "\(property)/bookings", Operations.listBookings,
    lane: .bookings, body: .none, log: .always
  ) { call, list in
    let (own, others) = try call.query(settingApart: "lang")
    let (page, audience) = try await list((BookingFilter(others), own.language()))
    let body = Answer.bookings(
      page.bookings, for: audience, next: page.next?.description, revision: page.revision)
    return .json(body, mayGzip: true)
  }

  private static let readBooking = Route(
    "booking_read", .get, booking, Operations.readBooking,
    lane: .bookings, body: .none, log: .always
  ) { call, read in
    .booking(try await read(call.query("lang").language()))
  }
}
