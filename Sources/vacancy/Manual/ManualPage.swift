import VacancyDomain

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
    Results go to standard output, and progress, warnings and errors to standard error.
    Under
    .BR \-\-json ,
    an error is also an object on standard output, with a code and a detail.
    A DAY is \#(escaped(Day.typedForms)), and days and times are the property's.
    Every command takes
    .BR \-\-help .
    .SH COMMANDS
    \#(commands.flatMap(section).joined(separator: "\n"))
    .SH ENVIRONMENT
    .B DATABASE_URL
    is any libpq connection string.
    Without it, a private PostgreSQL is created and started on first use.
    .I operations.md
    lists the other variables.
    .SH EXIT STATUS
    0 when done, 1 when the input is refused, 2 for wrong usage,
    and 3 when the database is unreachable or its schema is too old or too new.
    .SH SEE ALSO
    The pages in
    .I share/doc/vacancy
    under the prefix that it is installed in, such as
    .IR /usr/share/doc/vacancy/operations.md .
    """#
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
