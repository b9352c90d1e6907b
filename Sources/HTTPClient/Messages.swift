/// One call to make.
package struct OutgoingRequest: Sendable {
  package var url: WebAddress
  /// With a body the call is a POST, and without one a GET.
  package var body: [UInt8]?
  /// Values must be printable ASCII.
  package var headers: [(name: String, value: String)] = []
  /// For the whole call, redirects included.
  package var timeout: Duration
  /// The most bytes of an answer's body, after decompression. A longer one fails the call.
  package var maxAnswerBytes: Int
  /// Whether only the status is wanted. A body past the limit is then left unread, and is no
  /// failure.
  package var ignoresAnswerBody = false
  /// Headers go along to wherever a redirect leads, so leave this at 0 if one of them is secret.
  package var maxRedirects = 0
  /// Whether a place that may not be called over `http` is called over `https` instead, after a
  /// redirect too.
  package var upgradesToTLS = false

  package init(_ url: WebAddress, timeout: Duration, maxAnswerBytes: Int) {
    self.url = url
    self.timeout = timeout
    self.maxAnswerBytes = maxAnswerBytes
  }
}

/// What the far end answered.
package struct RemoteAnswer: Sendable {
  package let status: Int
  package let body: [UInt8]
  /// How long `Retry-After` asks the caller to wait. It is not above 0 if the answer asks for no
  /// wait.
  package let retryAfterSeconds: Int
  package let usedTLS: Bool
  /// The absolute URL that a redirect leads to.
  let redirect: String?

  package var isSuccess: Bool { (200..<300).contains(status) }
}

/// Why a call got no answer. No description holds any part of the URL.
package enum CallFailure: Error, Equatable, CustomStringConvertible {
  case addressRefused
  case timedOut
  case answerTooLarge(limit: Int)
  case tooManyRedirects
  /// With libcurl's general words for the fault.
  case network(String)
  /// TLS is not offered, or cannot be trusted.
  case insecure(String)

  package var description: String {
    switch self {
    case .addressRefused:
      "The address is refused: only https, and only public or allowed addresses, are called."
    case .timedOut: "There was no whole answer in time."
    case .answerTooLarge(let limit): "The answer is larger than \(limit >> 10) KiB."
    case .tooManyRedirects: "There are too many redirects."
    case .network(let reason), .insecure(let reason): "The call failed: \(reason)."
    }
  }
}
