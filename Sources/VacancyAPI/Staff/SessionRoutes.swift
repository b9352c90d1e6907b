import Telemetry
import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyStore

extension Route {
  static let sessions = [readSession, signIn, signOut, forgetPassword, readLink, useLink]

  private static let readSession = Route(
    "session_read", .get, "/v1/session", Operations.readSession,
    lane: .bookings, body: .none, log: .failuresOnly
  ) { call, read in
    try call.refuseQuery()
    return call.reply(try await read())
  }

  private static let signIn = Route(
    "sign_in", .post, "/v1/session", Operations.signIn,
    lane: .passwords, body: .json, log: .always
  ) { call, signIn in
    let visitor = try call.visitor()
    let (email, proof) = try call.fields(["email", "password", "code"]) {
      fields -> (String, Proof)? in
      guard let email = fields.typedEmail, let proof = fields.proof else { return nil }
      return (email, proof)
    }
    return call.reply(try await signIn((email, proof, visitor)))
  }

  private static let signOut = Route(
    "sign_out", .delete, "/v1/session", Operations.signOut,
    lane: .bookings, body: .none, log: .always
  ) { call, signOut in
    try call.refuseQuery()
    try await signOut()
    var reply = Reply.noContent
    reply.headers = [call.header(setting: .session, to: "", seconds: 0)]
    return reply
  }

  private static let forgetPassword = Route(
    "password_forgotten", .post, "/v1/password-resets", Operations.forgetPassword,
    lane: .passwords, body: .json, log: .always
  ) { call, forget in
    let visitor = try call.visitor()
    let email = try call.fields(["email"], \.typedEmail)
    var reply = Reply.noContent
    reply.afterwards = try await forget((email, visitor))
    return reply
  }

  private static let readLink = Route(
    "link_read", .post, "/v1/links/read", Operations.readLink,
    lane: .passwords, body: .json, log: .always
  ) { call, read in
    let user = try await read(call.fields(["token"]) { $0.secret("token") }).user
    let body = JSONWriter.object { json in
      json.put("kind", StaffLink.Kind(for: user).rawValue)
      json.put("email", user?.profile.email)
      json.put("name", user?.profile.name)
      json.put("language", user?.profile.language?.tag)
      json.put("needs_code", user?.hasAuthenticator ?? false)
    }
    return .json(body)
  }

  private static let useLink = Route(
    "link_use", .post, "/v1/links/use", Operations.useLink,
    lane: .passwords, body: .json, log: .always
  ) { call, use in
    let visitor = try call.visitor()
    let keys = ["token", "password", "code", "email", "name", "language"]
    let form = try call.fields(keys) { fields -> LinkForm? in
      guard let token = fields.secret("token"), let proof = fields.proof else { return nil }
      var form = LinkForm(token: token, proof: proof)
      form.email = fields["email"]?.email()
      form.name = fields.name
      form.language = fields.language
      return form
    }
    return call.reply(try await use((form, visitor)))
  }
}

extension Call {
  func reply(_ signedIn: SignedIn) -> Reply {
    let user = signedIn.user
    let body = JSONWriter.object { json in
      json.put("user") { $0.put(user) }
      json.put("must_enrol", user.mustEnrol)
      json.put("can_enrol", service.settings.connections.keys != nil)
      json.put("recovery_codes_left", user.recoveryCodesLeft)
      json.put("expires_at", signedIn.expiresAt)
    }
    return .json(body)
  }

  func reply(_ new: NewSession) -> Reply {
    Log.info("signed_in", ["user": new.signedIn.user.id, "route": route.name])
    var reply = reply(new.signedIn)
    reply.headers = [
      header(setting: .session, to: new.secret, seconds: SignedIn.maxSeconds),
      header(setting: .device, to: new.device, seconds: KnownDevice.maxSeconds),
    ]
    return reply
  }
}
