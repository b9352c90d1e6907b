/// HTML in which each interpolated text stays text, between tags and in quoted attributes.
package struct Markup: ExpressibleByStringInterpolation {
  package struct StringInterpolation: StringInterpolationProtocol {
    fileprivate var text = ""

    package init(literalCapacity: Int, interpolationCount: Int) {}

    package mutating func appendLiteral(_ literal: String) { text += literal }

    package mutating func appendInterpolation(_ value: String) {
      // By scalars, since a bracket with a combining mark after it is another character.
      for scalar in value.withoutControlCodes.unicodeScalars {
        switch scalar {
        case "&": text += "&amp;"
        case "<": text += "&lt;"
        case ">": text += "&gt;"
        case "\"": text += "&quot;"
        default: text.unicodeScalars.append(scalar)
        }
      }
    }

    /// Text whose lines are kept.
    package mutating func appendInterpolation(lines value: String) {
      let lines = value.split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
      for (index, line) in lines.enumerated() {
        if index > 0 { text += "<br>" }
        appendInterpolation(String(line))
      }
    }

    package mutating func appendInterpolation(_ part: Markup) { text += part.text }

    package mutating func appendInterpolation(_ parts: [Markup]) {
      text += parts.map(\.text).joined(separator: "\n")
    }
  }

  package let text: String

  package init(stringLiteral text: String) { self.text = text }
  package init(stringInterpolation: StringInterpolation) { text = stringInterpolation.text }
}
