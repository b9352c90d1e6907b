import Postgres
import VacancyDomain
import VacancyJSON

/// The part of migration 12 that SQL cannot do: each booking's JSON document becomes a packed
/// record.
extension Session {
  private static let convertedAtOnce = 2000
  private static let documentColumns = "id, reference, status, document"

  func convertBookingDocuments() throws {
    for key in try connection.run("SELECT property FROM properties").map({
      try $0.value(0, as: String.self)
    }) {
      // A property that an undo has removed has only copies of bookings, and no settings to explain
      // them by.
      let property = try properties([key])[key]
      let channexIDs = try connection.run(
        "SELECT DISTINCT booking FROM channex_revisions WHERE property = \(key)")
      let conversion = Conversion(
        property: property, channexIDs: Set(try channexIDs.map { try $0.value(0) }))
      try convertBookings(at: key, by: conversion)
      try convertCopies(at: key, by: conversion)
    }
    for table in ["bookings", "undo_bookings", "removed_bookings"] {
      try connection.run(script: "ALTER TABLE \(table) DROP document")
    }
  }

  private func convertBookings(at key: String, by conversion: Conversion) throws {
    let isAsLoaded: Query = """
      coalesce((SELECT written_revision FROM booking_claims AS claim
        WHERE property = \(key) AND claim.reference = bookings.reference), written_revision) = revision
      """
    var lastID = ""
    while true {
      let rows = try connection.run(
        """
        SELECT \(sql: Self.documentColumns), guest, token_hash IS NULL, \(isAsLoaded) FROM bookings
        WHERE property = \(key) AND id > \(lastID) ORDER BY id LIMIT \(Self.convertedAtOnce)
        """)
      let bookings = try rows.map(conversion.booking)
      guard let last = bookings.last else { return }
      lastID = last.id
      let writes = bookings.map {
        BookingWrite(from: nil, to: $0, by: .import, at: conversion.property)
      }
      connection.send(
        """
        UPDATE bookings SET (record, sales, aliases, source, left_on) =
          (given.record, given.sales, given.aliases::bigint[], given.source, given.left_on)
        FROM unnest(\(bookings.map(\.id)), \(writes.map(\.record)), \(writes.map(\.sales)), \(writes.map(\.aliases)),
          \(bookings.map(\.source)), \(bookings.map(\.leftOn))) AS given (booking, record, sales, aliases, source, left_on)
        WHERE property = \(key) AND id = booking AND id BETWEEN \(bookings[0].id) AND \(last.id)
        """)
    }
  }

  /// Those that are kept for an undo, and those that an undo has removed.
  private func convertCopies(at key: String, by conversion: Conversion) throws {
    var last = (import: 0, reference: "")
    while true {
      let rows = try connection.run(
        """
        SELECT \(sql: Self.documentColumns), guest, token_hash IS NULL, written_revision = revision, import
        FROM undo_bookings WHERE property = \(key) AND (import, reference) > (\(last.import), \(last.reference))
          AND is_altered AND id IS NOT NULL
        ORDER BY import, reference LIMIT \(Self.convertedAtOnce)
        """)
      let copies = try rows.map(conversion.booking)
      let imports: [Int] = try rows.map { try $0.value(7) }
      guard let copy = copies.last, let id = imports.last else { break }
      last = (id, copy.reference)
      connection.send(
        """
        UPDATE undo_bookings SET record = given.record
        FROM unnest(\(imports), \(copies.map(\.reference)), \(copies.map { Bytea(BookingFormat.pack($0)) }))
          AS given (import, reference, record)
        WHERE property = \(key) AND (undo_bookings.import, undo_bookings.reference) = (given.import, given.reference)
        """)
    }
    var lastID = ""
    while true {
      let removed = try connection.run(
        """
        SELECT id, reference, 'removed', document, NULL::json, false, true FROM removed_bookings
        WHERE property = \(key) AND id > \(lastID) ORDER BY id LIMIT \(Self.convertedAtOnce)
        """
      ).map(conversion.booking)
      guard let last = removed.last else { return }
      lastID = last.id
      connection.send(
        """
        UPDATE removed_bookings SET (record, source, left_on) = (given.record, given.source, given.left_on)
        FROM unnest(\(removed.map(\.id)), \(removed.map { Bytea(BookingFormat.pack($0)) }), \(removed.map(\.source)),
          \(removed.map(\.leftOn))) AS given (booking, record, source, left_on)
        WHERE property = \(key) AND id = booking
        """)
    }
  }
}

private struct Conversion {
  let property: Property?
  /// The references of the bookings that came from Channex.
  let channexIDs: Set<String>

  /// Reads a document with its guest, whether another system made it, and whether it is as that
  /// left it.
  func booking(_ row: Row) throws -> Booking {
    let (id, reference, statusName, document, guest, isFromOutside, isAsLoaded) = try row.decode(
      (String, String, String, String, String?, Bool, Bool?).self)
    guard let status = Booking.Status(rawValue: statusName) else { throw CorruptData() }
    var booking = try BookingDocument.read(
      document, id: id, reference: reference, status: status, zone: property?.zone)
    if let guest { try GuestDocument.read(guest, into: &booking) }
    booking.inferRates(at: property)
    if isAsLoaded != true {
      booking.outside.original = Statement(unknownOf: booking)
      booking.outside.deskMarks = DeskMarks(allOf: booking)
    }
    guard isFromOutside else { return booking }

    booking.outside.learn(numbers(of: booking))
    // A total that was not stated was stored as 0.
    for (index, room) in booking.rooms.enumerated()
    where room.bill.nights.isEmpty && room.bill.total == 0 {
      booking.rooms[index].isPriced = false
    }
    return booking
  }

  private func numbers(of booking: Booking) -> [OutsideNumber] {
    let source = booking.source == Booking.directSource ? "" : booking.source
    guard channexIDs.contains(booking.reference) else {
      return [OutsideNumber(booking.reference, from: source)]
    }
    // The channel's own number was kept only in the guest's note.
    let inNote = booking.guest?.note?.firstMatch(of: /\sreservation (\S+)\.(?: |$)/)
    let ofChannel = inNote.map { [OutsideNumber(String($0.1), from: source)] } ?? []
    return [OutsideNumber(booking.reference, from: OutsideNumber.channex)] + ofChannel
  }
}
