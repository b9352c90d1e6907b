import HTTPClient
import Synchronization

extension ConnectionPolicy {
  /// A client has a thread of its own, so a process makes one, and only once it needs it.
  private static let sharedClient = Mutex<HTTPClient?>(nil)

  /// For the calls that a request makes while its caller waits.
  var client: HTTPClient {
    Self.sharedClient.withLock { shared in
      let client = shared ?? makeClient(userAgent: "Vacancy")
      shared = client
      return client
    }
  }

  func makeClient(userAgent: String) -> HTTPClient {
    var settings = HTTPClient.Settings(rule: rule, userAgent: userAgent)
    settings.certificatesFile = certificatesFile
    return HTTPClient(settings)
  }
}
