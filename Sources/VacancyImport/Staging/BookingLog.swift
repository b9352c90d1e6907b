import VacancyDomain
import VacancyFormats

/// One property's rows of bookings. They are dealt into piles by reference, so that the rows of one
/// booking come together again without all being in memory at once.
final class BookingLog {
  private static let pileCount = 256
  private static let bytesAtOnce = 1 << 20

  private var piles: [Int: Spool.Log<UInt8>] = [:]

  var isEmpty: Bool { piles.isEmpty }

  func add(_ row: BookingRow, spool: Spool) {
    var packer = Packer()
    row.pack(into: &packer)
    let pile = row.facts.reference.hashValue & (Self.pileCount - 1)
    if piles[pile]?.recent.isEmpty ?? true { spool.watch { try self.piles[pile]?.spill(to: $0) } }
    piles[pile, default: Spool.Log()].recent += packer.bytes
    spool.note(bytes: packer.bytes.count)
  }

  /// Gives some bookings at a time, each as the rows that stated it last. Of the rows past the
  /// limit for one booking, only the first is kept.
  func forEachBatch(_ body: ([[BookingRow]]) throws -> Void) throws {
    var bookings: [String: [BookingRow]] = [:]
    var bytes = 0
    for (index, pile) in piles.values.enumerated() {
      try pile.forEachChunk { chunk in
        var packed = Unpacker(chunk)
        while !packed.isAtEnd {
          let row = try BookingRow(from: &packed)
          let reference = row.facts.reference
          if let earlier = bookings[reference]?.first, row.isWhole || earlier.file != row.file {
            // One from another source is kept beside it, to be refused.
            if !row.isFromAnotherSource(than: earlier) { bookings[reference] = nil }
          }
          guard bookings[reference]?.count ?? 0 <= ImportLimits.rowsInBooking else { continue }
          bookings[reference, default: []].append(row)
        }
      }
      bytes += pile.count
      guard bytes >= Self.bytesAtOnce || index == piles.count - 1 else { continue }
      try body(bookings.values.sorted { $0[0].order < $1[0].order })
      bookings = [:]
      bytes = 0
    }
  }
}

extension BookingFacts {
  /// Joins the rows of one booking. A detail comes from the first row that gives it.
  init(joining rows: [BookingRow]) {
    self = rows[0].facts
    for more in rows.dropFirst().lazy.map(\.facts) {
      rooms += more.rooms
      status = status ?? more.status
      bookedOn = bookedOn ?? more.bookedOn
      cancelledOn = cancelledOn ?? more.cancelledOn
      if leftOn.flatMap(\.self) == nil, let stated = more.leftOn { leftOn = .some(stated) }
      for detail in [
        \BookingFacts.source, \.guest.name, \.guest.email, \.guest.phone, \.guest.country, \.note,
      ] {
        if self[keyPath: detail]?.nonEmpty == nil, let text = more[keyPath: detail] {
          self[keyPath: detail] = text
        }
      }
    }
  }
}
