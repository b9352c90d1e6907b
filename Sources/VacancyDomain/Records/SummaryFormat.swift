/// The stored form of a `SalesSummary`. Each tells its own length, so that many can come as one
/// value. Its nights come first, so that a forecast can skip the rest.
extension SalesSummary {
  package var packed: [UInt8] {
    var packer = Packer(capacity: 64)
    packer.put(since)
    packer.put(ifSet: until)
    packer.put(flag: isCalledOff)
    packer.put(runs) { packer, run in
      packer.put(run.room)
      packer.put(run.nights.lowerBound)
      packer.put(run.nights.count)
      packer.put(run.roomCount)
    }
    let details = packedDetails
    packer.put(details.count)
    packer.put(raw: details[...])
    return packer.bytes
  }

  private var packedDetails: [UInt8] {
    var packer = Packer(capacity: 64)
    packer.put(source)
    packer.put(country)
    packer.put(currency)
    packer.put(bookedOn)
    packer.put(flag: isPriced)
    for run in runs {
      packer.put(run.plan)
      guard !isCalledOff else { continue }
      packer.put(run.guests)
      packer.put(run.arrivals)
      packer.put(run.revenue) { $0.put(signed: $1) }
      packer.put(run.taxInside) { $0.put(signed: $1) }
      packer.put(run.charges) { packer, charge in
        packer.put(charge.code)
        packer.put(charge.byNight) { $0.put(signed: $1) }
      }
    }
    packer.put(penalties) { packer, penalty in
      packer.put(penalty.room)
      packer.put(penalty.plan)
      packer.put(penalty.day)
      packer.put(signed: penalty.amount)
    }
    return packer.bytes
  }

  package init(from packed: inout Unpacker) throws {
    let (since, until, isCalledOff) = try (packed.day(), packed.dayIfSet(), packed.flag())
    var runs = try packed.list { try Run(nightsFrom: &$0) }
    _ = try packed.count()
    try self.init(
      source: packed.requiredText(), country: packed.text(), currency: packed.requiredText(),
      bookedOn: packed.day(), isPriced: packed.flag(), isCalledOff: isCalledOff, since: since,
      until: until)
    for index in runs.indices { try runs[index].readDetails(from: &packed, isSold: !isCalledOff) }
    self.runs = runs
    penalties = try packed.list { packed in
      let (room, plan) = try (packed.requiredText(), packed.text())
      return try Penalty(room: room, plan: plan, day: packed.day(), amount: packed.signed())
    }
  }

  /// Reads only the rooms that one summary sold, and the days on which it held.
  static func readSales(
    from packed: inout Unpacker, each take: (_ room: String, Books.Sale) -> Void
  ) throws {
    let (since, until, isCalledOff) = try (packed.day(), packed.dayIfSet(), packed.flag())
    for _ in 0..<(try packed.count()) {
      let run = try Run(nightsFrom: &packed)
      guard !isCalledOff else { continue }
      take(
        run.room, Books.Sale(nights: run.nights, rooms: run.roomCount, from: since, until: until))
    }
    _ = try packed.raw(count: packed.count())
  }
}

extension SalesSummary.Run {
  fileprivate init(nightsFrom packed: inout Unpacker) throws {
    let room = try packed.requiredText()
    let start = try packed.day()
    let length = Int(try packed.number() as UInt16)
    self.init(room: room, plan: nil, nights: start..<start + length, roomCount: try packed.number())
  }

  fileprivate mutating func readDetails(from packed: inout Unpacker, isSold: Bool) throws {
    plan = try packed.text()
    guard isSold else { return }
    guests = try packed.number()
    arrivals = try packed.number()
    revenue = try packed.list { try $0.signed() }
    taxInside = try packed.list { try $0.signed() }
    charges = try packed.list { packed in
      try Charge(code: packed.requiredText(), byNight: packed.list { try $0.signed() })
    }
    let length = nights.count
    let isWhole = revenue.count == length && charges.allSatisfy { $0.byNight.count == length }
    guard isWhole, taxInside.isEmpty || taxInside.count == length else { throw CorruptData() }
  }
}
