// What a renaming does to a booking. No price, term or date changes.
extension Booking {
  /// Gives it the new codes, and records that if it shows any of them.
  package mutating func follow(_ renaming: Renaming, on occasion: Occasion) {
    var differences = Differences(from: self, to: self, on: occasion)
    for move in renaming.moves where shows(move.kind, move.old) {
      differences.add(sentence: "The \(move.kind.noun) \(move.old) now has the code \(move.new).")
    }
    self = renamed(by: renaming)
    guard !differences.sentences.isEmpty else { return }
    record(by: occasion.clerk, at: occasion.clocks.real, differences)
  }

  /// The same booking under new codes, with all that other systems have stated of it.
  package func renamed(by renaming: Renaming) -> Booking {
    var booking = self
    booking.rooms = rooms.map { $0.renamed(by: renaming) }
    booking.formerSales = formerSales.map { $0.renamed(by: renaming) }
    booking.outside.original = outside.original?.renamed(by: renaming)
    booking.outside.statements = outside.statements.mapValues { $0.renamed(by: renaming) }
    return booking
  }

  /// Whether its rooms or its bill have a code.
  package func shows(_ kind: Renaming.Kind, _ code: Code) -> Bool {
    rooms.contains { room in
      switch kind {
      case .room: room.room == code
      case .plan: room.plan == code
      case .charge:
        room.extras.contains { $0.code == code }
          || room.bill.charges.contains { Code($0.code) == code }
      }
    }
  }
}

extension BookedRoom {
  fileprivate func renamed(by renaming: Renaming) -> BookedRoom {
    var renamed = self
    renamed.room = renaming.room(room)
    renamed.plan = plan.map(renaming.plan)
    renamed.bill = bill.renamed(by: renaming)
    renamed.billAsBooked = billAsBooked?.renamed(by: renaming)
    renamed.rates = rates.map { $0.renamed(by: renaming) }
    renamed.extras = extras.map { BookedExtra(code: renaming.charge($0.code), count: $0.count) }
    if let terms { renamed.terms?.promotions = terms.promotions.map { $0.renamed(by: renaming) } }
    return renamed
  }
}

extension NightRates {
  fileprivate func renamed(by renaming: Renaming) -> NightRates {
    var rates = self
    rates.charges = charges.map { agreed in
      AgreedCharge(agreed.charge.renamed(by: renaming), bases: agreed.bases.map(renaming.charge))
    }
    return rates
  }
}

extension Bill {
  fileprivate func renamed(by renaming: Renaming) -> Bill {
    var bill = self
    bill.charges = charges.map { line in
      guard let code = Code(line.code) else { return line }
      var renamed = ChargeLine(
        code: renaming.charge(code).text, name: line.name, kind: line.kind,
        isIncluded: line.isIncluded,
        payAtProperty: line.payAtProperty, amount: line.amount)
      renamed.translatedNames = line.translatedNames
      renamed.byNight = line.byNight
      return renamed
    }
    return bill
  }
}

extension Statement {
  fileprivate func renamed(by renaming: Renaming) -> Statement {
    var statement = self
    statement.rooms = rooms.map { $0.renamed(by: renaming) }
    return statement
  }
}

extension Statement.Room {
  fileprivate func renamed(by renaming: Renaming) -> Statement.Room {
    var room = self
    for (kind, field) in [(Renaming.Kind.room, Statement.RoomField.room), (.plan, .plan)] {
      let move = renaming[kind].first { Digest(text: $0.key) == fields[field] }
      if let move { room.fields[field] = Digest(text: move.value.key) }
    }
    return room
  }
}

extension BookingFacts {
  /// With the stamps of an export in today's codes, so that a new code in its rows is no edit.
  package func withStamps(through history: RenamingHistory) -> BookingFacts {
    guard !history.entries.isEmpty else { return self }
    var facts = self
    for (index, row) in rooms.enumerated() {
      guard let stamp = row.stamp else { continue }
      let since = history.renamings(afterRevision: stamp.revision)
      facts.rooms[index].stamp?.room = since.reduce(stamp.room) { $0.renamed(by: $1) }
      // A cell that nobody has edited may hold a code that has since gone to another.
      if stamp.room.fields[.room] == Digest(text: row.room.key) {
        facts.rooms[index].room = since.reduce(row.room) { $1.room($0) }
      }
      if let plan = row.plan, stamp.room.fields[.plan] == Digest(text: plan.key) {
        facts.rooms[index].plan = since.reduce(plan) { $1.plan($0) }
      }
    }
    return facts
  }
}
