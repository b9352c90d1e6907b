import VacancyChannels
import VacancyDomain
import VacancyStore

extension Operations {
  /// Gives the session at Stripe in which the guest can pay.
  package static let pay = Operation(for: .grantedOrToken(.book)) {
    (context, request: (order: PaymentOrder, isDryRun: Bool)) in
    let key = try context.key
    let host = CallerAsHost(key: key, backend: context.backend, isDryRun: request.isDryRun)
    let cards = Cards(at: key, host: host, policy: try context.backend.connectionPolicy())
    let target = BookingTarget(context.bookingID, by: context.principal.clerk)
    return try await cards.session(for: request.order, on: target, isDryRun: request.isDryRun)
  }
}

private struct CallerAsHost: CardHost {
  let key: String
  let backend: any Backend
  let isDryRun: Bool

  func transact<Value: Sendable>(_ work: @escaping @Sendable (Session) throws -> Value) throws
    -> Value
  {
    try backend.database.write(work)
  }

  func atDesk<Value: Sendable>(_ work: @escaping @Sendable (inout BookingDesk) throws -> Value)
    async throws -> Value
  {
    try await backend.write(at: key, isDryRun: isDryRun, work)
  }
}
