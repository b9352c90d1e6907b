import VacancyDomain
import VacancyFormats

/// The form in which a row waits in the spool. It is never stored, so it may change freely.
extension BookingRow {
  func pack(into packer: inout Packer) {
    for number in [file, order, line] { packer.put(number) }
    packer.put(flag: isWhole)
    packer.put(facts.reference)
    packer.put(facts.rooms) { $1.pack(into: &$0) }
    packer.put(facts.writer.key)
    packer.put(facts.writer.name)
    packer.put(flag: facts.writer.isChannel)
    packer.put(facts.numbers) { packer, number in
      packer.put(number.number)
      packer.put(number.system)
    }
    packer.put(ifSet: facts.status) { $0.put(choice: $1) }
    for detail in Guest.Detail.allCases { packer.put(facts.guest[detail]) }
    for text in [facts.note, facts.source, facts.currency?.code] { packer.put(text) }
    packer.put(ifSet: facts.bookedOn)
    packer.put(ifSet: facts.cancelledOn)
    packer.put(ifSet: facts.leftOn) { $0.put(ifSet: $1) }
  }

  init(from packed: inout Unpacker) throws {
    let file: Int = try packed.number()
    let order: Int = try packed.number()
    let line: Int = try packed.number()
    let isWhole = try packed.flag()
    var facts = try BookingFacts(
      reference: packed.requiredText(), rooms: packed.list(BookingFacts.Room.init(from:)))
    facts.writer = try BookingFacts.Writer(
      key: packed.requiredText(), name: packed.requiredText(), isChannel: packed.flag())
    facts.numbers = try packed.list {
      try OutsideNumber($0.requiredText(), from: $0.requiredText())
    }
    facts.status = try packed.ifSet { try $0.choice() }
    for detail in Guest.Detail.allCases { facts.guest[detail] = try packed.text() }
    facts.note = try packed.text()
    facts.source = try packed.text()
    facts.currency = try packed.text().flatMap { Currency($0) }
    facts.bookedOn = try packed.dayIfSet()
    facts.cancelledOn = try packed.dayIfSet()
    facts.leftOn = try packed.ifSet { try $0.dayIfSet() }
    self.init(facts: facts, isWhole: isWhole, file: file, order: order, line: line)
  }
}

extension BookingFacts.Room {
  fileprivate func pack(into packer: inout Packer) {
    packer.put(room)
    packer.put(nights.lowerBound)
    packer.put(nights.count)
    packer.put(plan)
    packer.put(count)
    packer.put(ifSet: adults)
    packer.put(ifSet: childrenWithoutAge)
    packer.put(ifSet: total)
    packer.put(ifSet: childAges) { packer, ages in packer.put(ages) { $0.put($1) } }
    packer.put(ifSet: unit) { $0.put($1) }
    packer.put(ifSet: stamp) { $1.pack(into: &$0) }
  }

  fileprivate init(from packed: inout Unpacker) throws {
    let room = try packed.code()
    let checkIn = try packed.day()
    let length: Int = try packed.number()
    self.init(room: room, nights: checkIn..<checkIn + length)
    plan = try packed.codeIfSet()
    count = try packed.number()
    adults = try packed.signedIfSet()
    childrenWithoutAge = try packed.signedIfSet()
    total = try packed.signedIfSet()
    childAges = try packed.ifSet { packed in try packed.list { try $0.number() } }
    unit = try packed.ifSet { try $0.text() ?? "" }
    stamp = try packed.ifSet(ExportStamp.init(from:))
  }
}
