import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyOperations

/// The body of `POST …/edits`. The importer checks the values, as it does those of a sheet.
enum EditsRequest {
  private static let maxEdits = 100_000
  /// An edit has up to 11 members and 7 days of the week, and the request 3 members.
  private static let maxValues = maxEdits * (1 + 11 + 7) + 3
  private static let maxTextLength = 1000

  /// Throws `JSONRefusal` for a body that is malformed.
  static func read(_ body: [UInt8]) throws -> RateEdits {
    try JSONOutline(of: body).require(maxItems: maxEdits, in: "edits", maxValues: maxValues)
    return try JSONNode.read(body, as: .strict) { node in
      guard let request = node.object(["name", "edits", "seen_revision"]) else { return nil }
      var edits = RateEdits(name: request["name"]?.text(limit: 200) ?? "Edits")
      edits.values = request.required("edits")?.items(1...maxEdits)?.compactMap(edit) ?? []
      edits.seenRevision = request["seen_revision"]?.integer(1...Int.max)
      return edits
    }
  }

  private static func edit(_ node: JSONNode) -> ValueEdit? {
    let keys = [
      "room", "plan", "field", "from", "to", "season", "days", "value", "change", "seen",
      "price_per_person",
    ]
    guard let entry = node.object(keys) else { return nil }
    let column = entry.required("field")?.parsed(
      EditColumn.init(name:), expected: "a dated field, such as price")
    let nights = nights(of: entry)
    let weekdays = entry["days"]?.items(1...7)?.compactMap { day in
      day.parsed(Weekday.init(named:), expected: "a day of the week, such as fri")
    }
    guard let action = action(of: entry), let column, let nights else { return nil }
    var edit = ValueEdit(
      room: entry["room"]?.text(), plan: entry["plan"]?.text(), nights: nights,
      weekdays: weekdays.map(Set.init),
      column: column, action: action, seen: value("seen", of: entry))
    edit.perPerson = value("price_per_person", of: entry)
    if edit.perPerson != nil, column != .singleSupplement {
      entry.node.fault("goes only with the field single_supplement.", in: "price_per_person")
    }
    return edit
  }

  private static func nights(of entry: JSONObject) -> ValueEdit.Nights? {
    guard let season = entry["season"] else { return days(of: entry).map(ValueEdit.Nights.days) }
    guard entry["from"] == nil, entry["to"] == nil else {
      entry.node.fault("stands in place of from and to. Give it or them.", in: "season")
      return nil
    }
    return season.text(limit: maxTextLength).map(ValueEdit.Nights.season)
  }

  private static func days(of entry: JSONObject) -> ClosedRange<Day>? {
    let from = entry.required("from")?.day()
    let givenTo = entry["to"]?.day()
    guard let from else { return nil }
    let to = givenTo ?? from
    guard from <= to else {
      entry.node.fault("must not be before from.", in: "to")
      return nil
    }
    return from...to
  }

  private static func action(of entry: JSONObject) -> ValueEdit.Action? {
    // A null `value` clears, so here it differs from one that is left out.
    let hasValue = entry.names.contains("value")
    let hasChange = entry["change"] != nil
    guard hasValue != hasChange else {
      entry.node.fault("needs exactly one of: value, change.")
      return nil
    }
    guard let change = entry["change"] else {
      return value("value", of: entry).map(ValueEdit.Action.set)
    }
    return change.parsed(
      ValueChange.init, expected: "a change in quotes, such as \"+10%\" or \"-15\""
    )
    .map(ValueEdit.Action.change)
  }

  /// A member as a sheet's cell would hold it, or `nil` if it is left out.
  private static func value(_ name: String, of entry: JSONObject) -> CellValue? {
    guard entry.names.contains(name) else { return nil }
    guard let node = entry[name] else { return .unset }
    if let flag = node.raw(Bool.self) { return .text(flag ? "yes" : "no") }
    if let number = node.number { return .text(number.trimmed.description) }
    return node.text(limit: maxTextLength).map(CellValue.text)
  }
}
