import VacancyDomain

/// The bodies of the room plan's routes.
package enum RoomPlanRequest {
  package static func unit(_ body: [UInt8]) throws -> UnitChoice {
    try JSONNode.read(body, as: .strict) { choice($0) }
  }

  static func choice(_ node: JSONNode) -> UnitChoice? {
    guard let request = node.object(["unit", "room_id", "from"]) else { return nil }
    // Null frees the room, so a body that only forgets the key must not.
    if !request.names.contains("unit") { node.fault("is required: a name, or null.", in: "unit") }
    var choice = UnitChoice(unit: request["unit"].flatMap(name))
    choice.roomID = request["room_id"]?.integer(1...Int(Int32.max))
    choice.from = request["from"]?.day()
    return choice
  }

  package static func outage(_ body: [UInt8]) throws -> OutageOrder {
    try JSONNode.read(body, as: .strict) { node in
      guard let request = node.object(["unit", "from", "to", "reason", "force"]) else { return nil }
      let unit = request.required("unit").flatMap(name)
      let from = request.required("from")?.day()
      let to = request.required("to")?.day()
      let reason = request["reason"]?.text(limit: Outage.maxReasonLength)
      let force = request["force"]?.items(0...10)?.compactMap {
        $0.choice(OutageOrder.Overrule.self)
      }
      guard let unit, let from, let to else { return nil }
      var order = OutageOrder(unit: unit, from: from, to: to)
      order.reason = reason?.nonEmpty
      order.force = Set(force ?? [])
      return order
    }
  }

  /// Whether the unit is clean, as it is unless the body says otherwise.
  package static func cleaning(_ body: [UInt8]) throws -> Bool {
    guard !body.isEmpty else { return true }
    return try JSONNode.read(body, as: .strict) { node in
      node.object(["clean"]).map { $0["clean"]?.bool() ?? true }
    }
  }

  private static func name(_ node: JSONNode) -> String? {
    node.parsed(Unit.name, expected: "\(Unit.nameForm), in quotes")
  }
}
