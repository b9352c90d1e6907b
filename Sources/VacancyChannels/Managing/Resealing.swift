import VacancyStore

/// What is stored sealed, and how much of it some keys open.
package struct SealedSecrets: Sendable {
  package let count: Int
  /// Each as a person would name it.
  package let unopened: [String]

  /// Tries the keys on all of it, and changes nothing.
  package init(in session: Session, keys: SecretKeys?) throws {
    let connections = try session.connections(of: nil).map(\.connection)
    count = connections.count
    unopened = connections.filter { (try? $0.secrets(openedWith: keys)) == nil }.map { stored in
      "the connection '\(stored.title)' of \(stored.property)"
    }
  }
}

extension SecretKeys {
  /// Seals all that is stored sealed with the main key. What neither key opens is left as it is.
  package func reseal(in session: Session) throws -> (resealed: Int, unopened: [StoredConnection]) {
    let all = try session.connections(of: nil).map(\.connection)
    // A payment or a refund under way may still need a connection that was changed or removed.
    let current = Set(all.map(\.sealed))
    let former = try session.keptCardConnections().filter { !current.contains($0.sealed) }
    func reseal(_ stored: StoredConnection) throws -> Bool {
      guard let secrets = try? stored.secrets(openedWith: self) else { return false }
      let sealed = try secrets.sealed(with: self, property: stored.property, name: stored.title)
      try session.reseal(stored, as: sealed)
      return true
    }
    for stored in former { _ = try reseal(stored) }
    let unopened = try all.filter { try !reseal($0) }
    return (all.count - unopened.count, unopened)
  }
}
