import Sheets
import VacancyDomain

/// Reads rows of bookings that another system made.
final class BookingSheet: RowReader {
  private static let maxSourceLength = 64

  private let sheet: Sheet
  private let intake: Intake
  private let layout: Layout
  private let columns: BookingCells.Columns
  private let roomWords: ValueMap
  private let units: UnitCells
  private var unread: UnreadColumns
  private var madeReferences = MadeReferences()
  private var rowsWithUnagedChildren = 0
  private var rowsShared = 0
  /// As hashes, so that long references take no more memory.
  private var seenReferences: Set<Int> = []

  init(_ sheet: Sheet, layout: Layout) {
    self.sheet = sheet
    self.layout = layout
    intake = sheet.intake
    columns = BookingCells.Columns(layout)
    roomWords = ValueMap(
      for: "room", titled: columns.room.map { layout.header.titles[$0] }, options: intake.options)
    units = UnitCells(sheet, layout: layout)
    unread = UnreadColumns(layout, options: intake.options)
    // Its prices have up to four decimals, and so may look like thousands.
    if layout.system?.isBookingCom == true { sheet.conventions.likelyMark = .point }
  }

  func read(_ row: SheetRow) throws {
    let cells = BookingCells(row: row, columns: columns, sheet: sheet)
    let property = try intake.property(inSheet: cells.text(columns.property))
    let settings = property.settings
    try layout.checkCurrencies(against: settings.currency, in: intake)
    try unread.check(row, in: intake)
    // Our own export has the bookings that a channel sold in another currency.
    let stamp = try cells.stamp()
    let exportedCurrency = stamp == nil ? nil : try cells.text(columns.currency)
    let currency = exportedCurrency.flatMap { Currency($0) } ?? settings.currency
    try sheet.check(currency: columns.currency, of: row, against: currency)
    let reference = try cells.reference(from: layout.system)
    guard reference != nil || columns.reference == nil else {
      throw Fault(
        "The row needs a reference, by which a later file can replace it.", column: "reference")
    }

    // The status and the rooms are both tried, so that one refusal lists every word that needs
    // mapping.
    let status = Result { try cells.value(columns.status) { try $0.status() } }
    let plan = try cells.text(columns.plan) ?? intake.options.plan?.text
    let items = try rooms(in: cells, plan: plan, of: property)
    var facts = BookingFacts(reference: reference ?? "", rooms: [])
    facts.status = try status.get()
    facts.writer = layout.system?.writer ?? .sheet
    if currency != settings.currency { facts.currency = currency }
    guard let items else { return }

    var stated = BookingFacts.Room(
      room: settings.rooms[items[0].room].code, nights: try cells.nights())
    stated.plan = try plan.map { try planCode($0, in: settings) }
    stated.total = try cells.value(columns.total) { try sheet.amount($0, in: currency) }
    stated.stamp = stamp
    try readParty(from: cells, into: &stated)
    facts.guest = try cells.guest()
    facts.source =
      try cells.text(columns.source, maxLength: Self.maxSourceLength) ?? layout.system?.source
    if layout.system == .cloudbeds { try readNumbers(from: cells, into: &facts) }
    facts.bookedOn = try cells.dayOfRecord(columns.bookedOn)
    facts.cancelledOn = try cells.dayOfRecord(columns.cancelledOn)
    if columns.leftOn != nil { facts.leftOn = .some(try cells.day(columns.leftOn)) }
    let rooms = try rooms(
      stated, items: items, count: cells.count(columns.rooms, from: 1), in: cells, of: settings)

    if let unagedChildren = stated.childrenWithoutAge, unagedChildren > 0 {
      rowsWithUnagedChildren += 1
      facts.note = "With \(counted(unagedChildren, "child", plural: "children")), age not given."
    }
    facts.rooms = try units.place(rooms, by: cells, at: settings)
    if reference == nil {
      facts.reference = try madeReferences.reference(for: facts, at: property, in: intake.catalog)
    }
    // An export has one row for each booking, so a second comes from joining two exports, and is no
    // further room.
    let isWhole = layout.system != nil
    if isWhole, !seenReferences.insert([property.code.key, facts.reference].hashValue).inserted {
      let name = facts.reference.excerpt
      intake.warn(
        "repeated_booking", "The booking '\(name)' is listed again, and this row replaces it.")
    }
    try intake.add(facts, to: property, isWhole: isWhole)
  }

  func finish() {
    if columns.reference == nil {
      intake.note(
        "references",
        """
        No column is read as a reference, so each is made of a row's guest, room type and \
        dates. Change those at the desk: a row in which they differ is another stay.
        """
      )
    }
    if columns.status == nil, !layout.unplaced.isEmpty {
      intake.note(
        "status",
        """
        No column is read as a status, so these bookings take rooms. \
        If a skipped column tells which are cancelled, pass --column 'THEIRS=status'.
        """
      )
    }
    if rowsWithUnagedChildren > 0 {

      intake.note(
        "children",
        """
        Children with no ages, in \(count: rowsWithUnagedChildren, "row"), are counted in the \
        guest's note and not in the party.
        """
      )
    }
    if rowsShared > 0 {
      intake.note(
        "rooms",
        """
        The total and the guests are shared evenly among several rooms, in \
        \(count: rowsShared, "row").
        """
      )
    }
  }

