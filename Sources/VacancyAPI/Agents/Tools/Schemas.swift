import VacancyDomain
import VacancyShopping

/// The parts of JSON Schema that the tools share. An agent reads them in each conversation, so they
/// say only what a name does not.
enum ToolSchema {
  static let text = #"{"type": "string"}"#
  static let integer = #"{"type": "integer"}"#
  static let day = #"{"type": "string", "format": "date"}"#
  static let month = text("YYYY-MM")

  static let property: Tool.Arguments = [("property", text("Its code, from search_stays"))]
  static let stay: Tool.Arguments = [("check_in", day), ("check_out", day)]
  static let guests: Tool.Arguments = [
    ("adults", #"{"type": "integer", "default": \#(Party.usualAdults)}"#),
    ("child_ages", list(of: integer)),
  ]
  static let party = guests + [("rooms", integer("How many, each with these guests"))]
  static let product: Tool.Arguments = [("room", text), ("plan", text), ("promo_code", text)]
  static let language: Tool.Arguments = [("lang", text)]
  static let cursor: Tool.Arguments = [("cursor", text("An answer's next"))]

  /// What an answer has if there is more than it holds.
  static let rest: Tool.Arguments = [("left_out", text), ("next", text)]
  /// What to try next, where an answer alone would mislead.
  static let note: Tool.Arguments = [("note", text)]
  static let terms: Tool.Arguments = [
    ("room", text), ("plan", text), ("total", text), ("due_now", text),
    ("payments", list(of: object([("due", text), ("amount", text)]))),
    ("due_at_property", text),
    ("cancellation", list(of: object([("from", text), ("penalty", text)]))),
  ]

  static func text(_ description: String) -> String {
    #"{"type": "string", "description": "\#(description)"}"#
  }

  static func integer(_ description: String) -> String {
    #"{"type": "integer", "description": "\#(description)"}"#
  }

  static func choice(_ values: [String]) -> String {
    #"{"type": "string", "enum": \#(values)}"#
  }

  static func list(of item: String) -> String { #"{"type": "array", "items": \#(item)}"# }

  static func object(_ members: Tool.Arguments, required: [String] = []) -> String {
    let properties = members.map { #""\#($0.name)": \#($0.schema)"# }.joined(separator: ", ")
    let demand = required.isEmpty ? "" : #", "required": \#(required)"#
    return #"{"type": "object", "properties": {\#(properties)}\#(demand)}"#
  }
}

/// A query's items, with the `cursor` of a brief answer set apart.
struct PagedItems {
  let cursor: Int
  let others: QueryItems

  init(_ items: QueryItems) throws(ParameterError) {
    let own = try Parameters(items.filter { $0.name == "cursor" }, known: ["cursor"])
    let given = try own.value(
      "cursor", { Parameters.integer($0[...], 0...Int.max) },
      expected: "the 'next' of an earlier answer")
    cursor = given ?? 0
    others = items.filter { $0.name != "cursor" }
  }
}
