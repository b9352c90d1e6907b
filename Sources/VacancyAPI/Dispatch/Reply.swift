/// What a handler answers with.
struct Reply: Sendable {
  static let noContent = Reply([], type: nil, status: 204)

  let body: [UInt8]
  let type: String?
  var status = 200
  var headers: [(name: String, value: String)] = []
  /// Never for an answer with a secret in it, which the length of a packed body could give away.
  let mayGzip: Bool
  /// Work to do once this is sent, so that the answer's time shows nothing of it.
  var afterwards: (@Sendable () throws -> Void)?

  init(_ body: [UInt8], type: String?, status: Int = 200, mayGzip: Bool = false) {
    self.body = body
    self.type = type
    self.status = status
    self.mayGzip = mayGzip
  }

  static func json(_ body: [UInt8], status: Int = 200, mayGzip: Bool = false) -> Reply {
    Reply(body, type: MediaType.json, status: status, mayGzip: mayGzip)
  }
}
