import VacancyStore

/// Who sends a request.
enum Caller: Sendable {
  case anonymous
  case key(APIKey, secret: String)
  /// Something shaped like a booking's token. Only that booking can tell whether it is one.
  case token(String)

  init(secret: String?, findKey: (_ secret: String) throws -> APIKey?) throws {
    guard let secret else {
      self = .anonymous
      return
    }
    if secret.hasPrefix(IdempotentOrder.tokenPrefix) {
      self = .token(secret)
    } else if secret.hasPrefix(APIKey.prefix), let key = try findKey(secret) {
      self = .key(key, secret: secret)
    } else {
      throw Problem.unauthorized("This key is not known, or has been revoked.")
    }
  }

  var key: APIKey? {
    if case .key(let key, _) = self { key } else { nil }
  }

  /// Whether the caller has a key with this permission. Which property it is good for is the
  /// route's to check.
  func has(_ permission: Permission) -> Bool {
    guard let key else { return false }
    return permission.scopes.contains(key.scope)
  }

  /// The caller's key, if it has this permission and is good for this property or, given none, for
  /// all.
  @discardableResult
  func require(_ permission: Permission, for property: String?) throws -> APIKey {
    var needed: String {
      "This needs a key of scope \(permission.scopes.map(\.rawValue).joined(separator: " or "))."
    }
    switch self {
    case .anonymous:
      throw Problem.unauthorized(needed)
    case .token:
      throw Problem.forbidden("A booking's token cannot do this. \(needed)")
    case .key(let key, _):
      guard has(permission) else { throw Problem.forbidden(needed) }
      guard key.property == nil || key.property == property else {
        throw Problem.forbidden(
          property == nil
            ? "This needs a key for all properties." : "This key is for another property.")
      }
      return key
    }
  }
}
