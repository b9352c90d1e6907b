import Foundation
import VacancyDomain

extension JSONFault {
  /// Says where a document stops being JSON. On Linux `JSONDecoder` does not tell, and
  /// `JSONSerialization` does.
  init(syntaxOf bytes: [UInt8], as dialect: JSONNode.Dialect) {
    var complaint = ""
    do {
      _ = try JSONSerialization.jsonObject(
        with: Data(dialect == .lenient ? Self.blankingLenience(bytes) : bytes),
        options: .fragmentsAllowed)
    } catch {
      complaint = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String ?? ""
    }
    let line = { (end: Int) in bytes.prefix(end).count { $0 == UInt8(ascii: "\n") } + 1 }
    var advice = ""
    if let offset = complaint.firstMatch(of: /character (\d+)\.?$/).flatMap({ Int($0.1) }) {
      let text = String(
        decoding: bytes.dropFirst(offset).prefix(20).prefix { $0 >= 0x20 }, as: UTF8.self)
      advice =
        " Check the commas, quotes and brackets at line \(line(offset)), at or just before '\(text.printable)'."
    } else if complaint.contains("end of file") {
      advice =
        " It ends too soon, at line \(line(bytes.dropLast().count)). Close every { [ and \" that is opened."
    }
    self.init(path: "", message: "this is not valid JSON.\(advice)")
  }

  /// The same bytes with spaces for comments and trailing commas, which `JSONSerialization` would
  /// stop at.
  private static func blankingLenience(_ bytes: [UInt8]) -> [UInt8] {
    let space = UInt8(ascii: " ")
    var plain = bytes
    var index = 0
    // This is set while the last thing other than white space and comments was a comma.
    var lastComma: Int?
    while index < bytes.count {
      if let end = endOfComment(at: index, in: bytes) {
        plain.replaceSubrange(index..<end, with: repeatElement(space, count: end - index))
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
