import Postgres
import VacancyDomain

/// A mail with a link that sets a password. The link is made only as the mail is sent, so the
/// outbox never holds one.
package struct StaffMail: MailJob {
  package static let kind = "staff_mail"

  let userID: Int
  let generation: Int

  package var identity: JobIdentity { .latest(String(userID)) }
}

extension Session {
  /// Returns whether there is a mail server that may carry it. It must be called in a transaction.
  package func mailLink(to user: User) throws -> Bool {
    guard let key = try propertyThatMails(user) else { return false }
    queue(StaffMail(userID: user.id, generation: user.generation), at: key)
    return true
  }

  /// `nil` if the mail is no longer wanted, or may not go through this property.
  package func recipient(of mail: StaffMail, at key: String) throws -> User? {
    guard let user = try user(mail.userID), user.generation == mail.generation else { return nil }
    if let own = user.profile.property { return own == key ? user : nil }
    return try delegatedProperties().contains(key) ? nil : user
  }

  /// It is never forgotten, since the mail server that such an admin chose outlasts them.
  func noteOwnAdmin(of key: String) throws {
    try connection.run("INSERT INTO delegated_properties VALUES (\(key)) ON CONFLICT DO NOTHING")
  }

  /// Whoever chooses a mail server can read what it carries. So the link of a user of all
  /// properties never goes through a property that has had an admin of its own.
  private func propertyThatMails(_ user: User) throws -> String? {
    let isTrusted: Query =
      try user.profile.property.map { "property = \($0)" }
      ?? "property <> ALL (\(delegatedProperties()))"
    let rows = try connection.run(
      """
      SELECT property FROM connections WHERE kind = \(StaffMail.via) AND \(isTrusted)
      ORDER BY failing_since IS NOT NULL, property LIMIT 1
      """)
    return try rows.first?.value(0, as: String.self)
  }

  private func delegatedProperties() throws -> [String] {
    try connection.run("SELECT code FROM delegated_properties").map { try $0.value(0) }
  }
}
