/// What a file that a person writes may have beyond JSON.
enum Lenience {
  /// The same bytes with spaces for comments and trailing commas. Every line keeps its number.
  static func blanked(_ bytes: [UInt8]) -> [UInt8] {
    let space = UInt8(ascii: " ")
    var plain = bytes
    var index = 0
    // This is set while the last thing other than white space and comments was a comma.
    var lastComma: Int?
    while index < bytes.count {
      if let end = endOfComment(at: index, in: bytes) {
        for blanked in index..<end where bytes[blanked] > space { plain[blanked] = space }
        index = end
        continue
      }
      let byte = bytes[index]
      if let lastComma, "]}".utf8.contains(byte) { plain[lastComma] = space }
      if byte > space { lastComma = byte == UInt8(ascii: ",") ? index : nil }
      index = byte == UInt8(ascii: "\"") ? endOfString(at: index, in: bytes) : index + 1
    }
    return plain
  }

  /// The index after the comment that starts here, if one does.
  private static func endOfComment(at start: Int, in bytes: [UInt8]) -> Int? {
    guard bytes[start] == UInt8(ascii: "/") else { return nil }
    let rest = bytes[start...]
    let isLineComment = rest.starts(with: "//".utf8)
    guard isLineComment || rest.starts(with: "/*".utf8) else { return nil }
    let closing = isLineComment ? "\n" : "*/"
    return rest.dropFirst(2).firstRange(of: closing.utf8)?.upperBound ?? bytes.count
  }

  /// The index after the string that starts here.
  private static func endOfString(at start: Int, in bytes: [UInt8]) -> Int {
    var index = start + 1
    while index < bytes.count, bytes[index] != UInt8(ascii: "\"") {
      index += bytes[index] == UInt8(ascii: "\\") ? 2 : 1
    }
    return index + 1
  }
}
