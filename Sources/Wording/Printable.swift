extension StringProtocol {
  /// With each character that could steer a terminal, or break a line, shown as an escape.
  package var printable: String {
    var text = ""
    for scalar in unicodeScalars {
      let reorders =
        (0x2028...0x202E).contains(scalar.value) || (0x2066...0x2069).contains(scalar.value)
      if scalar.value < 0x20 || (0x7F...0x9F).contains(scalar.value) || reorders {
        text += scalar.escaped(asASCII: true)
      } else {
        text.unicodeScalars.append(scalar)
      }
    }
    return text
  }

  /// The start of a user's text, fit to quote in a message.
  package var excerpt: String {
    let start = String(String.UnicodeScalarView(unicodeScalars.prefix(60)))
    return start.printable + (start.utf8.count < utf8.count ? "…" : "")
  }
}

/// A count with its noun, such as "1 night" or "3 nights".
package func counted(_ count: Int, _ noun: String, plural: String? = nil) -> String {
  "\(count) \(count == 1 ? noun : plural ?? noun + "s")"
}
