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
