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

  var clerk: Clerk {
    guard let key = caller.key else { return Clerk(.guest) }
    return Clerk(caller.has(.desk) ? .desk : .shop, name: key.name)
  }

  func audience(at property: Property, language: Language?) -> BookingAudience {
    BookingAudience(clerk, at: property, now: now, language: language)
  }

  /// The query of a write, which may have these two and nothing else.
  func writeOptions() throws -> (language: Language?, isDryRun: Bool) {
    let query = try query("lang", "dry_run")
    return (try query.language(), try query.flag("dry_run") ?? false)
  }

  /// Throws if something is asked for that only the desk may ask, and the caller is not the desk.
  func requireDesk(for privilege: String?) throws {
    guard let privilege, !caller.has(.desk) else { return }
    throw Problem.forbidden("\(privilege) needs a key of scope desk or admin.")
  }

  func property() throws -> Property { try service.grids.property(propertyKey()) }

  /// Changes the booking that the path names, in its turn, and answers with it.
  func apply(_ change: BookingChange) throws {
    try requireDesk(for: change.privilege)
    let (language, isDryRun) = try writeOptions()
    let target = BookingTarget(bookingID, by: clerk, ifAt: matchedRevisions)
    let work = { @Sendable [self] (desk: inout BookingDesk) in
      let receipt = try desk.apply(change, to: target)
      send(receipt.booking, for: audience(at: receipt.property, language: language))
    }
    if isDryRun { try preview(work) } else { try write(work) }
  }

  func send(_ booking: Booking, for audience: BookingAudience) {
    send(Answer.booking(booking, for: audience), headers: [("ETag", booking.entityTag)])
  }

  /// The revisions that `If-Match` names, or `nil` for any. A weak tag counts, since a proxy that
  /// compresses an answer makes its tag weak.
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
