import VacancyStore

/// Who sends a request.
enum Caller {
  case anonymous
  case key(APIKey, secret: String)
  /// Something shaped like a booking's token. Only that booking can tell whether it is one.
  case token(String)

  /// It blocks: each key is looked up afresh, so that a revoked one is dead at once.
  init(of call: Call, in database: Database) throws {
    guard let header = call.request[.authorization] else {
      self = .anonymous
      return
    }
    let words = header.split(separator: " ")
    guard words.count == 2, words[0].lowercased() == "bearer" else {
      throw Problem.unauthorized("Send the key as 'Authorization: Bearer KEY'.")
    }
    try self.init(secret: String(words[1]), in: database)
  }

  init(secret: String, in database: Database) throws {
    if secret.hasPrefix(IdempotentOrder.tokenPrefix) {
      self = .token(secret)
    } else if secret.hasPrefix(APIKey.prefix), let key = try database.session({ try $0.key(secret: secret) }) {
      self = .key(key, secret: secret)
    } else {
      throw Problem.unauthorized("This key is not known, or has been revoked.")
    }
  }

  /// The caller's key, if it has one of these scopes and is good for this property or, given none, for all.
  @discardableResult
  func require(_ scopes: APIKey.Scope..., for property: String?) throws -> APIKey {
    let needed = "This needs a key of scope \(scopes.map(\.rawValue).joined(separator: " or "))."
    switch self {
    case .anonymous: throw Problem.unauthorized(needed)
    case .token: throw Problem.forbidden("A booking's token cannot do this. \(needed)")
    case .key(let key, _):
      guard scopes.contains(key.scope) else { throw Problem.forbidden(needed) }
      guard key.property == nil || key.property == property else {
        throw Problem.forbidden(
          property == nil ? "This needs a key for all properties." : "This key is for another property.")
      }
      return key
    }
  }
}
