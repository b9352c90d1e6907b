import Foundation

extension PropertyClient {
  /// For the front desk: sends the confirmation again, or the mail of a request or a cancellation.
  public func mailAgain(_ id: Booking.ID) async throws -> Booking {
    try refuseDryRun()
    return try await api.send("POST", path("bookings", id, "mail"))
  }

  /// For the front desk: a new link at which the guest sees and pays the booking.
  public func guestLink(_ id: Booking.ID) async throws -> URL {
    try refuseDryRun()
    let link: Link = try await api.withoutLanguage.send("POST", path("bookings", id, "link"))
    return link.url
  }

  /// For the front desk: a mail in the client's language, about a booking or a made-up one.
  public func previewMail(
    _ kind: Code<Mail.Kind> = .confirmed, to recipient: Code<Mail.Recipient> = .guest,
    about id: Booking.ID? = nil
  ) async throws -> Mail.Preview {
    let query = ["kind": kind.rawValue, "to": recipient.rawValue, "booking": id]
    return try await api.send("GET", path("mail", "preview"), query: query)
  }

  /// For an admin: sends a test mail, by default to the property, and gives the address it went to.
  public func sendTestMail(to address: String? = nil) async throws -> String {
    try refuseDryRun()
    let sent: TestMail = try await api.withoutLanguage.send(
      "POST", path("mail", "test"),
      body: ["to": address, "lang": api.language].compactMapValues(\.self))
    return sent.to
  }
}

private struct Link: Decodable {
  let url: URL
}

private struct TestMail: Decodable {
  let to: String
}
