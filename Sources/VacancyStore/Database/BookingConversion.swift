import Postgres
import VacancyDomain
import VacancyJSON

/// The part of migration 12 that SQL cannot do: each booking's JSON document becomes a packed
/// record.
extension Session {
  private static let convertedAtOnce = 2000
  private static let documentColumns = "id, reference, status, document"

  func convertBookingDocuments() throws {
    let keys: [String] = try connection.run("SELECT property FROM properties").values()
    for key in keys {
      // A property that an undo has removed has only copies of bookings, and no settings to explain
      // them by.
      let property = try properties([key])[key]
      let channexIDs = try connection.run(
        "SELECT DISTINCT booking FROM channex_revisions WHERE property = \(key)")
      let conversion = Conversion(property: property, channexIDs: Set(try channexIDs.values()))
      try convertBookings(at: key, by: conversion)
      try convertCopies(at: key, by: conversion)
      try convertRemovedBookings(at: key, by: conversion)
    }
    for table in ["bookings", "undo_bookings", "removed_bookings"] {
      try connection.run(script: "ALTER TABLE \(table) DROP document")
    }
  }

  private func convertBookings(at key: String, by conversion: Conversion) throws {
    let isAsLoaded: Query = """
      revision = coalesce(
        (SELECT written_revision FROM booking_claims AS claim
          WHERE property = \(key) AND claim.reference = bookings.reference),
        written_revision)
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
      let given: ArrayTable = [
        "booking": bookings.map(\.id),
        "record": writes.map(\.record),
        "sales": writes.map(\.sales),
        "former_sales": writes.map(\.formerSales),
        "last_former_night": writes.map(\.lastFormerNight),
        "aliases": writes.map(\.aliases),
        "source": bookings.map(\.source),
        "left_on": bookings.map(\.leftOn),
        "plans": bookings.map(BookingColumns.plans),
      ]
      // Citus refuses a cast to an array in an UPDATE, unless it is made beforehand.
      connection.send(
        """
        WITH given AS MATERIALIZED (
          SELECT *, aliases::bigint[] AS alias_list, plans::text[] AS plan_list
          FROM \(given, as: "given"))
        UPDATE bookings
        SET (record, sales, former_sales, last_former_night, aliases, source, left_on, plans) = (
          given.record, given.sales, given.former_sales, given.last_former_night,
          given.alias_list, given.source, given.left_on, given.plan_list)
        FROM given
        WHERE property = \(key) AND id = booking AND id BETWEEN \(bookings[0].id) AND \(last.id)
        """)
    }
  }

  /// Those that are kept for an undo.
  private func convertCopies(at key: String, by conversion: Conversion) throws {
    var last = (import: 0, reference: "")
    while true {
      let rows = try connection.run(
        """
        SELECT \(sql: Self.documentColumns), guest, token_hash IS NULL,
          written_revision = revision, import
        FROM undo_bookings
        WHERE property = \(key) AND (import, reference) > (\(last.import), \(last.reference))
          AND is_altered AND id IS NOT NULL
        ORDER BY import, reference LIMIT \(Self.convertedAtOnce)
        """)
      let copies = try rows.map(conversion.booking)
      let imports: [Int] = try rows.map { try $0.value(7) }
      guard let copy = copies.last, let id = imports.last else { return }
      last = (id, copy.reference)
      let given: ArrayTable = [
        "import": imports,
        "reference": copies.map(\.reference),
        "record": copies.map(BookingColumns.record),
      ]
      connection.send(
        """
        UPDATE undo_bookings AS copy SET record = given.record
        FROM \(given, as: "given")
        WHERE property = \(key) AND (copy.import, copy.reference) = (given.import, given.reference)
        """)
    }
  }

  /// Those that an undo has removed.
  private func convertRemovedBookings(at key: String, by conversion: Conversion) throws {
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
      let given: ArrayTable = [
        "booking": removed.map(\.id),
        "record": removed.map(BookingColumns.record),
        "source": removed.map(\.source),
        "left_on": removed.map(\.leftOn),
        "plans": removed.map(BookingColumns.plans),
      ]
      connection.send(
        """
        WITH given AS MATERIALIZED (
          SELECT *, plans::text[] AS plan_list FROM \(given, as: "given"))
        UPDATE removed_bookings
        SET (record, source, left_on, plans) =
          (given.record, given.source, given.left_on, given.plan_list)
        FROM given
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
