extension Statement {
  /// What an export held of a booking, with the edits that an earlier load of the same file made.
  init(
    exported facts: BookingFacts, stamp: ExportStamp, loadedAs last: Statement?, of booking: Booking
  ) {
    self = last ?? Statement()
    details = stamp.details.overlaid(with: details)
    for case let row? in facts.rooms.map(\.stamp) where row.bookingID == booking.id {
      if !rooms.contains(where: { $0.id == row.room.id }) { rooms.append(row.room) }
    }
    guard last == nil else { return }
    // Nothing tells what a deleted row held, unless the booking is still as it was exported.
    for room in booking.rooms
    where room.id <= stamp.lastRoomID && !rooms.contains(where: { $0.id == room.id }) {
      var fields = Digests<RoomField>(describing: [room], of: booking)
      if booking.revision != stamp.revision { fields[.count] = Digest(0) }
      rooms.append(Room(id: room.id, fields: fields))
    }
  }
}
