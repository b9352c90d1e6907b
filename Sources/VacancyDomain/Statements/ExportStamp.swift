/// What one row of our own export held when it was written. It travels in the row, so that only
/// the cells that somebody has edited since are news, however old the file is.
package struct ExportStamp: Hashable, Sendable {
  private static let version = 1

  package let bookingID: String
  let revision: Int
  let lastRoomID: Int
  private let reference: Digest?
  let details: Digests<Statement.Detail>
  var room: Statement.Room

  /// One for each of a booking's rooms.
  package static func all(of booking: Booking) -> [ExportStamp] {
    let details = Digests<Statement.Detail>(describing: booking)
    return booking.rooms.map { room in
      var fields = Digests(describing: [room], of: booking)
      let unit = booking.unitCell(of: room)
      if !unit.isFixed { fields[.unit] = Digest(unfixed: unit.text) }
      return ExportStamp(
        bookingID: booking.id, revision: booking.revision, lastRoomID: booking.lastRoomID,
        reference: Digest(text: booking.reference), details: details,
        room: Statement.Room(id: room.id, fields: fields)
      )
    }
  }

  func isOf(reference: String) -> Bool { self.reference == Digest(text: reference) }

  package var bytes: [UInt8] {
    var packer = Packer(capacity: 128)
    pack(into: &packer)
    return packer.bytes
  }

  package func pack(into packer: inout Packer) {
    packer.put(Self.version)
    packer.put(bookingID)
    packer.put(revision)
    packer.put(lastRoomID)
    packer.put(reference)
    packer.put(details)
    packer.put(room)
  }
}

extension ExportStamp {
  package init(from packed: inout Unpacker) throws {
    guard try packed.number() == Self.version, let id = try packed.text(), Code(id) != nil else {
      throw CorruptData()
    }
    try self.init(
      bookingID: id, revision: packed.number(), lastRoomID: packed.number(),
      reference: packed.digest(),
      details: packed.digests(), room: packed.statedRoom())
  }
}
