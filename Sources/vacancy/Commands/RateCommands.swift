import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyOperations
import VacancyShopping
import VacancyStore

extension Command {
  static let rates = Command(
    name: "rates", operands: "PROPERTY",
    summary: "Draw the grid of prices, restrictions and rooms free.",
    details: """
      Each price is for the room type's standard guests, before promotions and charges. A
      restriction has a row only where some day has it.
      """,
    options: [
      Option("from", value: "DAY", "The first day: today by default."),
      Option("to", value: "DAY", "The last day: by default, the seventh."),
      Option("room", value: "CODE", "Only this room type."), .json,
    ], example: "vacancy rates harbour --from 2027-03-01 --to 2027-03-14"
  ) { arguments in
    let from = try arguments.day("from") ?? arguments.today()
    let to = try arguments.day("to") ?? from + (RateDrawing.daysInBlock - 1)
    var request = try RatesRequest(from: from, to: to)
    request.room = try arguments.code("room")
    let table = try arguments.perform(Operations.readRates, request)
    if arguments.wantsJSON {
      Terminal.show(json: JSONWriter.object(table.put(to:)))
    } else {
      Terminal.show(RateDrawing(table).text)
    }
  }

  static let set = Command(
    name: "set", operands: "PROPERTY FIELD=VALUE...",
    summary: "Change prices, restrictions or rooms on some days.",
    details: """
      FIELD is a column of a rate sheet, such as price, stop_sell or min_stay_arrival. A VALUE with
      a sign or a percent, such as +10% or -15, changes what is there, and - clears it. price_change
      changes the price for every party. It is an import like any other, and can be undone.
      """,
    options: [
      Option("from", value: "DAY", "The first day. Required."),
      Option("to", value: "DAY", "The last day: the first by default."),
      Option("days", value: "LIST", "Only these days of the week, such as fri,sat."),
      Option(
        "room", value: "CODE", "The room type, or * for all. Leave it out if there is only one."),
      Option("plan", value: "CODE", "The plan, or * for all that are not derived. Likewise."),
      dryRun, forceImport, .json,
    ],
    example:
      "vacancy set harbour price=+10% --room SEA --from 2027-07-01 --to 2027-08-31 --days fri,sat"
  ) { arguments in
    guard let from = try arguments.day("from") else { throw UsageError("--from is required.") }
    let to = try arguments.day("to") ?? from
    guard from <= to else { throw UsageError("--to must not be before --from.") }
    let weekdays = try arguments.value(
      "days", weekdays, expected: "days of the week, such as fri,sat")

    var edits = RateEdits(name: "vacancy set")
    edits.values = try arguments.operands.dropFirst().map { assignment in
      let (column, action) = try parse(assignment: assignment)
      return ValueEdit(
        room: arguments["room"], plan: arguments["plan"], nights: .days(from...to),
        weekdays: weekdays, column: column,
        action: action)
    }
    let flags = arguments.importFlags
    arguments.show(try arguments.perform(Operations.editRates, (edits, flags)))
  }

  private static func weekdays(_ list: String) -> Set<Weekday>? {
    let words = list.split { $0 == "," || $0 == " " }
    let days = words.compactMap { Weekday(named: String($0)) }
    return !days.isEmpty && days.count == words.count ? Set(days) : nil
  }

  private static func parse(assignment: String) throws(UsageError) -> (EditColumn, ValueEdit.Action)
  {
    let parts = assignment.split(separator: "=", maxSplits: 1).map(String.init)
    guard parts.count == 2 else {
      throw UsageError(
        "'\(assignment.excerpt)' is not FIELD=VALUE, such as price=120.",
        hint: "To clear a value, write price=-.")
    }
    let name = parts[0]
    let value = parts[1]
    guard let column = EditColumn(name: name) else {
      let examples = "price, stop_sell, min_stay_arrival or rooms"
      throw UsageError(
        "'\(name.excerpt)' is not a dated field, such as \(examples).",
        hint: suggestion(for: name, among: EditColumn.all.map(\.name)))
    }
    if value == "-" { return (column, .clear) }
    let isRelative =
      value.hasPrefix("+") || value.hasPrefix("-") || value.hasSuffix("%") || column == .everyPrice
    guard isRelative, column != .field(.label) else { return (column, .set(.text(value))) }
    guard let change = ValueChange(value) else {
      throw UsageError("'\(value.excerpt)' is not a change, such as +10% or -15.")
    }
    return (column, .change(change))
  }
}
