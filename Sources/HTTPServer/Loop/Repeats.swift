import CMicroHTTPD
import Glibc

/// Answers a GET that is just like an earlier one, without its being parsed or routed.
package protocol RepeatedAnswer: Sendable {
  /// It comes on an event loop, and must never wait. With `nil`, the request goes to the responder
  /// as any other does.
  func answer(ifNoneMatch tags: String?) -> (status: Int, response: Response)?
}

/// The repeated answers that one event loop has been offered.
struct Repeats {
  /// All that a request must have in common with the earlier one.
  struct Key: Hashable {
    let target: String
    let acceptedEncodings: String?
  }

  /// These two keep it within a few megabytes.
  static let maxTargetLength = 512
  private static let capacity = 4096

  private var answers: [Key: any RepeatedAnswer] = [:]

  /// When it is full it starts afresh, and those in steady use are soon offered again.
  mutating func store(_ answer: any RepeatedAnswer, for key: Key) {
    guard key.acceptedEncodings?.utf8.count ?? 0 <= Self.maxTargetLength else { return }
    if answers.count >= Self.capacity { answers.removeAll(keepingCapacity: true) }
    answers[key] = answer
  }

  /// The answer to the GET whose head has come on a connection, if it is a repeat.
  func answer(to target: String, on connection: OpaquePointer) -> (status: Int, response: Response)?
  {
    guard !answers.isEmpty else { return nil }
    func header(_ name: UnsafePointer<CChar>) -> String? {
      MHD_lookup_connection_value(connection, .HEADER_KIND, name).map { String(cString: $0) }
    }
    guard let repeated = answers[Key(target: target, acceptedEncodings: header("Accept-Encoding"))]
    else { return nil }
    guard header("Content-Length") == nil, header("Transfer-Encoding") == nil else { return nil }
    return repeated.answer(ifNoneMatch: header("If-None-Match"))
  }
}
