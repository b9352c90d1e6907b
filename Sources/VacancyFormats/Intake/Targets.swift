import Sheets
import VacancyDomain

/// The products that a row names. There is at least one.
final class ProductTarget {
  let property: NamedProperty
  let products: [Product]

  init(property: NamedProperty, products: [Product]) {
    self.property = property
    self.products = products
  }
}

/// The room types that a row names, by their indices in the settings. There is at least one.
final class RoomTarget {
  let property: NamedProperty
  let rooms: [Int]

  init(property: NamedProperty, rooms: [Int]) {
    self.property = property
    self.rooms = rooms
  }
}

/// Each name is a code or, failing that, a name. `*` is every one, and `nil` or an empty name the
/// only one there is.
extension Intake {
  /// A plan narrows the choice to the room types that it is sold in.
  func rooms(_ room: String?, plan: String? = nil, of property: NamedProperty) throws -> RoomTarget
  {
    let settings = property.settings
    let name = room?.nonEmpty ?? options.room?.text
    if let name, name != "*" {
      return RoomTarget(property: property, rooms: [try settings.room(named: name)])
    }
    var rooms = Array(settings.rooms.indices)
    if let plan = plan?.nonEmpty, plan != "*" {
      let sold = try settings.plans[settings.plan(named: plan)].rooms
      rooms = rooms.filter { sold.contains(settings.rooms[$0].code) }
    }
    guard name != nil || rooms.count == 1 else {
      let choices = rooms.map { settings.rooms[$0].code.text }
      throw Fault(
        "Name the room type, in the file or with --room. It may be: \(listed(choices)).",
        column: "room",
        remedy: Remedy(option: "room", choices: choices))
    }
    return RoomTarget(property: property, rooms: rooms)
  }

  /// A derived plan is meant only where it is named.
  func products(room: String?, plan: String?, of property: NamedProperty) throws -> ProductTarget {
    let settings = property.settings
    var named: Int?
    if let plan = plan?.nonEmpty, plan != "*" { named = try settings.plan(named: plan) }
    let rooms = try rooms(room, plan: plan, of: property).rooms
    let products = try rooms.flatMap { room in
      let sold = settings.products.filter { product in
        let isMeant = named == nil ? product.parent == nil : product.plan == named
        return isMeant && product.room == room
      }
      guard sold.count <= 1 || plan == "*" else {
        let choices = sold.map { settings.plans[$0.plan].code.text }
        throw Fault(
          """
          Name the plan, in the file or with --plan. \
          It may be: \(listed(choices)); or * for all of them.
          """,
          column: "plan", remedy: Remedy(option: "plan", choices: choices))
      }
      return sold
    }
    guard !products.isEmpty else {
      let room = settings.rooms[rooms[0]].code
      let sold = settings.plans.filter { $0.rooms.contains(room) }.map(\.code)
      let problem: Message = "No such plan is sold in \(room)."
      let advice: Message =
        sold.isEmpty
        ? "It has no plan: add one to the property file." : "Use one of: \(listed(sold))."
      throw Fault(problem.then(advice), value: plan?.nonEmpty, column: "plan")
    }
    return ProductTarget(property: property, products: products)
  }
}

extension Property {
  func room(named name: String) throws -> Int {
    let key = name.lowercased()
    if let index = rooms.firstIndex(where: { $0.code.key == key }) { return index }
    return try index(
      named: name, among: rooms.map { ($0.code, $0.allNames) }, noun: "room type", column: "room")
  }

  func plan(named name: String) throws -> Int {
    let key = name.lowercased()
    if let index = plans.firstIndex(where: { $0.code.key == key }) { return index }
    return try index(
      named: name, among: plans.map { ($0.code, $0.allNames) }, noun: "plan", column: "plan")
  }

  /// The only one that has this name, in any language.
  private func index(
    named name: String, among known: [(code: Code, names: [String])], noun: Message, column: String
  )
    throws -> Int
  {
    let key = name.lowercased()
    let named = known.indices.filter { index in
      known[index].names.contains { $0.lowercased() == key }
    }
    if named.count == 1 { return named[0] }
    guard named.isEmpty else {
      let choices = listed(named.map { known[$0].code })
      throw Fault(
        "Several \(noun)s have this name. Use one of: \(choices).", value: name, column: column)
    }
    let codes = known.map(\.code.text)
    let problem: Message = "There is no such \(noun)."
    let hint = Message.suggestion(for: name, among: codes)
    throw Fault(
      problem.then(hint).then("Use one of: \(listed(codes))."), value: name, column: column)
  }
}
