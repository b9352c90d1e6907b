import HTTPClient
import VacancyDomain
import VacancyMail
import VacancyStore

extension BookingMail: RunnableJob {
  func run(_ run: JobRun) async throws -> JobOutcome {
    let key = run.property
    let current = try await run.query { try $0.booking(awaiting: self, at: key) }
    var isSent = false
    if let current, let property = try await run.readProperty() {
      switch notice.reader {
      case .hotel: isSent = try await sendToHotel(about: current, at: property, in: run)
      case .guest:
        var refusal: JobRefused?
        do {
          isSent = try await sendToGuest(of: current, at: property, in: run)
        } catch let refused as JobRefused {
          refusal = refused
        }
        // Whatever came of a mail to a former address, the guest has yet to get it.
        guard try await run.query({ try $0.hasSameAddress(as: current, at: key) }) else {
          return .again(.after(seconds: 0))
        }
        if let refusal { throw refusal }
      }
    }
    if notice.reader == .guest {
      try await run.query { [isSent] in try $0.note(isSent ? .sent : .skipped, of: self, at: key) }
    }
    return .done
  }

  func giveUp(at key: String, in session: Session) throws {
    try session.note(.failed, of: self, at: key)
  }

  private func sendToHotel(about current: Booking, at property: Property, in run: JobRun)
    async throws -> Bool
  {
    guard let address = property.mailAddress else { return false }
    let booking = try booking(updatedFrom: current, at: property)
    try await run.post(to: address, replyTo: booking.guest?.email.flatMap(MailAddress.init)) {
      Letter.toHotel(notice, of: booking, at: property, now: run.tools.clock.now, site: $0)
    }
    return true
  }

  private func sendToGuest(of current: Booking, at property: Property, in run: JobRun)
    async throws -> Bool
  {
    let now = run.tools.clock.now
    // A reminder asks for what is due now, and for nothing that has been paid since it was queued.
    let isReminder = notice.kind == .reminder
    let isSettled = isReminder && current.instalmentToRecall(on: property.zone.day(at: now)) == nil
    guard let email = current.guest?.email, !isSettled else { return false }
    guard let address = MailAddress(email) else { throw JobRefused(isFinal: true) }
    guard try await isWithinLimit(of: address, in: run) else { return false }

    let booking = isReminder ? current : try booking(updatedFrom: current, at: property)
    let takesCards = try await run.query { try $0.takesCards(at: run.property).get() }
    let isStillTheirs = { @Sendable (session: Session) in
      try session.hasSameAddress(as: current, at: run.property)
    }
    try await run.post(to: address, replyTo: property.mailAddress, if: isStillTheirs) { site in
      let token = try await token(for: address, in: run)
      let link = site.link(to: booking, at: property, token: token.text)
      return Letter.toGuest(
        notice, of: booking, at: property, now: now, site: site, link: link, takesCards: takesCards)
    }
    return true
  }

  /// Otherwise anybody could fill a stranger's inbox, by booking and cancelling.
  private func isWithinLimit(of address: MailAddress, in run: JobRun) async throws -> Bool {
    // With no key, the connection cannot be opened either, which the try then reports.
    guard isUnvouched, let keys = run.tools.policy.keys else { return true }
    let hash = keys.digest(of: "address \(run.property) \(address.person)")
    return try await run.write { try $0.session.admit(self, toAddress: hash, at: run.property) }
  }

  /// Each try of a mail has the same token, since one that seemed to fail may have arrived.
  private func token(for address: MailAddress, in run: JobRun) async throws -> LinkToken {
    guard let keys = run.tools.policy.keys else { throw ConnectionRefusal.noSecretKey }
    let key = run.property
    let token = LinkToken(from: keys.digest(of: "link \(key) \(bookingID) \(id) \(address)"))
    // Under the lock, a change of address either ends this link, or is seen before the mail goes.
    try await run.write { try $0.session.addLink(token, to: bookingID, at: key, isMailed: true) }
    return token
  }
}
