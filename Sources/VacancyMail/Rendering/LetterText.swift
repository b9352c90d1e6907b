import VacancyDomain

extension Letter {
  /// As plain text.
  package var text: String {
    let links = letterhead.links.map { "\($0.label): \($0.url)" }
    let signature = (["-- ", letterhead.name] + letterhead.lines + links).joined(separator: "\n")
    let paragraphs = [title] + blocks.map(\.text) + [signature]
    return paragraphs.joined(separator: "\n\n").withoutControlCodes + "\n"
  }
}

extension Letter.Block {
  fileprivate var text: String {
    switch self {
    case .heading(let text): "\(text)\n\(String(repeating: "-", count: text.count))"
    case .paragraph(let text), .smallPrint(let text): text
    case .facts(let rows), .amounts(let rows): rows.map(\.text).joined(separator: "\n")
    case .button(let link): "\(link.label):\n\(link.url)"
    }
  }
}

extension Letter.Row {
  /// A value's further lines are set in, so that a guest's note cannot pass for rows of ours.
  fileprivate var text: String {
    let lines = value.split(whereSeparator: \.isNewline).joined(separator: "\n    ")
    let indent = weight == .faint ? "  " : ""
    return indent + (lines.isEmpty ? label : "\(label): \(lines)")
  }
}

extension String {
  /// With its lines, and with nothing else that could steer a screen.
  var withoutControlCodes: String {
    split(omittingEmptySubsequences: false, whereSeparator: \.isNewline)
      .map { $0.replacing("\t", with: " ").printable }
      .joined(separator: "\n")
  }
}
