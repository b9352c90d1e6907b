import VacancyJSON
import VacancyShopping

/// A tool's arguments, as the parts of a request to its route. It is the route that judges their
/// values.
struct ToolArguments {
  private(set) var property = ""
  private(set) var query: QueryItems = []
  private(set) var body: [UInt8] = []
  /// What is wrong with them, for the tool to refuse.
  private(set) var fault: ParameterError?

  init(_ members: [JSONNode.Member], for tool: Tool) {
    // Models often send these for what they mean to leave out.
    let given = members.filter { _, value in
      !value.isNull && !value.isEmptyList && value.raw(String.self) != ""
    }
    do {
      try read(given, for: tool)
    } catch {
      fault = error
    }
  }

  private mutating func read(_ given: [JSONNode.Member], for tool: Tool) throws(ParameterError) {
    let names = try Parameters(given.map { ($0.name, "") }, known: tool.argumentNames)
    if let missing = tool.required.first(where: { !names.has($0) }) {
      throw ParameterError(missing, "is required.")
    }
    for (name, value) in given where !tool.bodyNames.contains(name) {
      guard let text = value.queryText else {
        throw ParameterError(name, "must be text, a number or a list of those.")
      }
      if name == "property" { property = text } else { query.append((name, text)) }
    }
    guard !tool.bodyNames.isEmpty else { return }
    body = JSONWriter.object { json in
      json.put(members: given.filter { tool.bodyNames.contains($0.name) })
    }
  }
}
