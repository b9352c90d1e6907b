import VacancyDomain

/// One row of a booking sheet.
struct BookingRow {
  var reference: String
  /// Places among the import's files and all its rows of bookings, and in its own file.
  var file = 0
  var order = 0
  var line = 0
  /// Places in the settings.
  var room: Int
  var plan: Int?
  var nights: Range<Day>
  var party: Party
  var count: Int
  var total: Price
  var status: Booking.Status
  var guest: Guest
}

extension BookingRow {
  fileprivate func pack(into packer: inout Packer) {
    let status = Booking.Status.allCases.firstIndex(of: status) ?? 0
    let numbers = [file, order, line, room, (plan ?? -1) + 1, nights.lowerBound.number, nights.count, count, status]
    packer.put(reference)
    for number in numbers + [Int(total + Limits.amount), party.adults, party.childAges.count] + party.childAges {
      packer.put(number)
    }
    packer.put(guest.name)
    packer.put(guest.email)
  }

  fileprivate init(from packed: inout Unpacker) throws {
    reference = try packed.text() ?? ""
    (file, order, line, room) = try (packed.number(), packed.number(), packed.number(), packed.number())
    let (plan, first, length): (Int, Int, Int) = try (packed.number(), packed.number(), packed.number())
    self.plan = plan == 0 ? nil : plan - 1
    nights = Day(number: first)..<Day(number: first + length)
    count = try packed.number()
    status = Booking.Status.allCases[try packed.number() as Int]
    total = try packed.number() - Limits.amount
    party = try Party(adults: packed.number(), childAges: packed.list { try $0.number() })
    guest = try Guest(name: packed.text(), email: packed.text())
  }
}

/// One property's rows of bookings. They are dealt into piles by reference, so that the rows of one booking come
/// together again without all being in memory at once.
final class BookingLog {
  private static let pileCount = 256
  private static let bytesAtOnce = 1 << 20

  private var piles: [Int: Spool.Log<UInt8>] = [:]

  func add(_ row: BookingRow, spool: Spool) {
    var packer = Packer()
    row.pack(into: &packer)
    let pile = row.reference.hashValue & (Self.pileCount - 1)
    if piles[pile]?.recent.isEmpty ?? true { spool.watch { try self.piles[pile]?.spill(to: $0) } }
    piles[pile, default: Spool.Log()].recent += packer.bytes
    spool.note(bytes: packer.bytes.count)
  }

  /// Gives some bookings at a time, each as the rows of the last file that has its reference. Rows past the limit for
  /// one booking are dropped, all but the first.
  func forEachBatch(_ body: ([[BookingRow]]) throws -> Void) throws {
    var bookings: [String: [BookingRow]] = [:]
    var bytes = 0
    for (index, pile) in piles.values.enumerated() {
      try pile.forEachChunk { chunk in
        var packed = Unpacker(chunk)
        while !packed.isAtEnd {
          let row = try BookingRow(from: &packed)
          if let earlier = bookings[row.reference]?.first, earlier.file != row.file { bookings[row.reference] = nil }
          guard bookings[row.reference]?.count ?? 0 <= ImportLimits.rowsInBooking else { continue }
          bookings[row.reference, default: []].append(row)
        }
      }
      bytes += pile.count
      guard bytes >= Self.bytesAtOnce || index == piles.count - 1 else { continue }
      try body(bookings.values.sorted { $0[0].order < $1[0].order })
      (bookings, bytes) = ([:], 0)
    }
  }
}
