import VacancyDomain
import VacancyJSON
import VacancyShopping
import VacancyStore

/// What the booking routes read from a request, and how they answer it.
extension Call {
  var bookingID: String { self["id"].lowercased() }

  var token: String? {
    if case .token(let token) = caller { token } else { nil }
  }

  var clerk: Clerk { Clerk(name: caller.key?.name, isDesk: caller.has(.desk)) }

  /// Whom the answer is for. The query may have `lang`, and nothing else.
  func audience(among items: QueryItems? = nil) throws -> BookingAudience {
    let language = try Parameters(items ?? request.query, known: ["lang"]).language()
    return BookingAudience(now: now, isStaff: caller.has(.desk), language: language)
  }

  /// Whether the caller shows a token. It throws unless that is the booking's own, before any lock is taken, so that a
  /// made-up token holds up nobody.
  func isByGuest() throws -> Bool {
    guard let token else { return false }
    _ = try desk().read(bookingID, token: token)
    return true
  }

  /// Throws if something is asked for that only the desk may ask, and the caller is not the desk.
  func requireDesk(for privilege: String?) throws {
    guard let privilege, !caller.has(.desk) else { return }
    throw Problem.forbidden("\(privilege) needs a key of scope desk or admin.")
  }

  func publicBooking() throws -> Property.PublicBooking {
    try service.grids.property(propertyKey()).policy.publicBooking
  }

  func step(taking keys: BookingRequest.Step.Key...) throws -> BookingRequest.Step {
    try body { try BookingRequest.step($0, taking: keys) }
  }

  func takeStep(_ step: @escaping @Sendable (inout Booking, Property, BookingClocks) throws -> Void) throws {
    try change { desk, target in try desk.step(target, step) }
  }

  /// Changes the booking that the path names, in its turn, and answers with it.
  func change(_ work: @escaping @Sendable (inout BookingDesk, BookingTarget) throws -> Booking) throws {
    let audience = try audience()
    let target = BookingTarget(bookingID, by: clerk, ifAt: matchedRevisions)
    try write { [self] desk in send(try work(&desk, target), for: audience) }
  }

  func send(_ booking: Booking, for audience: BookingAudience) {
    send(Answer.booking(booking, for: audience), headers: [("ETag", booking.entityTag)])
  }

  /// The revisions that `If-Match` names, or `nil` for any. A weak tag counts, since a proxy that compresses an answer
  /// makes its tag weak.
  private var matchedRevisions: [Int]? {
    guard let header = request.headers["If-Match"], header != "*" else { return nil }
    return header.split(separator: ",").compactMap { tag in
      tag.wholeMatch(of: /\s*(?:W\/)?"([0-9]+)"\s*/).flatMap { Int($0.1) }
    }
  }
}

extension Booking {
  var entityTag: String { "\"\(revision)\"" }
}
