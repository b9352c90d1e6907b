import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyStore

extension Route {
  static let ownAccount = [
    chooseLanguage, changePassword, offerAuthenticator, confirmAuthenticator, removeAuthenticator,
    listOwnSessions, endOtherSessions,
  ]

  private static let chooseLanguage = Route(
    "me_change", .patch, "/v1/me", Operations.chooseLanguage,
    lane: .admin, body: .json, log: .always
  ) { call, choose in
    let language = try call.fields(["language"]) { fields -> Language?? in
      if !fields.names.contains("language") { fields.node.fault("is required.", in: "language") }
      return .some(fields.language)
    }
    return call.reply(try await choose(language))
  }

  private static let changePassword = proving(
    "password_change", "password", Operations.changePassword
  ) { call, change in
    let keys = ["password", "code", "new_password"]
    let (proof, new) = try call.fields(keys) { fields -> (Proof, String)? in
      guard let proof = fields.proof, let new = fields.secret("new_password") else { return nil }
      return (proof, new)
    }
    return call.reply(try await change((proof, new, call.visitor())))
  }

  private static let offerAuthenticator = proving(
    "authenticator_offer", "authenticator", Operations.offerAuthenticator
  ) { call, offer in
    let authenticator = try await offer(call.proof())
    let body = JSONWriter.object { json in
      json.put("secret", authenticator.text)
      json.put("uri", authenticator.uri)
      json.put("qr", authenticator.qrRows)
    }
    return .json(body)
  }

  private static let confirmAuthenticator = proving(
    "authenticator_confirm", "authenticator/confirm", Operations.confirmAuthenticator
  ) { call, confirm in
    let codes = try await confirm(call.fields(["code"]) { $0.secret("code") })
    return .json(JSONWriter.object { $0.put("recovery_codes", codes) })
  }

  private static let removeAuthenticator = proving(
    "authenticator_remove", "authenticator/remove", Operations.removeAuthenticator
  ) { call, remove in
    try await remove(call.proof())
    return .noContent
  }

  private static let listOwnSessions = Route(
    "session_list", .get, "/v1/me/sessions", Operations.listOwnSessions,
    lane: .admin, body: .none, log: .failuresOnly
  ) { call, list in
    try call.refuseQuery()
    let sessions = try await list()
    let body = JSONWriter.object { json in
      json.put("sessions", each: sessions) { json, session in
        json.put("created_at", session.createdAt)
        json.put("used_at", session.usedAt)
        json.put("browser", session.browser)
        json.put("current", session.hash == call.principal.signedIn?.hash)
      }
    }
    return .json(body)
  }

  private static let endOtherSessions = proving(
    "sessions_end", "sessions/end", Operations.endOtherSessions
  ) { call, end in
    try await end(call.proof())
    return .noContent
  }

  /// A route that checks a password or a code. A wrong one gets 403, since the session goes on.
  private static func proving<Request, Answer>(
    _ name: String, _ path: String, _ operation: Operations.Operation<Request, Answer>,
    translate: @escaping @Sendable (Call, Permit<Request, Answer>) async throws -> Reply
  ) -> Route {
    Route(name, .post, "/v1/me/\(path)", operation, lane: .passwords, body: .json, log: .always) {
      call, permit in
      do {
        return try await translate(call, permit)
      } catch let refusal as StaffRefusal where refusal.problem.status == 401 {
        throw Problem(403, refusal.problem.code, refusal.message)
      }
    }
  }
}

extension Call {
  fileprivate func proof() throws -> Proof { try fields(["password", "code"], \.proof) }
}
