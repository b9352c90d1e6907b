import VacancyDomain
import VacancyJSON
import VacancyStore

/// Users and keys, as routes and commands both show them.
extension JSONWriter {
  package mutating func put(_ user: User) {
    put("id", user.id)
    put("email", user.profile.email)
    put("name", user.profile.name)
    put("role", user.profile.role.rawValue)
    put("property", user.profile.property)
    put("language", user.profile.language?.tag)
    put("status", user.isActive ? "active" : "invited")
    put("has_authenticator", user.hasAuthenticator)
    put("requires_authenticator", user.profile.requiresAuthenticator)
    put("created_at", user.createdAt)
    put("signed_in_at", user.signedInAt)
  }

  package mutating func put(_ key: APIKey) {
    put("id", key.id)
    put("scope", key.scope.rawValue)
    put("name", key.name)
    put("property", key.property)
    put("room", key.room)
    put("feed", key.feed)
    put("created_at", key.createdAt)
    put("created_by", key.createdBy)
    put("revoked_at", key.revokedAt)
    put("has_read_feed", key.hasReadFeed)
  }
}

extension Invitation {
  package func json(under publicURL: String?) -> [UInt8] {
    JSONWriter.object { json in
      json.put("user") { $0.put(user) }
      json.put("link", link.url(under: publicURL))
      json.put("expires_at", link.expiresAt)
      json.put("mailed", isMailed)
    }
  }
}
