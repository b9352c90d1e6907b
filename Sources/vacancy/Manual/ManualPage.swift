/// vacancy(1), made from the table of commands.
enum ManualPage {
  static func text(for commands: [Command]) -> String {
    #"""
    .TH VACANCY 1 "" "Vacancy \#(Program.version)"
    .SH NAME
    vacancy \- hotel availability and prices
    .SH SYNOPSIS
    .B vacancy
    .I COMMAND
    .RI [ OPTIONS ]
    .br
    .B vacancy \-\-version
    .SH DESCRIPTION
    Vacancy keeps hotels' rates, restrictions and bookings in PostgreSQL,
    and answers month views and quotes over HTTP.
    \#(Convention.all.flatMap(section).joined(separator: "\n"))
    .SH COMMANDS
    \#(commands.flatMap(section).joined(separator: "\n"))
    .SH EXIT STATUS
    \#(exitStatuses.joined(separator: "\n"))
    .SH SEE ALSO
    The pages in
    .I share/doc/vacancy
    under the prefix that it is installed in, such as
    .IR /usr/share/doc/vacancy/docs/installing.md .
    """#
  }

  private static var exitStatuses: [String] {
    Convention.exitStatuses.flatMap { [".TP", ".B \($0.status)", styled($0.meaning)] }
  }

  private static func section(_ convention: Convention) -> [String] {
    let lines = convention.text.split(separator: "\n").map(String.init)
    return [".SS \(convention.title)"] + lines.map(styled)
  }

  /// Sets what stands in backticks in bold.
  private static func styled(_ text: String) -> String {
    let pieces = text.split(separator: "`", omittingEmptySubsequences: false).map(escaped)
    let styledPieces = pieces.enumerated().map { index, piece in
      index.isMultiple(of: 2) ? piece : #"\fB\#(piece)\fR"#
    }
    return styledPieces.joined()
  }

  private static func section(_ command: Command) -> [String] {
    var lines = [".SS \(escaped(command.usage))", escaped(command.summary)]
    lines += command.details.split(separator: "\n").map(escaped)
    for option in command.options {
      lines += [".TP", ".B \(escaped(option.usage))", escaped(option.help)]
    }
    lines += [".PP", "Example:", ".RS", ".nf"]
    lines += command.example.split(separator: "\n").map(escaped)
    return lines + [".fi", ".RE"]
  }

  /// Without these, roff prints dashes and quotes that a shell would not take, and reads a leading
  /// dot as a request.
  private static let escapes: [Unicode.Scalar: String] = [
    "\\": #"\e"#, "-": #"\-"#, "'": #"\(aq"#, "\"": #"\(dq"#, "`": #"\(ga"#, "~": #"\(ti"#,
    "^": #"\(ha"#,
  ]

  private static func escaped(_ line: some StringProtocol) -> String {
    let pieces = line.unicodeScalars.map { scalar in
      escapes[scalar] ?? (scalar.isASCII ? String(scalar) : #"\[u\#(codePoint(scalar))]"#)
    }
    return (line.hasPrefix(".") ? #"\&"# : "") + pieces.joined()
  }

  private static func codePoint(_ scalar: Unicode.Scalar) -> String {
    let digits = String(scalar.value, radix: 16, uppercase: true)
    return String(repeating: "0", count: max(0, 4 - digits.count)) + digits
  }
}
