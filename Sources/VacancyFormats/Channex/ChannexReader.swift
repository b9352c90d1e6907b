import Sheets
import VacancyDomain
import VacancyJSON

/// Reads the `{"values": […]}` of Channex's rate, restriction and availability updates.
struct ChannexReader {
  private static let restrictions = Field.restrictions
  private static let keys =
    ["property_id", "room_type_id", "rate_plan_id", "date", "date_from", "date_to", "days"]
    + ["availability", "rate", "rates", "min_stay", "max_stay"] + restrictions.map(\.name)

  private let intake: Intake
  private let value: JSONObject

  static func read(_ file: ImportFile, into intake: Intake) throws {
    let bytes = try file.text(encoding: intake.options.encoding).all()
    try refuseFractionalRates(in: bytes)
    var hasBareLengths = false
    try JSONNode.read(bytes, as: .strict) { root in
      for item in root.object(["values"])?.required("values")?.items() ?? [] {
        guard item.faultCount < ImportLimits.faults else { break }
        guard let value = item.object(keys) else { continue }
        hasBareLengths = hasBareLengths || value["min_stay"] != nil || value["max_stay"] != nil
        try intake.row(line: nil, path: item.path) {
          try ChannexReader(intake: intake, value: value).read()
        }
      }
      return ()
    }
    guard hasBareLengths else { return }
    let reading: Message =
      intake.options.minStay == .through
      ? "on each night of a stay" : "on arrival, unless --min-stay through"
    intake.note("min_stay", "min_stay and max_stay are read \(reading).")
  }

  /// The decoder gives the same number for `200.00` and `200`, which stand a hundred times apart
  /// here.
  private static func refuseFractionalRates(in bytes: [UInt8]) throws {
    let isSpacing = { (byte: UInt8) in byte <= UInt8(ascii: " ") || byte == UInt8(ascii: ":") }
    for key in bytes.ranges(of: #""rate""#.utf8) {
      let afterKey = bytes[key.upperBound...].drop(while: isSpacing)
      let number = afterKey.prefix(while: "0123456789.eE+-".utf8.contains)
      guard number.contains(where: ".eE".utf8.contains) else { continue }
      throw Fault(
        #"Write a rate as a decimal in quotes, "200.00", or as whole minor units, 20000."#,
        value: String(decoding: number, as: UTF8.self),
        line: bytes[..<key.lowerBound].count { $0 == UInt8(ascii: "\n") } + 1,
        column: "rate")
    }
  }

  /// A member that cannot be read has noted a fault, which refuses the file.
  private func read() throws {
    let faults = value.node.faultCount
    let code = name("property_id")
    let namedRoom = name("room_type_id")
    let namedPlan = name("rate_plan_id")
    guard let dates = try dates(), value.node.faultCount == faults else { return }
    let property = try intake.property(code)
    let (room, plan) = try Self.product(room: namedRoom, plan: namedPlan, at: property.settings)
    if let left = value["availability"]?.integer(0...Limits.count) {
      try intake.setRoomsLeft(
        Int64(left), of: intake.rooms(room, plan: plan, of: property), on: dates)
    }
    let prices = try prices(in: property.settings.currency)
    let restrictions = try restrictions()
    guard !prices.isEmpty || !restrictions.isEmpty else { return }
    if room == nil, intake.options.room == nil {
      try Self.requireOneRoom(soldUnder: plan, at: property.settings)
    }
    let target = try intake.products(room: room, plan: plan, of: property)
    for (guests, price) in prices {
      try intake.setPrice(price, guests: guests, of: target, on: dates)
    }
    for (field, number) in restrictions { try intake.set(field, to: number, of: target, on: dates) }
  }

