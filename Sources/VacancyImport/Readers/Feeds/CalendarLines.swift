import CICal

/// The unfolded lines of an iCalendar file.
final class CalendarLines {
  /// Owned here.
  private let parser = icalparser_new()
  private var unread: ArraySlice<UInt8>
  private var linesGiven = 0

  init(_ bytes: [UInt8]) {
    unread = bytes[...]
    // The generator is given this object, which outlives the parser.
    icalparser_set_gen_data(parser, Unmanaged.passUnretained(self).toOpaque())
  }

  deinit { icalparser_free(parser) }

  /// Where the last line ended. libical has read one more, to see whether that continues it.
  var number: Int { max(1, linesGiven - 1) }

  func next() -> String? {
    let line = icalparser_get_line(parser) { buffer, size, lines in
      guard let buffer, let lines else { return nil }
      let piece = Unmanaged<CalendarLines>.fromOpaque(lines).takeUnretainedValue().piece(ofAtMost: size - 1)
      // With its terminator, the piece fits the `size` bytes of the buffer.
      for (index, byte) in (piece + [0]).enumerated() { buffer[index] = CChar(bitPattern: byte) }
      return piece.isEmpty ? nil : buffer
    }
    // The line is ours to free.
    guard let line else { return nil }
    defer { icalmemory_free_buffer(line) }
    return String(cString: line)
  }

  /// Up to the end of a line, as `fgets` gives it, but with any line ending as LF, and no empty lines.
  private func piece(ofAtMost size: Int) -> [UInt8] {
    let isEnding = { (byte: UInt8) in byte == 10 || byte == 13 }
    let text = unread.prefix(size - 1).prefix { !isEnding($0) }
    let ending = unread.dropFirst(text.count).prefix(while: isEnding)
    unread = unread.dropFirst(text.count + ending.count)
    if !ending.isEmpty { linesGiven += max(1, ending.count { $0 == 10 }) }
    return text.map { $0 == 0 ? UInt8(ascii: "?") : $0 } + (ending.isEmpty ? [] : [10])
  }
}
