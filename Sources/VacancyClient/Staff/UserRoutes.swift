// Each call needs a client with an `admin` key. That of one property reaches only its own.

extension APIClient {
  /// The staff.
  public func users() async throws -> [User] {
    let list: Users = try await withoutLanguage.send("GET", ["users"])
    return list.users
  }

  /// Adds a user, and gives the link with which they choose a password.
  public func addUser(_ email: String, role: Code<Scope>, _ details: UserDetails = UserDetails())
    async throws -> Invitation
  {
    var user = details
    user.email = email
    user.role = role
    return try await withoutLanguage.send("POST", ["users"], body: user)
  }

  /// Changes a user. A new role or reach ends their sessions and links.
  public func changeUser(
    _ id: User.ID, role: Code<Scope>? = nil, _ details: UserDetails = UserDetails()
  ) async throws -> User {
    var change = details
    change.role = role
    return try await withoutLanguage.send("PATCH", ["users", String(id)], body: change)
  }

  /// Gives a user a new link, for a forgotten password or a lost phone.
  public func resetUser(_ id: User.ID, removeAuthenticator: Bool = false) async throws
    -> Invitation
  {
    let reset = ["remove_authenticator": removeAuthenticator]
    return try await withoutLanguage.send("POST", ["users", String(id), "reset"], body: reset)
  }

  /// Ends all of a user's sessions.
  public func signOutUser(_ id: User.ID) async throws {
    try await withoutLanguage.call("DELETE", ["users", String(id), "sessions"])
  }

  /// Removes a user, and ends their sessions.
  public func removeUser(_ id: User.ID) async throws {
    try await withoutLanguage.call("DELETE", ["users", String(id)])
  }
}

private struct Users: Decodable {
  let users: [User]
}