  /// Cloudbeds numbers a booking itself, and gives the channel's number beside it.
  private func readNumbers(from cells: BookingCells, into facts: inout BookingFacts) throws {
    facts.numbers = [OutsideNumber(facts.reference, from: OutsideNumber.cloudbeds)]
    guard let number = try cells.channelReference(), let source = facts.source else { return }
    // As in "Airbnb (API)".
    let channel = source.prefix { $0 != "(" }
    facts.numbers.append(OutsideNumber(number, from: String(channel)))
  }

  /// Gives `nil` once it has refused the names that are of no room type.
  private func rooms(in cells: BookingCells, plan: String?, of property: NamedProperty) throws
    -> [RoomList.Item]?
  {
    let text = try cells.text(columns.room)
    do {
      let rooms = try intake.rooms(text, plan: plan, of: property).rooms
      guard rooms.count == 1 else {
        throw Fault("A row of bookings takes one room type.", value: "*", column: "room")
      }
      return [RoomList.Item(room: rooms[0])]
    } catch let fault as Fault {
      let settings = property.settings
      guard let text, text != "*" else {
        throw settings.offeringMap(for: fault, room: "", plan: plan ?? "")
      }
      // A listing is one home, whatever commas its name has.
      let list = RoomList(settings: settings, words: roomWords)
      let (items, unknown) = layout.system == .airbnb ? ([], [text]) : list.read(text)
      if unknown.isEmpty, !items.isEmpty { return items }
      let roomCount = try cells.count(columns.rooms, from: 1) ?? 1
      let isOneName = items.isEmpty && (roomCount == 1 || unknown.isEmpty)
      for name in isOneName ? [text] : unknown {
        try sheet.refuse(settings.offeringMap(for: fault, room: name, plan: "") as? Fault ?? fault)
      }
      return nil
    }
  }

  private func planCode(_ name: String, in settings: Property) throws -> Code {
    do {
      return try settings.plans[settings.plan(named: name)].code
    } catch {
      throw settings.offeringMap(for: error, room: "", plan: name)
    }
  }

  private func readParty(from cells: BookingCells, into room: inout BookingFacts.Room) throws {
    room.childAges = try cells.value(columns.childAges, orElse: []) { try $0.childAges() }
    let children = try cells.count(columns.children, from: 0) ?? 0
    let infants = try cells.count(columns.infants, from: 0) ?? 0
    let counted = children + infants
    let aged = room.childAges?.count ?? 0
    let guests = try cells.count(columns.guests, from: 0)
    let grownGuests = guests.map { max(0, $0 - max(counted, aged)) }
    room.adults = try cells.count(columns.adults, from: 0) ?? grownGuests
    if columns.children != nil || columns.infants != nil {
      room.childrenWithoutAge = max(0, counted - aged)
    }
  }

  /// In our own sheets a party is that of each room. An export, and a cell of several rooms, give
  /// the whole booking's.
  private func rooms(
    _ stated: BookingFacts.Room, items: [RoomList.Item], count: Int?, in cells: BookingCells,
    of settings: Property
  ) throws -> [BookingFacts.Room] {
    var items = items
    // A system may name a type once for several rooms, and leave the numbers of some empty.
    let numbers = try cells.numberedRoomCount()
    let listedNumbers = items.reduce(0) { $0 + $1.count * settings.numbersPerRoom(of: $1.room) }
    let isCountedByNumbers = count == nil && numbers > listedNumbers
    let numbersPerRoom = items.count == 1 ? settings.numbersPerRoom(of: items[0].room) : 1
    let numberedCount = (numbers + numbersPerRoom - 1) / numbersPerRoom
    let count = isCountedByNumbers ? numberedCount : count
    if items.count == 1, items[0].count == 1 {
      var room = stated
      room.count = count ?? 1
      let isPartyOfEach = layout.system == nil && !isCountedByNumbers
      if isPartyOfEach || room.count == 1 { return [room] }
      items[0].count = room.count
    }
    let listedCount = items.reduce(0) { $0 + $1.count }
    guard listedCount <= ImportLimits.rowsInBooking else {
      throw Fault("The booking is over the limit of 1,000 rooms.", column: "rooms")
    }
    if let count, count != listedCount {
      let example = items.map { "1 x \(settings.rooms[$0.room].code)" }.joined(separator: ", ")
      let fault = Fault.unplaced(
        cells.row[columns.room].written, in: "room",
        """
        The booking has \(count: count, "room"), and this lists \(listedCount). \
        Say how many there are of each, as in '\(example)'.
        """,
        choices: [])
      throw sheet.locate(fault, at: columns.room ?? 0, of: cells.row)
    }
    rowsShared += 1
    let codes = items.flatMap { repeatElement(settings.rooms[$0.room].code, count: $0.count) }
    return stated.shared(among: codes)
  }
}
