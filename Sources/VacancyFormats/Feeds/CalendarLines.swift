import Foundation
import Sheets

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
    let text = String(decoding: bytes, as: UTF8.self).trimmingCharacters(in: .whitespaces)
    return ContentLine(text, number: start)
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
