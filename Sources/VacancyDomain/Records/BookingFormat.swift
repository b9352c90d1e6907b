/// The stored form of a booking. Its id, reference, status, expiry, revision, guest and staff note
/// are columns of their own, and not part of it.
///
/// It is packed, and shares nothing with the API's answer, so that either can change alone. A new
/// value goes at the end of its part, under a new `version` that the reader asks for.
package enum BookingFormat {
  /// Versions 1 and 2 were JSON, which a migration converts.
  static let version = 3

  package static func pack(_ booking: Booking) -> [UInt8] {
    var packer = Packer(capacity: 256)
    packer.put(version)
    packer.put(booking.currency.code)
    packer.put(booking.bookedOn)
    packer.put(booking.rooms) { $0.put($1) }
    packer.put(booking.lastRoomID)
    packer.put(booking.source)
    packer.put(booking.promoCode)
    packer.put(booking.language?.tag)
    packer.put(ifSet: booking.cancelledOn)
    packer.put(ifSet: booking.leftOn)
    packer.put(flag: booking.isWaived)
    packer.put(flag: booking.isErased)
    packer.put(ifSet: booking.penalty)
    packer.put(ifSet: booking.minimumPenalty)
    packer.put(ifSet: booking.minimumBeforeWaiver)
    packer.put(signed: booking.penaltyAsked)
    packer.put(booking.history) { $0.put($1) }
    packer.put(booking.outside)
    packer.put(booking.account)
    packer.put(booking.formerSales) { $0.put(raw: $1.packed[...]) }
    packer.put(ifSet: booking.acceptedTerms) { $0.put($1) }
    packer.put(booking.fixedUnits) { $0.put($1) }
    return packer.bytes
  }

  package static func unpack(
    _ bytes: [UInt8], id: String, reference: String, status: Booking.Status
  ) throws -> Booking {
    var packed = Unpacker(bytes)
    let found: Int = try packed.number()
    guard found == version else { throw BookingTooNew(version: found) }
    let currency = try packed.currency()
    let bookedOn = try packed.day()
    let rooms = try packed.list { try $0.room() }
    guard !rooms.isEmpty else { throw CorruptData() }

    var booking = Booking(
      id: id, reference: reference, currency: currency, rooms: rooms, status: status,
      bookedOn: bookedOn)
    booking.lastRoomID = try packed.number()
    booking.source = try packed.requiredText()
    booking.promoCode = try packed.text()
    booking.language = try packed.text().flatMap(Language.init)
    booking.cancelledOn = try packed.dayIfSet()
    booking.leftOn = try packed.dayIfSet()
    booking.isWaived = try packed.flag()
    booking.isErased = try packed.flag()
    booking.penalty = try packed.signedIfSet()
    booking.minimumPenalty = try packed.signedIfSet()
    booking.minimumBeforeWaiver = try packed.signedIfSet()
    booking.penaltyAsked = try packed.signed()
    booking.history = try packed.list { try $0.historyEntry() }
    booking.outside = try packed.outsideRecord()
    booking.account = try packed.account()
    booking.formerSales = try packed.list { try SalesSummary(from: &$0) }
    booking.acceptedTerms = try packed.ifSet { try $0.acceptedTerms() }
    booking.fixedUnits = try packed.list { try $0.fixedUnit() }
    return booking
  }
}

/// A stored booking that only another release can read.
package struct BookingTooNew: Error, CustomStringConvertible {
  let version: Int

  package var description: String {
    "This booking was saved by another release of Vacancy (its version is \(version), "
      + "and this release reads \(BookingFormat.version)). Upgrade this server."
  }
}

extension Packer {
  fileprivate mutating func put(_ terms: AcceptedTerms) {
    put(terms.termsURL)
    put(terms.privacyURL)
    put(signed: terms.at.microseconds)
  }

  fileprivate mutating func put(_ entry: HistoryEntry) {
    put(choice: entry.status)
    put(signed: entry.at.microseconds)
    put(entry.by)
    put(ifSet: entry.origin) { $0.put(choice: $1) }
    put(ifSet: entry.total) { packer, total in
      packer.put(signed: total.units)
      packer.put(total.decimals)
    }
    put(entry.forced) { $0.put($1) }
    put(entry.changed) { $0.put(choice: $1) }
    put(entry.details)
  }

  fileprivate mutating func put(_ record: OutsideRecord) {
    put(record.numbers) { packer, number in
      packer.put(number.system)
      packer.put(number.number)
    }
    put(ifSet: record.original) { $0.put($1) }
    put(record.statements.sorted { $0.key < $1.key }) { packer, entry in
      packer.put(entry.key)
      packer.put(entry.value)
    }
    put(record.conflicts) { $0.put($1) }
    put(fields: record.deskMarks.details)
    put(record.deskMarks.stays.sorted { $0.key < $1.key }) { packer, stay in
      packer.put(stay.key)
      packer.put(fields: stay.value)
    }
  }

  /// One bit for each.
  private mutating func put(fields: Set<some RawRepresentable<Int>>) {
    put(fields.reduce(0) { $0 | 1 << $1.rawValue })
  }

  private mutating func put(_ statement: Statement) {
    put(statement.details)
    put(statement.rooms) { $0.put($1) }
  }
}

extension Unpacker {
  fileprivate mutating func acceptedTerms() throws -> AcceptedTerms {
    try AcceptedTerms(termsURL: text(), privacyURL: text(), at: Instant(microseconds: signed()))
  }

  fileprivate mutating func historyEntry() throws -> HistoryEntry {
    var entry = try HistoryEntry(status: choice(), at: Instant(microseconds: signed()))
    entry.by = try text()
    entry.origin = try ifSet { try $0.choice() }
    entry.total = try ifSet {
      try ExactDecimal(units: $0.signed(), decimals: Int($0.number() as UInt8))
    }
    entry.forced = try list { try $0.requiredText() }
    entry.changed = try list { try $0.choice() }
    entry.details = try requiredText()
    return entry
  }

  fileprivate mutating func outsideRecord() throws -> OutsideRecord {
    var record = OutsideRecord()
    record.numbers = try list { packed in
      let system = try packed.requiredText()
      return OutsideNumber(try packed.requiredText(), from: system)
    }
    record.original = try ifSet { try $0.statement() }
    for _ in 0..<(try count()) {
      let writer = try requiredText()
      record[writer] = try statement()
    }
    record.conflicts = try list { try $0.requiredText() }
    record.deskMarks.details = try fields()
    for _ in 0..<(try count()) {
      let stayID: Int = try number()
      record.deskMarks.stays[stayID] = try fields()
    }
    return record
  }

  private mutating func fields<Field: RawRepresentable<Int> & CaseIterable>() throws -> Set<Field> {
    let bits: Int = try number()
    return bits == 0 ? [] : Set(Field.allCases.filter { bits & 1 << $0.rawValue != 0 })
  }

  private mutating func statement() throws -> Statement {
    var statement = Statement()
    statement.details = try digests()
    statement.rooms = try list { try $0.statedRoom() }
    return statement
  }
}
