import Foundation
import VacancyDomain
import VacancyJSON
import VacancyStore

extension ConnectionKind {
  static let channex = ConnectionKind(
    name: "channex", address: .web, secret: .apiKey(issuer: "Channex"), needsPublicURL: false,
    work: .turns(
      ChannexSettings.self, TurnRules(atOnce: 200, followsEvents: true, startsWithSync: true)))
}

/// Which of Channex's room types and rate plans stand for which of ours. Every id is a UUID in
/// lower case.
struct ChannexSettings: TakesTurns {
  struct Room: Sendable {
    let code: Code
    let id: String
  }

  struct RatePlan: Sendable {
    let room: Code
    let plan: Code
    let id: String

    var title: String { "\(room)/\(plan)" }

    func trouble(_ kind: Trouble.Kind, _ sentence: String, day: Day? = nil) -> Trouble {
      Trouble(kind, sentence, room: room, plan: plan, day: day)
    }
  }

  static let keys = ["property_id", "rooms", "products", "per_person", "every_seconds"]

  let propertyID: String
  private(set) var rooms: [Room] = []
  private(set) var ratePlans: [RatePlan] = []
  /// Whether a rate plan sells per person, where Channex has not told.
  let isPerPerson: Bool
  let pollSeconds: Int

  init?(_ object: JSONObject, within bounds: SettingsBounds) {
    let earlier = bounds.earlier as? Self
    propertyID =
      object.kept("property_id", from: earlier?.propertyID) ?? object.required("property_id")?
      .uuid() ?? ""
    isPerPerson =
      object["per_person"]?.bool() ?? object.kept("per_person", from: earlier?.isPerPerson) ?? false
    pollSeconds = bounds.interval(
      in: object, earlier: earlier?.pollSeconds, default: 30, allowed: 5...900)
    rooms =
      object.kept("rooms", from: earlier?.rooms) ?? Self.rooms(in: object, of: bounds.property)
    guard let kept = object.kept("products", from: earlier?.ratePlans) else {
      ratePlans = ratePlans(in: object, of: bounds.property)
      return
    }
    ratePlans = kept
    for ratePlan in kept where room(of: ratePlan) == nil {
      object.node.fault("needs \(ratePlan.room), for \(ratePlan.title) in products.", in: "rooms")
    }
  }

  private static func rooms(in object: JSONObject, of property: Property?) -> [Room] {
    let knownRooms = property?.rooms.map(\.code)
    var rooms: [Room] = []
    for (name, id, node) in mapping(object.required("rooms")) {
      guard let code = Code(name), knownRooms?.contains(code) ?? true else {
        node.fault("\(Refusal.unknownRoom(name, known: knownRooms ?? []))")
        continue
      }
      rooms.append(Room(code: code, id: id))
    }
    return rooms.sorted { $0.code.key < $1.code.key }
  }

  private func ratePlans(in object: JSONObject, of property: Property?) -> [RatePlan] {
    var ratePlans: [RatePlan] = []
    for (name, id, node) in Self.mapping(object.required("products")) {
      let codes = name.split(separator: "/", omittingEmptySubsequences: false).map { Code($0) }
      guard codes.count == 2, let room = codes[0], let plan = codes[1] else {
        node.fault("must be named ROOM/PLAN, such as DBL/BAR.")
        continue
      }
      let ratePlan = RatePlan(room: room, plan: plan, id: id)
      if let property, let fault = fault(of: ratePlan, at: property) { node.fault(fault) }
      ratePlans.append(ratePlan)
    }
    return ratePlans.sorted { $0.title < $1.title }
  }

  func write(to json: inout JSONWriter) {
    json.put("property_id", propertyID)
    json.put("rooms") { json in
      for room in rooms {
        json.key(named: room.code.text)
        room.id.write(to: &json)
      }
    }
    json.put("products") { json in
      for ratePlan in ratePlans {
        json.key(named: ratePlan.title)
        ratePlan.id.write(to: &json)
      }
    }
    json.put("per_person", isPerPerson)
    json.put("every_seconds", pollSeconds)
  }

  /// Two would take each other's bookings from the feed, and pass Channex's limits between them.
  func clash(named name: String, with other: StoredConnection) throws -> ConnectionRefusal? {
    let theirID = try (other.readSettings() as? Self)?.propertyID
    return theirID == propertyID ? .channexPropertyTaken(by: other.name) : nil
  }

  static func describe(_ listed: ListedConnection, to json: inout JSONWriter) throws {
    try json.put("tasks", each: listed.channexTasks()) { json, task in task.write(to: &json) }
  }

  var eventPatterns: [String] { ["%"] }

  /// The name of its row between its removal and its end. No code has a colon, so its own name is
  /// free at once.
  var nameOnceRemoved: String { "removed:\(propertyID)" }

  func room(withID id: String?) -> Room? { rooms.first { $0.id == id?.lowercased() } }

  func room(of ratePlan: RatePlan) -> Room? { rooms.first { $0.code == ratePlan.room } }

  func ratePlan(withID id: String?) -> RatePlan? { ratePlans.first { $0.id == id?.lowercased() } }

  private func fault(of ratePlan: RatePlan, at property: Property) -> Message? {
    do {
      let product = try property.product(room: ratePlan.room, plan: ratePlan.plan, for: .admin)
      if product.isPrivate { return "is a private plan, which no channel may be given." }
      return room(of: ratePlan) != nil ? nil : "needs its room type, \(ratePlan.room), in rooms."
    } catch {
      return error.message
    }
  }

  /// The members of an object of ids by name. A name or an id that is given twice is a fault.
  private static func mapping(_ node: JSONNode?) -> [(name: String, id: String, node: JSONNode)] {
    guard let object = node?.object(nil) else { return [] }
    var names: Set<String> = []
    var ids: Set<String> = []
    return object.names.compactMap { name in
      guard let member = object.required(name), let id = member.uuid() else { return nil }
      if !names.insert(name.lowercased()).inserted { member.fault("is given twice. Keep one.") }
      if !ids.insert(id).inserted {
        member.fault("has the same id as another. Each needs its own.")
      }
      return (name, id, member)
    }
  }
}

extension JSONNode {
  /// The fault does not quote the text, which could be an API key in the wrong place.
  func uuid() -> String? {
    let text = raw(String.self) ?? ""
    guard let id = UUID(uuidString: text.trimmingCharacters(in: .whitespaces)) else {
      fault("must be an id from Channex, such as 716305c4-0000-4000-8000-000000000001.")
      return nil
    }
    return id.uuidString.lowercased()
  }
}
