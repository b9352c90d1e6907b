import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyStore

extension Call {
  /// A body that is an object with only these keys, on a route that takes no query. An empty body
  /// stands for an empty object.
  func fields<Value>(_ keys: [String], _ read: (JSONObject) -> Value?) throws -> Value {
    try refuseQuery()
    return try body { bytes in
      try JSONNode.read(bytes.isEmpty ? Array("{}".utf8) : bytes, as: .strict) { node in
        node.object(keys).flatMap(read)
      }
    }
  }

  /// The number that the path has for `{id}`.
  func number() throws -> Int {
    guard let id = Int(self["id"]) else { throw Problem.notFound("An id is a number.") }
    return id
  }
}

/// The members of requests about staff.
extension JSONObject {
  static let userKeys = ["role", "name", "property", "language", "requires_authenticator"]

  /// Its own rules refuse a password long before this.
  private static let maxSecretLength = 4096

  func secret(_ name: String) -> String? { required(name)?.text(limit: Self.maxSecretLength) }

  var proof: Proof? {
    let code = self["code"]?.text()
    return secret("password").map { Proof(password: $0, code: code) }
  }

  /// What is no address is no fault here: it is only nobody's.
  var typedEmail: String? {
    required("email")?.text(limit: 1000).map { StaffText.email($0) ?? "" }
  }

  var name: String? { self["name"]?.parsed(StaffText.name, expected: StaffText.nameForm) }
  var language: Language? { self["language"]?.parsed(Language.init, expected: Language.form) }

  /// A null clears, so here it differs from a member that is left out.
  var userChange: UserChange {
    var change = UserChange()
    change.role = self["role"]?.choice(User.Role.self)
    if names.contains("name") { change.name = .some(name) }
    if names.contains("property") { change.property = .some(self["property"]?.code()) }
    if names.contains("language") { change.language = .some(language) }
    change.requiresAuthenticator = self["requires_authenticator"]?.bool()
    return change
  }
}

extension JSONNode {
  func email() -> String? { parsed(StaffText.email, expected: StaffText.emailForm) }
}

extension StaffRefusal: ProblemConvertible {
  var problem: Problem {
    switch self {
    case .wrongCredentials: Problem(401, "wrong_credentials", message)
    case .codeRequired: Problem(401, "code_required", message)
    case .wrongCode: Problem(401, "wrong_code", message)
    case .tooManyAttempts(let seconds): .rateLimited(message, retryAfter: seconds)
    case .linkExpired: Problem(410, "link_expired", message)
    case .passwordTooShort: Problem(422, "password_too_short", message)
    case .passwordTooLong: Problem(422, "password_too_long", message)
    case .passwordTooCommon: Problem(422, "password_too_common", message)
    case .emailTaken: Problem(409, "email_taken", message)
    case .lastAdmin: Problem(409, "last_admin", message)
    case .noSecretKey, .authenticatorUnreadable: Problem(409, "no_secret_key", message)
    case .authenticatorRequired: Problem(409, "authenticator_required", message)
    case .noAuthenticatorOffered: Problem(409, "no_authenticator_offered", message)
    }
  }
}
