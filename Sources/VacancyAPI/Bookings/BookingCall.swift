import Foundation
import VacancyDomain
import VacancyOperations
import VacancyShopping

/// What the booking routes read from a request.
extension Call {
  /// From `If-Match`, and from a query that may have `lang`, `dry_run` and nothing else.
  func writeOptions() throws -> WriteOptions {
    let query = try query("lang", "dry_run")
    var options = WriteOptions()
    options.language = try query.language()
    options.isDryRun = try query.flag("dry_run") ?? false
    options.revisions = matchedRevisions
    return options
  }

  /// Anonymous callers share one space of keys, so theirs must be ones that nobody else would hit
  /// on.
  func bookingIdempotencyKey() throws -> String {
    let name = Self.idempotencyHeader
    guard let text = try idempotencyKey() else {
      let form = "a header of up to 255 characters, such as a UUID, new for each booking"
      throw ParameterError(name, "is required: \(form).")
    }
    guard case .anonymous = principal.id else { return text }
    guard let uuid = UUID(uuidString: text) else {
      throw ParameterError(name, "must be a random UUID when no key is sent.")
    }
    return uuid.uuidString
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

extension Reply {
  static func booking(_ shown: ShownBooking) -> Reply {
    var reply = Reply.json(shown.json)
    reply.headers = [("ETag", "\"\(shown.booking.revision)\"")]
    return reply
  }
}
