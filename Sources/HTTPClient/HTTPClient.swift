import CCurl
import Foundation
import HTTPServer
import Synchronization

/// Makes any number of calls at once on one thread, so a far end that hangs costs a socket and
/// delays no other.
package final class HTTPClient: Sendable {
  package struct Settings: Sendable {
    package var rule: AddressRule
    package var userAgent: String
    /// The certificates to trust, in place of the system's bundle.
    package var certificatesFile: String?

    package init(rule: AddressRule, userAgent: String) {
      self.rule = rule
      self.userAgent = userAgent
    }
  }

  private typealias Caller = CheckedContinuation<RemoteAnswer, any Error>

  private enum Order {
    case start(id: Int, OutgoingRequest, Caller)
    case cancel(id: Int)
  }

  private static let keptConnections = 256

  private let settings: Settings
  /// Other threads use it only for `curl_multi_wakeup`, which libcurl allows from any thread.
  private nonisolated(unsafe) let multi: UnsafeMutableRawPointer
  private let orders = Mutex<[Order]>([])
  private let lastID = Atomic(0)

  /// Its thread lasts as long as the process.
  package init(_ settings: Settings) {
    Server.raiseDescriptorLimit()
    guard let multi = curl_multi_init() else { preconditionFailure("libcurl could not start.") }
    vacancy_curl_keep_connections(multi, Self.keptConnections)
    self.multi = multi
    self.settings = settings
    let thread = Thread { [self] in run() }
    thread.name = "http client"
    thread.start()
  }

  /// Throws `CallFailure`, or `CancellationError` as soon as the task is cancelled.
  package func send(_ request: OutgoingRequest) async throws -> RemoteAnswer {
    let deadline = ContinuousClock.now + request.timeout
    var hop = request
    for _ in 0...request.maxRedirects {
      let answer = try await exchangeIfPermitted(hop)
      guard request.maxRedirects > 0, let redirect = answer.redirect else { return answer }
      guard let url = WebAddress(redirect) else { throw CallFailure.addressRefused }
      hop.url = url
      hop.timeout = deadline - .now
    }
    throw CallFailure.tooManyRedirects
  }

  /// Only the address that a name stands for tells whether `http` is allowed, so that is tried
  /// first.
  private func exchangeIfPermitted(_ request: OutgoingRequest) async throws -> RemoteAnswer {
    do {
      guard settings.rule.mayPermit(request.url) else { throw CallFailure.addressRefused }
      return try await exchange(request)
    } catch CallFailure.addressRefused where request.upgradesToTLS && !request.url.usesTLS {
      var secure = request
      secure.url = request.url.withTLS
      return try await exchangeIfPermitted(secure)
    }
  }

  /// One request and its answer, with no redirect followed.
  func exchange(_ request: OutgoingRequest) async throws -> RemoteAnswer {
    let id = lastID.add(1, ordering: .relaxed).newValue
    return try await withTaskCancellationHandler {
      try await withCheckedThrowingContinuation { (caller: Caller) in
        submit(.start(id: id, request, caller))
        // A cancellation that came before the start found nothing to end.
        if Task.isCancelled { submit(.cancel(id: id)) }
      }
    } onCancel: {
      submit(.cancel(id: id))
    }
  }

  private func submit(_ order: Order) {
    orders.withLock { $0.append(order) }
    curl_multi_wakeup(multi)
  }

  private func run() {
    var running: [UnsafeMutableRawPointer: (id: Int, transfer: Transfer, caller: Caller)] = [:]

    func end(
      _ handle: UnsafeMutableRawPointer, with outcome: (Transfer) -> Result<RemoteAnswer, any Error>
    ) {
      guard let call = running.removeValue(forKey: handle) else { return }
      withExtendedLifetime(call.transfer) {
        call.caller.resume(with: outcome(call.transfer))
        curl_multi_remove_handle(multi, handle)
      }
    }

    while true {
      for order in orders.withLock({ Swift.exchange(&$0, with: []) }) {
        switch order {
        case .start(let id, let request, let caller):
          guard let transfer = Transfer(request, settings: settings),
            curl_multi_add_handle(multi, transfer.handle) == CURLM_OK
          else {
            caller.resume(throwing: CallFailure.network("Out of memory"))
            continue
          }
          running[transfer.handle] = (id, transfer, caller)
        case .cancel(let id):
          guard let handle = running.first(where: { $0.value.id == id })?.key else { continue }
          end(handle) { _ in .failure(CancellationError()) }
        }
      }
      var count: Int32 = 0
      curl_multi_perform(multi, &count)
      // Each message is libcurl's own, and is copied before its transfer ends.
      while let message = curl_multi_info_read(multi, &count)?.pointee {
        if message.msg == CURLMSG_DONE {
          end(message.easy_handle) { $0.outcome(message.data.result) }
        }
      }
      curl_multi_poll(multi, nil, 0, 10_000, nil)
    }
  }
}
