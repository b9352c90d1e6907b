import VacancyJSON
import VacancyOperations

/// One thing that an agent can call. Nothing in its definition comes from a property.
final class Tool: Sendable {
  /// An argument's name and its JSON Schema.
  typealias Arguments = [(name: String, schema: String)]

  static let all = [searchStays, describeProperty, getCalendar, getQuote, holdStay]

  /// The path of a tool's route, which is in no table, if it concerns one property.
  static let propertyPath = "/mcp/{code}"

  let name: String
  let argumentNames: [String]
  /// The arguments that make up its route's body. The others are its query.
  let bodyNames: [String]
  let required: [String]
  let route: Route
  /// Its entry in `tools/list`.
  let definition: RawJSON

  /// `output` is the JSON Schema of its answer. A tool with a body writes, and others only read.
  init(
    _ name: String, _ description: String, query: Arguments, body: Arguments = [],
    required: [String], output: String, route: Route
  ) {
    self.name = name
    self.required = required
    self.route = route
    argumentNames = (query + body).map(\.name)
    bodyNames = body.map(\.name)
    let definition = JSONWriter.object { json in
      json.put("name", name)
      json.put("description", description)
      json.put("inputSchema") { json in
        json.put("type", "object")
        json.put("properties") { json in
          for (name, schema) in query + body {
            json.key(named: name)
            Self.compacted(schema).write(to: &json)
          }
        }
        if !required.isEmpty { json.put("required", required) }
        json.put("additionalProperties", false)
      }
      json.put("outputSchema", Self.compacted(output))
      json.put("annotations") { json in
        json.put("readOnlyHint", body.isEmpty)
        if !body.isEmpty { json.put("destructiveHint", false) }
      }
    }
    self.definition = RawJSON(definition)
  }

  private static func compacted(_ schema: String) -> RawJSON {
    guard let json = try? JSONNode.read(schema.utf8, as: .strict, \.copied) else {
      preconditionFailure("A tool's schema is not JSON: \(schema)")
    }
    return json
  }
}

extension Route {
  /// The route of a tool that takes the same short way as its operation's own route.
  static func tool<Query, Grids>(
    _ name: String, for operation: Operations.Operation<Query, Grids>, handler: @escaping Handler
  ) -> Route {
    precondition(operation.access.isOpen, "An event loop cannot check who calls \(name).")
    return Route(
      open: name, .post, Tool.propertyPath, lane: .eventLoop, log: .failuresOnly, handler: handler)
  }
}
