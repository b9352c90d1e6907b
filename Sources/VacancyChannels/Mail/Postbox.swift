import Foundation
import HTTPClient
import VacancyDomain
import VacancyMail
import VacancyStore

/// Takes the place of one host's mail server, so that the demo needs none.
package struct StandInMailbox: Sendable {
  /// No name server knows it.
  package static let host = "mailbox.invalid"

  let deliver: @Sendable (OutgoingMail) -> Void

  package init(_ deliver: @escaping @Sendable (OutgoingMail) -> Void) { self.deliver = deliver }
}

/// Who a letter goes to, and what it is known by.
struct Envelope {
  let to: MailAddress
  var replyTo: MailAddress?
  /// The same for each try of one mail.
  let identity: String
  let date: Instant
  var isStillWanted: @Sendable () -> Bool = { true }
}

extension OpenConnection where Settings == MailSettings {
  func send(_ letter: Letter, in envelope: Envelope, policy: ConnectionPolicy) async throws {
    var mail = OutgoingMail(
      id: Secrets.hex(Secrets.hash(Array(envelope.identity.utf8), length: 16)),
      date: Date(timeIntervalSince1970: TimeInterval(envelope.date.seconds)),
      from: settings.from, to: envelope.to)
    mail.senderName = letter.senderName
    mail.replyTo = envelope.replyTo
    mail.subject = letter.subject
    mail.text = letter.text
    mail.html = letter.html
    mail.attachment = letter.calendar.map { calendar in
      OutgoingMail.Attachment(
        name: "stay.ics", type: "text/calendar; method=PUBLISH", text: calendar)
    }
    if url.host == StandInMailbox.host, let mailbox = policy.mailbox {
      return mailbox.deliver(mail)
    }
    var server = MailServer(url, rule: policy.rule)
    server.username = settings.username
    server.password = secret
    server.certificatesFile = policy.certificatesFile
    server.isStillWanted = envelope.isStillWanted
    try await server.send(mail)
  }
}

extension JobRun {
  /// Sends a letter, and says through the connection's health whatever keeps it from going.
  ///
  /// If `isStillWanted` turns out false at the last moment, this try is refused.
  func post(
    to: MailAddress, replyTo: MailAddress?,
    if isStillWanted: (@Sendable (Session) throws -> Bool)? = nil,
    _ letter: (Site) async throws -> Letter
  ) async throws {
    let identity = "\(property) \(claim.lease.key) \(claim.queuedAt.microseconds)"
    var envelope = Envelope(to: to, replyTo: replyTo, identity: identity, date: claim.queuedAt)
    if let isStillWanted {
      envelope.isStillWanted = { [tools] in (try? tools.database.session(isStillWanted)) == true }
    }
    try await call { (connection: OpenConnection<MailSettings>) in
      let letter = try await letter(tools.policy.site())
      do {
        try await connection.send(letter, in: envelope, policy: tools.policy)
      } catch is MailWithdrawn {
        throw JobRefused(isFinal: false)
      } catch let refusal as MailRefusal where refusal.subject != .session {
        // A message that is refused for good may well mean that the sender is not allowed.
        let isSuspect = refusal.subject == .message && refusal.isPermanent
        throw JobRefused(isFinal: refusal.isPermanent, fault: isSuspect ? refusal.trouble : nil)
      }
    }
  }

  /// `nil` if an undo has removed the property.
  func readProperty() async throws -> Property? {
    try await query { [property] in try $0.properties([property])[property] }
  }
}

extension ConnectionPolicy {
  package func site() throws -> Site { Site(try requirePublicURL()) }
}

extension Property {
  var mailAddress: MailAddress? { face.contact.email.flatMap(MailAddress.init) }
}

extension MailJob {
  /// Long enough to mend a password after a weekend.
  static var patience: Duration? { .seconds(4 * 86_400) }
}
