import HTTPClient
import VacancyDomain
import VacancyJSON
import VacancyStore

extension ConnectionKind {
  static let smtp = ConnectionKind(
    name: "smtp", address: .mailServer, secret: .password, needsPublicURL: true,
    work: .jobs(MailSettings.self))
}

/// Who a property's mail is from, and who it is to its mail server.
struct MailSettings: KindSettings {
  static let keys = ["from", "username"]

  let from: MailAddress
  let username: String?

  init?(_ object: JSONObject, within bounds: SettingsBounds) {
    let earlier = bounds.earlier as? Self
    username = object["username"]?.text() ?? object.kept("username", from: earlier?.username)
    let sender =
      object.kept("from", from: earlier?.from)
      ?? object.required("from")?.parsed(MailAddress.init, expected: MailAddress.form)
    guard let sender else { return nil }
    from = sender
  }

  func write(to json: inout JSONWriter) {
    json.put("from", from.description)
    json.put("username", username)
  }

  func start(at key: String, in write: PropertyWrite, now: Instant) {
    write.queue(ReminderRound(), at: key, due: .byRules(now))
    write.queue(OversoldCheck(), at: key, due: .byRules(now))
  }
}
