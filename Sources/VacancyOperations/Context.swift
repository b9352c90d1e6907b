import VacancyDomain
import VacancyShopping
import VacancyStore

/// What an operation is done to. Access is decided on this, so it is no part of the request.
package struct Subject: Sendable {
  /// `nil` stands for all properties.
  package let property: Code?
  /// A booking's id.
  package let booking: String?

  package init(property: Code? = nil, booking: String? = nil) {
    self.property = property
    self.booking = booking?.lowercased()
  }
}

/// Who does an operation, to what, and with which means.
package struct Context: Sendable {
  package let principal: Principal
  package let subject: Subject
  package let backend: any Backend
  /// What checking access has read already.
  var knownProperty: Property?
  var knownBooking: Booking?

  package init(_ principal: Principal, on subject: Subject, using backend: any Backend) {
    self.principal = principal
    self.subject = subject
    self.backend = backend
  }

  /// Does an operation as this caller, if they may.
  package func perform<Request, Answer>(
    _ operation: Operations.Operation<Request, Answer>, _ request: Request
  ) async throws -> Answer {
    try await operation.permit(in: self)(request)
  }

  var database: Database { backend.database }

  /// The time by the rules' clock.
  var now: Instant { backend.grids.clock.now }

  /// The subject's code, as the caller spelled it. That such a property exists is not checked.
  package var code: Code {
    get throws {
      guard let code = subject.property else { throw UnknownProperty("") }
      return code
    }
  }

  var key: String {
    get throws { try code.key }
  }

  /// The subject's settings, with every write that was committed before the request.
  package func property() throws -> Property {
    try knownProperty ?? backend.grids.property(key)
  }
}
