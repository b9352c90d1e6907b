import VacancyStore

/// Work that workers share by leases: the turns of connections, or the jobs of the outbox.
protocol LeasedWork: Sendable {
  associatedtype Claim: Sendable
  associatedtype Lease: Hashable, Sendable

  /// What the log calls it.
  static var name: String { get }
  /// A notice on this topic brings the next claim forward.
  static var topic: String { get }
  /// The kinds of connection that gain by those notices.
  static var listeningKinds: [String] { get }

  static func lease(of claim: Claim) -> Lease

  /// Leases what is due, as far as there is room beside what this worker is running.
  func claim(beside running: [Claim], seconds: Int, in session: Session) throws -> [Claim]
  /// Returns the leases that are still held.
  func renew(_ leases: [Lease], seconds: Int, in session: Session) throws -> Set<Lease>
  /// Does the work, stores how it went and gives up the lease. If it is interrupted it stores
  /// nothing more: the lease runs out, and the work is then still due.
  func perform(_ claim: Claim) async
}