  /// At Channex a plan belongs to one room type, so its ID here may be `ROOM/PLAN`.
  private static func product(room: String?, plan: String?, at settings: Property) throws -> (
    String?, String?
  ) {
    // A plan's name may have a slash of its own.
    guard let plan, let slash = plan.firstIndex(of: "/"), (try? settings.plan(named: plan)) == nil
    else {
      return (room, plan)
    }
    let ownRoom = String(plan[..<slash])
    if let room, try settings.room(named: room) != settings.room(named: ownRoom) {
      throw Fault(
        "room_type_id names another room type than rate_plan_id. Correct one of them.", value: plan)
    }
    return (ownRoom, String(plan[slash...].dropFirst()))
  }

  private static func requireOneRoom(soldUnder name: String?, at settings: Property) throws {
    guard let name, name != "*" else { return }
    let plan = settings.plans[try settings.plan(named: name)]
    guard plan.rooms.count > 1 else { return }
    let choices = listed(plan.rooms.map { "\($0)/\(plan.code)" })
    throw Fault(
      "Name the room type, with room_type_id or in the rate_plan_id, which may be: \(choices).",
      value: name)
  }

  private func name(_ key: String) -> String? {
    value[key].flatMap { $0.number?.description ?? $0.text() }
  }

  private func dates() throws -> Dates? {
    let hasRange = value["date_from"] != nil || value["date_to"] != nil
    guard value["date"] == nil || !hasRange else {
      throw Fault("Give date, or date_from and date_to, but not both.")
    }
    guard let from = value["date"] ?? value["date_from"], let to = value["date"] ?? value["date_to"]
    else {
      throw Fault("Give date, or date_from and date_to.")
    }
    // Weekdays come as one text, or as a list.
    let days = value["days"].flatMap { node -> String? in
      if let text = node.raw(String.self) { return text }
      let names = node.items(0...7)?.compactMap { $0.text() }
      return names?.joined(separator: " ")
    }
    guard let first = from.day(), let last = to.day() else { return nil }
    return try Dates(from: first, to: last, weekdays: days?.nonEmpty.map(Weekdays.init) ?? .all)
  }

  private func prices(in currency: Currency) throws -> [(guests: Int?, price: Price)] {
    var rates: [(guests: Int?, rate: JSONNode)] = value["rate"].map { [(nil, $0)] } ?? []
    for item in value["rates"]?.items(0...Limits.guestsInRoom) ?? [] {
      guard let entry = item.object(["occupancy", "rate"]), let rate = entry.required("rate"),
        let guests = entry.required("occupancy")?.integer(1...Limits.guestsInRoom)
      else { continue }
      rates.append((guests, rate))
    }
    return try rates.compactMap { guests, rate in
      let inMinorUnits = rate.number.map {
        ExactDecimal(units: $0.units, decimals: $0.decimals + currency.digits)
      }
      guard let amount = inMinorUnits ?? rate.decimal() else { return nil }
      return (guests, try intake.amount(amount, in: currency))
    }
  }

  private func restrictions() throws -> [(Field, Int64)] {
    let bare: [(String, Field)] =
      intake.options.minStay == .through
      ? [("min_stay", .minStayThrough), ("max_stay", .maxStayThrough)]
      : [("min_stay", .minStayArrival), ("max_stay", .maxStayArrival)]
    return try (bare + Self.restrictions.map { ($0.name, $0) }).compactMap { key, field in
      guard let node = value[key], let number = try number(node, of: field) else { return nil }
      return (field, number)
    }
  }

  private func number(_ node: JSONNode, of field: Field) throws -> Int64? {
    switch field.kind {
    case .flag:
      if node.number != nil { return node.integer(0...1).map(Int64.init) }
      return node.bool().map { $0 ? 1 : 0 }
    case .lengths:
      let listed = {
        node.items(0...Stay.maxNights)?.compactMap { $0.integer(Stay.allowedNights)?.description }
      }
      let text =
        node.raw(String.self) ?? node.number?.description ?? listed()?.joined(separator: " ")
      // It is spelled as in a sheet.
      return try text.map { text in
        let row = SheetRow()
        try row.append(text.nonEmpty ?? "none")
        return try withExtendedLifetime(row) { try row[0].stayLengths().stored }
      }
    default: return node.integer(0...Limits.datedLength).map(Int64.init)
    }
  }
}
