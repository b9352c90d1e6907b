import VacancyDomain
import VacancyJSON
import VacancyStore

extension Operations {
  package static let readBooking = Operation(for: .grantedOrToken(.book)) {
    (context, language: Language?) in
    try context.show(context.booking(), at: context.property(), in: language)
  }

  package static let listBookings = Operation(for: .granted(.desk)) {
    (context, request: (filter: BookingFilter, language: Language?)) in
    let property = try context.property()
    let today = property.zone.day(at: context.now)
    var filter = request.filter
    filter.unit = filter.unit.map { UnitDirectory(property)[$0]?.name ?? $0 }
    let page = try context.database.bookings(of: context.key, filter, today: today)
    let audience = try context.audience(at: property, in: request.language)
    return (page: page, audience: audience)
  }
}

/// A booking, and how much of it the caller may see.
package struct ShownBooking: Sendable {
  package let booking: Booking
  package let property: Property
  package let audience: BookingAudience
  /// Given only to whoever made the booking.
  package var token: String?
  /// Whether this very request has made it, or made the entry that it asks for.
  package var isNew = false

  package var json: [UInt8] { Answer.booking(booking, for: audience, token: token) }
}

extension Context {
  /// For reading. A write goes through the backend.
  var desk: BookingDesk {
    get throws { BookingDesk(at: try key, in: database, clock: backend.grids.clock) }
  }

  /// No booking has the empty id, so a subject without one is refused as any unknown booking is.
  var bookingID: String { subject.booking ?? "" }

  /// The subject's booking, as it stood at some time during the request.
  func booking() throws -> Booking {
    try knownBooking ?? desk.read(bookingID, token: principal.token)
  }

  func audience(at property: Property, in language: Language?) throws -> BookingAudience {
    let takesCards = try database.session { try $0.takesCards(at: key).get() }
    return BookingAudience(
      principal.clerk, at: property, takesCards: takesCards, now: now, language: language)
  }

  func show(_ booking: Booking, at property: Property, in language: Language?) throws
    -> ShownBooking
  {
    let audience = try audience(at: property, in: language)
    return ShownBooking(booking: booking, property: property, audience: audience)
  }

  /// What a write has led to. It does not block.
  func show(_ receipt: Receipt, _ options: WriteOptions) -> ShownBooking {
    var audience = BookingAudience(
      principal.clerk, at: receipt.property, takesCards: receipt.takesCards, now: now,
      language: options.language)
    audience.isOfDryRun = options.isDryRun
    return ShownBooking(
      booking: receipt.booking, property: receipt.property, audience: audience,
      token: receipt.token, isNew: receipt.isNew)
  }
}
