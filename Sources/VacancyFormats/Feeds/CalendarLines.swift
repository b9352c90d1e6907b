import Foundation
import Sheets

/// One line of an iCalendar file, unfolded: `NAME;PARAMETER=…:value`.
struct ContentLine {
  /// Where it starts in the file.
  let number: Int
  let text: String
  /// In upper case.
  let name: String
  let value: Substring
  private let parameters: Substring

  init(_ text: String, number: Int) {
    self.number = number
    self.text = text
    // A parameter in quotes may hold a colon.
    var isQuoted = false
    let colon = text.utf8.firstIndex { byte in
      if byte == UInt8(ascii: "\"") { isQuoted.toggle() }
      return byte == UInt8(ascii: ":") && !isQuoted
    }
    let head = text[..<(colon ?? text.endIndex)]
    let nameEnd = head.utf8.firstIndex(of: UInt8(ascii: ";")) ?? head.endIndex
    name = head[..<nameEnd].uppercased()
    parameters = head[nameEnd...]
    value = colon.map { text[text.utf8.index(after: $0)...] } ?? ""
  }

  /// Takes a name in upper case, and gives the value without its quotes.
  func parameter(_ wanted: String) -> String? {
    var isQuoted = false
    let all = parameters.split { character in
      if character == "\"" { isQuoted.toggle() }
      return character == ";" && !isQuoted
    }
    let found = all.first { $0.prefix(wanted.count + 1).uppercased() == wanted + "=" }
    return found?.dropFirst(wanted.count + 1).filter { $0 != "\"" }
  }

  /// The value as text, without the backslashes that escape its punctuation.
  var unescapedValue: String {
    var unescaped = ""
    var isEscaped = false
    for character in value {
      if isEscaped {
        unescaped.append(character == "n" || character == "N" ? "\n" : character)
        isEscaped = false
      } else if character == "\\" {
        isEscaped = true
      } else {
        unescaped.append(character)
      }
    }
    return unescaped
  }

  var unreadable: Fault {
    Fault("It cannot be read, or is given twice.", value: text, column: name)
  }
}

/// The lines of an iCalendar file, however long, and whether they end in CRLF, LF or CR.
struct CalendarLines: Sequence, IteratorProtocol {
  private var unread: ArraySlice<UInt8>
  private var number = 1

  init(_ bytes: [UInt8]) { unread = bytes[...] }

  mutating func next() -> ContentLine? {
    skipEndings()
    guard !unread.isEmpty else { return nil }
    let start = number
    // Bytes are joined before they are decoded, since a fold may fall inside a character.
    var bytes = Array(takeLine())
    while unread.first == UInt8(ascii: " ") || unread.first == UInt8(ascii: "\t") {
      bytes += takeLine().dropFirst()
    }
    return ContentLine(
      String(decoding: bytes, as: UTF8.self).trimmingCharacters(in: .whitespaces), number: start)
  }

  private mutating func takeLine() -> ArraySlice<UInt8> {
    let line = unread.prefix { !Self.isEnding($0) }
    unread = unread[line.endIndex...]
    skipEndings()
    return line
  }

  private mutating func skipEndings() {
    let endings = unread.prefix(while: Self.isEnding)
    unread = unread[endings.endIndex...]
    let feeds = endings.count { $0 == UInt8(ascii: "\n") }
    number += feeds > 0 ? feeds : endings.count
  }

  private static func isEnding(_ byte: UInt8) -> Bool {
    byte == UInt8(ascii: "\n") || byte == UInt8(ascii: "\r")
  }
}
