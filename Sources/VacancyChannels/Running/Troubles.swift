import HTTPClient
import VacancyDomain
import VacancyStore

/// An error that knows which trouble it is for a connection.
protocol TroubleError: Error {
  var trouble: Trouble { get }
}

extension Trouble {
  init(of error: any Error) {
    self = (error as? any TroubleError)?.trouble ?? Trouble(.other, "\(error)")
  }
}

extension Trouble.Kind {
  /// What an HTTP status means, where the far end gives it no meaning of its own.
  init(status: Int) {
    switch status {
    case 300..<400, 404: self = .wrongAddress
    case 401, 403, 410: self = .accessRefused
    case 429, 500...: self = .busy
    default: self = .other
    }
  }
}

extension CallFailure: TroubleError {
  var trouble: Trouble {
    let kind: Trouble.Kind =
      switch self {
      case .addressRefused: .addressRefused
      case .timedOut, .network: .unreachable
      case .answerTooLarge, .tooManyRedirects: .wrongAddress
      case .insecure: .insecure
      }
    return Trouble(kind, description)
  }
}

extension MailRefusal: TroubleError {
  var trouble: Trouble {
    guard isPermanent else { return Trouble(.busy, description) }
    let kind: Trouble.Kind =
      switch subject {
      case .session: .loginRefused
      case .recipient: .recipientRefused
      case .message: .messageRefused
      }
    return Trouble(kind, description)
  }
}

extension ConnectionRefusal: TroubleError {
  var trouble: Trouble {
    let kind: Trouble.Kind =
      switch self {
      case .noSecretKey, .wrongSecretKey: .secretKey
      case .urlRefused: .addressRefused
      case .nameTaken, .channexPropertyTaken, .feedTaken, .tooMany, .unknown: .other
      }
    return Trouble(kind, message.text)
  }
}

extension NoPublicURL: TroubleError {
  var trouble: Trouble { Trouble(.noPublicURL, message.text) }
}

extension [Trouble] {
  private static let maxShown = 20

  /// The first few of some warnings, and a count of the rest.
  var abridged: [Trouble] {
    guard count > Self.maxShown else { return self }
    let rest = Trouble(.more, "And \(counted(count - Self.maxShown, "more warning")).")
    return prefix(Self.maxShown) + [rest]
  }
}
