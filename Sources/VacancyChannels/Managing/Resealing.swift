import VacancyStore

extension Session {
  /// Whether the keys open each connection's secrets.
  package func tryOnConnections(_ keys: SecretKeys?) throws -> [(StoredConnection, opens: Bool)] {
    try connections(of: nil).map(\.connection).map { stored in
      (stored, (try? stored.secrets(openedWith: keys)) != nil)
    }
  }
}

extension SecretKeys {
  /// Seals connections' secrets with the main key. What neither key opens is left as it is.
  package func resealConnections(in session: Session) throws -> (
    resealed: Int, unopened: [StoredConnection]
  ) {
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
