/// The stored form of a `SalesSummary`. Each tells its own length, so that many can come as one
/// value.
extension SalesSummary {
  package var packed: [UInt8] {
    var packer = Packer(capacity: 64)
    packer.put(source)
    packer.put(country)
    packer.put(currency)
    packer.put(bookedOn)
    packer.put(flag: isPriced)
    packer.put(flag: isCalledOff)
    packer.put(runs) { packer, run in
      packer.put(run.room)
      packer.put(run.plan)
      packer.put(run.nights.lowerBound)
      packer.put(run.nights.count)
      packer.put(run.roomCount)
      guard !isCalledOff else { return }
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
    try self.init(
      source: packed.requiredText(), country: packed.text(), currency: packed.requiredText(),
      bookedOn: packed.day(),
      isPriced: packed.flag(), isCalledOff: packed.flag())
    let isSold = !isCalledOff
    runs = try packed.list { try Run(from: &$0, isSold: isSold) }
    penalties = try packed.list { packed in
      try Penalty(
        room: packed.requiredText(), plan: packed.text(), day: packed.day(), amount: packed.signed()
      )
    }
  }
}

extension SalesSummary.Run {
  fileprivate init(from packed: inout Unpacker, isSold: Bool) throws {
    let room = try packed.requiredText()
    let plan = try packed.text()
    let start = try packed.day()
    let length = Int(try packed.number() as UInt16)
    self.init(
      room: room, plan: plan, nights: start..<start + length, roomCount: try packed.number())
    guard isSold else { return }
    guests = try packed.number()
    arrivals = try packed.number()
    revenue = try packed.list { try $0.signed() }
    taxInside = try packed.list { try $0.signed() }
    charges = try packed.list { packed in
      try Charge(code: packed.requiredText(), byNight: packed.list { try $0.signed() })
    }
    let isWhole = revenue.count == length && charges.allSatisfy { $0.byNight.count == length }
    guard isWhole, taxInside.isEmpty || taxInside.count == length else { throw CorruptData() }
  }
}
