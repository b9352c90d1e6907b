import HTTPClient
import VacancyDomain
import VacancyMail
import VacancyStore

/// A mail that is sent while its caller waits, to try a property's mail connection.
package struct TestMail: Sendable {
  /// The mail server could not be reached, or has refused.
  package struct Failure: Error, CustomStringConvertible {
    package let trouble: Trouble

    package var description: String { trouble.sentence }
  }

  private let recipient: MailAddress?
  private let language: Language?

  /// Without a recipient, it goes to the hotel's own address.
  package init(to recipient: MailAddress?, in language: Language?) {
    self.recipient = recipient
    self.language = language
  }

  /// Returns the address that it went to. It blocks.
  package func send(from property: Property, in database: Database, policy: ConnectionPolicy)
    async throws -> MailAddress
  {
    let key = property.code.key
    let (found, now) = try database.session { session in
      try (session.connection(ofKind: BookingMail.via, at: key), session.now())
    }
    guard let stored = found else { throw MailingRefusal.noConnection }
    guard let address = recipient ?? property.mailAddress else { throw MailingRefusal.noEmail }
    let connection = try OpenConnection<MailSettings>(stored, keys: policy.keys)
    let letter = Letter.test(in: language, at: property, site: try policy.site())
    let envelope = Envelope(
      to: address, replyTo: property.mailAddress,
      identity: Secrets.hex(Secrets.random(count: 16)), date: now)
    do {
      try await connection.send(letter, in: envelope, policy: policy)
    } catch let refusal as MailRefusal {
      var trouble = refusal.trouble
      trouble.sentence += " It said: \(refusal.reply.printable)"
      throw Failure(trouble: trouble)
    } catch let failure as CallFailure {
      throw Failure(trouble: failure.trouble)
    }
    try database.write { session in
      session.noteCall(through: stored, failure: nil)
      session.hastenJobs(via: stored.kind, of: key)
    }
    return address
  }
}
