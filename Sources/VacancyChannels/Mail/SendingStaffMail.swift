import HTTPClient
import VacancyDomain
import VacancyMail
import VacancyStore

extension StaffMail: RunnableJob {
  func run(_ run: JobRun) async throws -> JobOutcome {
    let key = run.property
    guard let user = try await run.query({ try $0.recipient(of: self, at: key) }),
      let address = MailAddress(user.profile.email), let property = try await run.readProperty()
    else { return .done }

    try await run.post(to: address, replyTo: nil) { _ in
      // The mail server has been chosen by now, so this check covers whoever chose it.
      let link = try await run.compute { database in
        try database.writeStaff { session in
          try session.recipient(of: self, at: key).map { try session.addLink(for: $0) }
        }
      }
      guard let link else { throw JobRefused(isFinal: true) }
      return Letter.toStaff(
        link: link.url(under: run.tools.policy.publicURL), until: link.expiresAt,
        isInvitation: !user.isActive, in: user.profile.language, at: property)
    }
    return .done
  }
}
