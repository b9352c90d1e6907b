/// Keeps one request's body within its limit, and holds its part of the server's allowance until it
/// is answered.
struct IncomingBody {
  let limit: Int
  private var length = 0

  init(limit: Int) { self.limit = limit }

  /// What a small body could have had is free.
  private static func reservation(forLength length: Int) -> Int {
    max(0, length - Request.smallBodyLimit)
  }

  /// Makes room for some more bytes, or returns why there is none.
  mutating func grow(by count: Int, within allowance: BodyAllowance) -> Request.Flaw? {
    guard length + count <= limit else { return .bodyTooLarge(limit: limit) }
    let needed = Self.reservation(forLength: length + count) - Self.reservation(forLength: length)
    guard needed == 0 || allowance.reserve(needed, limit: limit) else { return .noRoomForBody }
    length += count
    return nil
  }

  func release(to allowance: BodyAllowance) {
    allowance.release(Self.reservation(forLength: length), limit: limit)
  }
}
