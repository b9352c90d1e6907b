import VacancyDomain

/// One option of an import, as the command line, the API's query and a mapping file all take it.
package struct ImportOption: Sendable {
  package static let all: [ImportOption] = [
    code("room", "The room type, for files that name none.") { $1.room = $0 },
    code("plan", "The plan, for sheets that name none.") { $1.plan = $0 },
    ImportOption(
      flag: "column", placeholder: "THEIRS=ours",
      help: "Read a column as one of ours, or skip it with THEIRS=-. Repeatable.",
      expected: "THEIRS=ours, where ours is a column such as price", isRepeatable: true
    ) { text, options in
      guard let alias = ColumnAlias(text) else { return false }
      options.columns.append(alias)
      return true
    },
    ImportOption(
      flag: "value", placeholder: "COLUMN:THEIRS=ours",
      help: "Read a word in a column as one of ours. Repeatable.",
      expected: "COLUMN:THEIRS=ours, such as status:Storno=cancelled", isRepeatable: true
    ) { text, options in
      guard let alias = ValueAlias(text) else { return false }
      options.values.append(alias)
      return true
    },
    choice("as", "What the cells of a season table or a wide sheet hold.") { $1.priceBasis = $0 },
    ImportOption(
      flag: "year", placeholder: "YEAR",
      help: "The year in which a period starts, if it names none.",
      expected: "a year from 2000 to 2099"
    ) { text, options in
      guard let year = Int(text), (2000...2099).contains(year) else { return false }
      options.year = year
      return true
    },
    choice("dates", "Whether the day or the month comes first.") { $1.dates = $0 },
    choice("decimal", "The decimal mark.") { $1.decimal = $0 },
    name("encoding", "The encoding of text that is not Unicode, such as windows-1252.") {
      $1.encoding = $0
    },
    choice("min-stay", "How plain minimum and maximum stays are read: arrival by default.") {
      $1.minStay = $0
    },
    name("sheet", "The sheet of a workbook.") { $1.sheet = $0 },
    code(
      "feed", placeholder: "NAME", "The name of an iCalendar feed, whose earlier load is replaced."
    ) {
      $1.feed = $0
    },
    ImportOption(
      flag: "skip-title", placeholder: "TITLE",
      help: "Leave out a calendar's events with this title. Repeatable.",
      expected: "an event's title", isRepeatable: true
    ) { text, options in
      options.skipTitles.append(text)
      return !text.isEmpty
    },
    ImportOption(
      flag: "skip-longer-than", placeholder: "NIGHTS",
      help: "Leave out a calendar's longer events, unless they are marked as reservations.",
      expected: "a number of nights from 1 to 3650"
    ) { text, options in
      guard let nights = Int(text), ImportOptions.skippableLengths.contains(nights) else {
        return false
      }
      options.skipLongerThan = nights
      return true
    },
    choice(
      "format", placeholder: "KIND", "Refuse a file of any other kind, such as csv or icalendar."
    ) {
      $1.format = $0
    },
  ]

  /// Its name on the command line, without the dashes before it.
  package let flag: String
  /// Stands for its value in the help.
  package let placeholder: String
  package let help: String
  /// Describes a good value, to someone who gave a bad one.
  package let expected: String
  package var isRepeatable = false
  /// Sets the option from its text. Gives false if the text is not as `expected` says.
  package let apply: @Sendable (String, inout ImportOptions) -> Bool

  /// Its name in a query.
  package var parameter: String { String(flag.map { $0 == "-" ? "_" : $0 }) }

  private typealias Setter<Value> = @Sendable (Value, inout ImportOptions) -> Void

  private static func name(_ flag: String, _ help: String, set: @escaping Setter<String>)
    -> ImportOption
  {
    ImportOption(flag: flag, placeholder: "NAME", help: help, expected: "some text") {
      text, options in
      set(text, &options)
      return !text.isEmpty
    }
  }

  private static func code(
    _ flag: String, placeholder: String = "CODE", _ help: String, set: @escaping Setter<Code>
  )
    -> ImportOption
  {
    ImportOption(
      flag: flag, placeholder: placeholder, help: help, expected: "a code of \(Code.form)"
    ) {
      text, options in
      guard let code = Code(text) else { return false }
      set(code, &options)
      return true
    }
  }

  private static func choice<Choice: RawRepresentable<String> & CaseIterable & Sendable>(
    _ flag: String, placeholder: String? = nil, _ help: String, set: @escaping Setter<Choice?>
  ) -> ImportOption {
    let words = Choice.allCases.map(\.rawValue)
    return ImportOption(
      flag: flag, placeholder: placeholder ?? words.joined(separator: "|"), help: help,
      expected: "one of \(words.joined(separator: ", "))"
    ) { text, options in
      guard let choice = Choice(rawValue: text) else { return false }
      set(choice, &options)
      return true
    }
  }
}
