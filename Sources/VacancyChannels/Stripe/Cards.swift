import HTTPClient
import VacancyStore

/// How the process at hand reaches one property's data. No closure can `await`, so no call to
/// Stripe is made inside a transaction.
package protocol CardHost: Sendable {
  /// One transaction that takes no lock on the property.
  func transact<Value: Sendable>(_ work: @escaping @Sendable (Session) throws -> Value)
    async throws -> Value

  func atDesk<Value: Sendable>(_ work: @escaping @Sendable (inout BookingDesk) throws -> Value)
    async throws -> Value
}

/// No connection that works knows a session or a payment, so it belongs to another account.
struct UnknownToStripe: Error {
  /// False if the connection that it began under no longer lets us in.
  let isCertain: Bool
}

/// One property's dealings with Stripe, which servers and workers share.
package struct Cards: Sendable {
  let key: String
  let host: any CardHost
  let policy: ConnectionPolicy
  let client: HTTPClient
  /// Whether a failed call is tried again until it works. Only then does a passing fault count
  /// against the connection's health, since nothing else would clear it.
  let isPersistent: Bool

  /// Calls Stripe through the connection that a job began under, and failing that through today's.
  /// A new key may be for the same account or for another, and the old one may have been revoked.
  func call<Value>(for job: String, _ body: (StripeAPI) async throws -> Value) async throws -> Value
  {
    let connections = try await host.transact { try $0.cardConnections(for: job, at: key) }
    var formerError: (any Error)?
    if let former = connections.former {
      do {
        return try await body(api(through: former))
      } catch  where !error.interruptsTurn {
        formerError = error
      }
    }
    do {
      guard let current = connections.current else { throw formerError ?? NoConnection() }
      return try await call(through: current, body)
    } catch let error as StripeError where error.isMissing {
      throw Self.meaning(ofMissingAfter: formerError)
    }
  }

  private static func meaning(ofMissingAfter formerError: (any Error)?) -> any Error {
    switch formerError {
    case nil: UnknownToStripe(isCertain: true)
    case let error as StripeError where error.isMissing: UnknownToStripe(isCertain: true)
    case let error as StripeError where error.deniesKey: UnknownToStripe(isCertain: false)
    case is ConnectionRefusal: UnknownToStripe(isCertain: false)
    case let error?: error
    }
  }

  private func call<Value>(
    through current: StoredConnection, _ body: (StripeAPI) async throws -> Value
  ) async throws -> Value {
    do {
      let value = try await body(api(through: current))
      try await noteHealth(of: current, failure: nil)
      return value
    } catch  where !error.interruptsTurn {
      let answer = error as? StripeError
      let isLasting = answer?.deniesKey == true || error is ConnectionRefusal
      let isOfThisCall = answer?.isRefusal == true || answer?.isOvertaken == true
      if isLasting || isPersistent && !isOfThisCall {
        try await noteHealth(of: current, failure: Trouble(of: error))
      }
      throw error
    }
  }

  func noteHealth(of connection: StoredConnection, failure: Trouble?) async throws {
    try await host.transact { $0.noteCall(through: connection, failure: failure) }
  }

  private func api(through stored: StoredConnection) throws -> StripeAPI {
    StripeAPI(connection: try OpenConnection(stored, keys: policy.keys), client: client)
  }
}
