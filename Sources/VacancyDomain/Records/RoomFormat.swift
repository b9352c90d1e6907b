/// A booked room and its bill, as part of `BookingFormat`.
extension Packer {
  mutating func put(_ room: BookedRoom) {
    put(room.room)
    put(room.plan)
    put(room.party.adults)
    put(room.party.childAges) { $0.put($1) }
    put(room.nights.lowerBound)
    put(room.nights.count)
    put(room.bill)
    put(ifSet: room.billAsBooked) { $0.put($1) }
    put(room.id)
    put(room.stayID)
    put(room.childrenWithoutAge)
    put(room.count)
    put(signed: room.roomsLeft)
    put(flag: room.continuesStay)
    put(flag: room.isPriced)
    put(room.priceKinds) { $0.put(choice: $1) }
    put(room.extras) { packer, extra in
      packer.put(extra.code)
      packer.put(extra.count)
    }
    put(ifSet: room.terms) { $0.put($1) }
    put(room.rates.count)
    for (index, rates) in room.rates.enumerated() {
      let isAsBefore = index > 0 && rates == room.rates[index - 1]
      put(ifSet: isAsBefore ? nil : rates) { $0.put($1) }
    }
  }

  private mutating func put(_ bill: Bill) {
    put(signed: bill.roomTotal)
    put(bill.nights) { packer, night in
      packer.put(signed: night.price)
      packer.put(signed: night.discount)
    }
    put(bill.promotions) { packer, line in
      packer.put(line.code)
      packer.put(line.name)
      packer.put(line.translatedNames)
      for part in line.byNight { packer.put(signed: part) }
    }
    put(bill.charges) { packer, line in
      packer.put(line.code)
      packer.put(line.name)
      packer.put(choice: line.kind)
      packer.put(flag: line.isIncluded)
      packer.put(flag: line.payAtProperty)
      packer.put(line.translatedNames)
      for part in line.byNight { packer.put(signed: part) }
    }
    put(bill.cancellation) { packer, step in
      packer.put(ifSet: step.from?.microseconds)
      packer.put(signed: step.amount)
    }
    put(ifSet: bill.payments) { packer, instalments in
      packer.put(instalments) { packer, instalment in
        packer.put(ifSet: instalment.due)
        packer.put(signed: instalment.amount)
      }
    }
  }
}

extension Unpacker {
  mutating func room() throws -> BookedRoom {
    let code = try code()
    let plan = try codeIfSet()
    let party = try Party(adults: number(), childAges: list { try $0.number() })
    let checkIn = try day()
    let nights = checkIn..<checkIn + Int(try number() as UInt16)
    var room = BookedRoom(
      room: code, plan: plan, party: party, nights: nights, bill: try bill(of: nights))
    room.billAsBooked = try ifSet { try $0.bill(of: nights) }
    room.id = try number()
    room.stayID = try number()
    room.childrenWithoutAge = try number()
    room.count = try number()
    room.roomsLeft = try signed()
    room.continuesStay = try flag()
    room.isPriced = try flag()
    room.priceKinds = try list { try $0.choice() }
    room.extras = try list { try BookedExtra(code: $0.code(), count: $0.number()) }
    room.terms = try ifSet { try $0.terms() }
    var last = NightRates()
    room.rates = try list { packed in
      last = try packed.ifSet { try $0.nightRates() } ?? last
      return last
    }
    return room
  }

  private mutating func bill(of days: Range<Day>) throws -> Bill {
    var bill = Bill(roomTotal: try signed())
    bill.nights = try list { try Bill.Night(price: $0.signed(), discount: $0.signed()) }
    let count = bill.nights.count
    guard count == 0 || count == days.count else { throw CorruptData() }
    bill.promotions = try list { packed in
      var line = try Bill.PromotionLine(
        code: packed.requiredText(), name: packed.requiredText(), amount: 0)
      line.translatedNames = try packed.translations()
      try packed.readParts(of: &line, count: count)
      return line
    }
    bill.charges = try list { packed in
      var line = try Bill.ChargeLine(
        code: packed.requiredText(), name: packed.requiredText(), kind: packed.choice(),
        isIncluded: packed.flag(),
        payAtProperty: packed.flag(), amount: 0)
      line.translatedNames = try packed.translations()
      try packed.readParts(of: &line, count: count)
      return line
    }
    bill.cancellation = try list { packed in
      let start: Int? = try packed.signedIfSet()
      return Penalty(from: start.map(Instant.init(microseconds:)), amount: try packed.signed())
    }
    bill.payments = try ifSet { packed in
      try packed.list { try Instalment(due: $0.dayIfSet(), amount: $0.signed()) }
    }
    return bill
  }

  private mutating func readParts(of line: inout some NightlyLine, count: Int) throws {
    line.byNight = try (0..<count).map { _ in try signed() }
    line.amount = line.byNight.reduce(0, &+)
  }
}
