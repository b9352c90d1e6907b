import Foundation
import Synchronization

/// Where mail is handed in, over SMTP.
package struct MailServer: Sendable {
  var url: WebAddress
  let rule: AddressRule
  package var username: String?
  package var password: String?
  /// The certificates to trust, in place of the system's bundle.
  package var certificatesFile: String?
  /// Asked on the mail's own thread once the server is ready for the message, which is the last
  /// moment to hold it back. It may block.
  package var isStillWanted: @Sendable () -> Bool = { true }

  package init(_ url: WebAddress, rule: AddressRule) {
    self.url = url
    self.rule = rule
  }

  /// Returns once the server has taken the mail. Throws `MailRefusal`, `CallFailure`,
  /// `MailWithdrawn`, or `CancellationError` within a second of a cancellation.
  package func send(_ mail: OutgoingMail) async throws {
    do {
      try await transfer(mail)
    } catch CallFailure.addressRefused where !url.usesTLS {
      // Only the address that a name stands for tells whether TLS may be left out. No socket has
      // been opened yet.
      var secure = self
      secure.url = url.withTLS
      try await secure.transfer(mail)
    }
  }

  /// Each has a thread, since libcurl blocks while a server judges a message. On the thread of
  /// `HTTPClient` that would hold up every other call.
  private func transfer(_ mail: OutgoingMail) async throws {
    let cancellation = Cancellation()
    try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { (caller: CheckedContinuation<Void, any Error>) in
        Thread.detachNewThread {
          guard let transfer = MailTransfer(mail, to: self, cancellation: cancellation) else {
            return caller.resume(throwing: CallFailure.network("Out of memory"))
          }
          // The caller does not wait for the goodbye, which is said when the transfer is freed.
          withExtendedLifetime(transfer) { caller.resume(with: Result(catching: transfer.perform)) }
        }
      }
    } onCancel: {
      cancellation.isAsked.store(true, ordering: .relaxed)
    }
  }
}

/// A mail was no longer wanted, and none of it has been sent.
package struct MailWithdrawn: Error {}

final class Cancellation: Sendable {
  let isAsked = Atomic(false)
}
