extension JSONWriter {
  /// Lays out a writer's bytes for people to read, with a line for each member and item.
  package static func indented(_ compact: [UInt8]) -> String {
    var text: [UInt8] = []
    var depth = 0
    var inString = false
    var isEscaped = false
    func newLine() {
      text += [UInt8(ascii: "\n")] + repeatElement(UInt8(ascii: " "), count: 2 * depth)
    }
    for byte in compact {
      if inString {
        inString = isEscaped || byte != UInt8(ascii: "\"")
        isEscaped = !isEscaped && byte == UInt8(ascii: "\\")
        text.append(byte)
        continue
      }
      let opens = { (byte: UInt8?) in byte == UInt8(ascii: "{") || byte == UInt8(ascii: "[") }
      let closes = byte == UInt8(ascii: "}") || byte == UInt8(ascii: "]")
      if closes { depth -= 1 }
      // A line starts after an opening bracket and before a closing one, unless nothing lies
      // between them.
      if opens(text.last) != closes || text.last == UInt8(ascii: ",") { newLine() }
      text.append(byte)
      if opens(byte) { depth += 1 }
      if byte == UInt8(ascii: ":") { text.append(UInt8(ascii: " ")) }
      inString = byte == UInt8(ascii: "\"")
    }
    return String(decoding: text, as: UTF8.self)
  }
}
