import HTTPServer
import VacancyStore

enum MediaType {
  static let json = "application/json"
  static let problem = "application/problem+json"
  static let text = "text/plain; charset=utf-8"
}

/// An answer that is made once and sent to many, who revalidate it by its tag.
struct Representation: Sendable {
  /// Any site may call the API: nothing in it rests on cookies.
  static let commonHeaders: [(name: String, value: String)] = [
    ("Access-Control-Allow-Origin", "*"),
    ("Access-Control-Expose-Headers", "ETag, Location, Retry-After, X-Request-Id"),
    ("X-Content-Type-Options", "nosniff"),
  ]

  let response: Response
  /// Set if it is a tool's answer, which goes to each caller in a response of their own.
  private(set) var toolAnswer: [UInt8]?
  /// From the content, so that every server gives the same one.
  private let hash: String

  init(_ body: [UInt8], type: String, gzip: Bool) {
    hash = Secrets.hex(Secrets.checksum(body))
    let packed = gzip ? body.gzipped() : nil
    var headers = Self.commonHeaders
    headers += [("Content-Type", type), ("Cache-Control", "no-cache"), ("Vary", "Accept-Encoding")]
    headers.append(("ETag", "\"\(hash)\(packed == nil ? "" : "-gzip")\""))
    if packed != nil { headers.append(("Content-Encoding", "gzip")) }
    response = Response(headers: headers, body: packed ?? body)
  }

  init(toolAnswer body: [UInt8]) {
    self.init(body, type: MediaType.json, gzip: false)
    toolAnswer = body
  }

  /// The bytes that it keeps.
  var size: Int { response.size + (toolAnswer?.count ?? 0) }

  /// 304 for a client that has it already. Either encoding's tag will do, and so will the weak form
  /// that a proxy makes of it.
  func status(ifNoneMatch tags: String?) -> Int {
    guard let tags else { return 200 }
    let words = tags.utf8.split { byte in "\", -".utf8.contains(byte) }
    let isKnown = words.contains { word in
      word.elementsEqual(hash.utf8) || word.elementsEqual("*".utf8)
    }
    return isKnown ? 304 : 200
  }
}
