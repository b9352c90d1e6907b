import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyStore

extension Route {
  static let users = [listUsers, addUser, changeUser, removeUser, resetUser, signOutUser]

  private static let listUsers = Route(
    "user_list", .get, "/v1/users", Operations.listUsers,
    lane: .admin, body: .none, log: .failuresOnly
  ) { call, list in
    try call.refuseQuery()
    let users = try await list()
    return .json(
      JSONWriter.object { $0.put("users", each: users) { json, user in json.put(user) } })
  }

  private static let addUser = Route(
    "user_add", .post, "/v1/users", Operations.addUser, lane: .admin, body: .json, log: .always
  ) { call, add in
    let keys = ["email"] + JSONObject.userKeys
    let request = try call.fields(keys) { fields -> (String, User.Role, UserChange, Bool)? in
      let email = fields.required("email")?.email()
      let details = fields.userChange
      guard fields.required("role") != nil, let email, let role = details.role else { return nil }
      return (email, role, details, mails: true)
    }
    let invitation = try await add(request)
    return .json(invitation.json(under: call.publicURL), status: 201)
  }

  private static let changeUser = Route(
    "user_change", .patch, "/v1/users/{id}", Operations.changeUser,
    lane: .admin, body: .json, log: .always
  ) { call, change in
    let user = try await change((call.number(), call.fields(JSONObject.userKeys) { $0.userChange }))
    return .json(JSONWriter.object { $0.put(user) })
  }

  private static let removeUser = Route(
    "user_remove", .delete, "/v1/users/{id}", Operations.removeUser,
    lane: .admin, body: .none, log: .always
  ) { call, remove in
    try call.refuseQuery()
    try await remove(call.number())
    return .noContent
  }

  private static let resetUser = Route(
    "user_reset", .post, "/v1/users/{id}/reset", Operations.resetUser,
    lane: .admin, body: .json, log: .always
  ) { call, reset in
    let removes = try call.fields(["remove_authenticator"]) { fields in
      fields["remove_authenticator"]?.bool() ?? false
    }
    let invitation = try await reset((call.number(), removes, mails: true))
    return .json(invitation.json(under: call.publicURL))
  }

  private static let signOutUser = Route(
    "user_sign_out", .delete, "/v1/users/{id}/sessions", Operations.signOutUser,
    lane: .admin, body: .none, log: .always
  ) { call, signOut in
    try call.refuseQuery()
    try await signOut(call.number())
    return .noContent
  }
}
