import HTTPClient
import VacancyDomain
import VacancyStore

/// What an admin sets on a user. What is `nil` stays as it is, and `.some(nil)` is cleared.
package struct UserChange: Sendable {
  package var role: User.Role?
  package var name: String??
  package var property: Code??
  package var language: Language??
  package var requiresAuthenticator: Bool?

  package init() {}

  func applied(to former: User.Profile) -> User.Profile {
    var profile = former
    if let role { profile.role = role }
    if let name { profile.name = name }
    if let property { profile.property = property?.key }
    if let language { profile.language = language }
    if let requiresAuthenticator { profile.requiresAuthenticator = requiresAuthenticator }
    return profile
  }
}

/// The forms of what is typed about users and keys.
package enum StaffText {
  package static let emailForm = MailAddress.form
  package static let nameForm = "one line of 1 to \(APIKey.maxNameLength) characters"

  /// In the one spelling under which a user is stored.
  package static func email(_ text: String) -> String? {
    MailAddress(text)?.description.lowercased()
  }

  package static func name(_ text: String) -> String? {
    let isBlank = text.allSatisfy(\.isWhitespace)
    let fits = text.unicodeScalars.count <= APIKey.maxNameLength
    return !isBlank && fits && text == text.printable ? text : nil
  }
}
