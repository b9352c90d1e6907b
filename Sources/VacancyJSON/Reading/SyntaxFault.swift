import Foundation
import VacancyDomain

extension JSONFault {
  /// Says where a document stops being JSON. On Linux `JSONDecoder` does not tell, and `JSONSerialization` does.
  init(syntaxOf bytes: [UInt8], as dialect: JSONNode.Dialect) {
    var complaint = ""
    do {
      _ = try JSONSerialization.jsonObject(
        with: Data(dialect == .lenient ? Self.blankingLenience(bytes) : bytes), options: .fragmentsAllowed)
    } catch {
      complaint = (error as NSError).userInfo[NSDebugDescriptionErrorKey] as? String ?? ""
    }
    let line = { (end: Int) in bytes.prefix(end).count { $0 == UInt8(ascii: "\n") } + 1 }
    var advice = ""
    if let offset = complaint.firstMatch(of: /character (\d+)\.?$/).flatMap({ Int($0.1) }) {
      let text = String(decoding: bytes.dropFirst(offset).prefix(20).prefix { $0 >= 0x20 }, as: UTF8.self)
      advice = " Check the commas, quotes and brackets at line \(line(offset)), at or just before '\(text.printable)'."
    } else if complaint.contains("end of file") {
      advice = " It ends too soon, at line \(line(bytes.dropLast().count)). Close every { [ and \" that is opened."
    }
    self.init(path: "", message: "this is not valid JSON.\(advice)")
  }

  /// With spaces for comments and trailing commas, which `JSONSerialization` would stop at.
  private static func blankingLenience(_ bytes: [UInt8]) -> [UInt8] {
    var (plain, index) = (bytes, 0)
    var lastComma: Int?
    while index < bytes.count {
      let (byte, rest) = (bytes[index], bytes[index...])
      if rest.starts(with: "//".utf8) || rest.starts(with: "/*".utf8) {
        let closing = rest.starts(with: "//".utf8) ? "\n" : "*/"
        let end = rest.dropFirst(2).firstRange(of: closing.utf8)?.upperBound ?? bytes.count
        plain.replaceSubrange(index..<end, with: repeatElement(UInt8(ascii: " "), count: end - index))
        index = end
        continue
      }
      if let lastComma, "]}".utf8.contains(byte) { plain[lastComma] = UInt8(ascii: " ") }
      if byte > UInt8(ascii: " ") { lastComma = byte == UInt8(ascii: ",") ? index : nil }
      index += 1
      guard byte == UInt8(ascii: "\"") else { continue }
      while index < bytes.count, bytes[index] != byte { index += bytes[index] == UInt8(ascii: "\\") ? 2 : 1 }
      index += 1
    }
    return plain
  }
}
