import Foundation

/// One property's routes for shopping and booking.
public struct PropertyClient: Sendable {
  let api: APIClient
  /// The property's code.
  public let code: String
  var isDryRun = false
  var mailsGuest = true

  /// The same routes, where each write to a booking or a group answers and changes nothing.
  ///
  /// Any other write is refused as `invalidParameter`.
  public var dryRun: PropertyClient {
    var client = self
    client.isDryRun = true
    return client
  }

  /// For the front desk: the same routes, where the guest is not written to about a write.
  public var withoutMail: PropertyClient {
    var client = self
    client.mailsGuest = false
    return client
  }

  func path(_ segments: String...) -> [String] { ["properties", code] + segments }

  var writeQuery: Query { ["dry_run": isDryRun ? "true" : nil] }

  /// For a write that has no dry run, and must not be made in place of one.
  func refuseDryRun() throws {
    guard isDryRun else { return }
    throw Problem(status: 400, code: .invalidParameter, detail: "This call has no dry run.")
  }

  /// The body of a write that the guest may be told of.
  func notifying(_ body: some Encodable) -> any Encodable {
    mailsGuest ? body : WithoutMail(body: body)
  }
}

private struct WithoutMail<Body: Encodable>: Encodable {
  private enum CodingKeys: CodingKey { case notify }

  let body: Body

  func encode(to encoder: any Encoder) throws {
    try body.encode(to: encoder)
    var members = encoder.container(keyedBy: CodingKeys.self)
    try members.encode(false, forKey: .notify)
  }
}

extension UUID {
  /// As an idempotency key.
  var headers: [String: String] { ["Idempotency-Key": uuidString.lowercased()] }
}
