import Foundation
import VacancyClient

/// Keys and users.
func manageStaff(on admin: APIClient, server: URL) async throws -> [String: String?] {
  let key = try await admin.createKey(.desk, name: "Till", reach: .property("harbour"))
  let till = APIClient(baseURL: server, key: key.secret).property("harbour")
  let today = try await till.day().today
  try await admin.revokeKey(key.id)
  let refusal = try await problem { try await till.day() }
  let listed = try await admin.keys().first { $0.id == key.id }!

  let details = UserDetails(name: "Clerk One", reach: .property("harbour"))
  let invitation = try await admin.addUser("clerk@example.com", role: .desk, details)
  let user = invitation.user
  let twice = try await problem { try await admin.addUser("clerk@example.com", role: .desk) }
  let renamed = try await admin.changeUser(user.id, UserDetails(name: "Clerk Two"))
  let promoted = try await admin.changeUser(user.id, role: .rates, UserDetails(reach: .all))
  let reset = try await admin.resetUser(user.id)
  try await admin.signOutUser(user.id)
  let before = try await admin.users().map(\.email)
  try await admin.removeUser(user.id)
  return [
    "key": "\(key.property!) \(today) \(refusal!.code)",
    "listed": "\(listed.name!) \(listed.revokedAt != nil) \(listed.secret == nil)",
    "invited": "\(user.status) \(user.role) \(twice!.code) \(reset.link != invitation.link)",
    "changed": "\(renamed.name!) \(renamed.property!) \(promoted.role) \(promoted.property == nil)",
    "users": "\(before) \(try await admin.users().count)",
  ]
}
