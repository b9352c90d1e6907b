/// The rooms of a statement, each beside the one that its writer stated before.
extension Comparison {
  private typealias Field = Statement.RoomField
  private typealias Fields = Digests<Statement.RoomField>

  /// A stated room, and what it says that could be news.
  private struct Stated {
    var room: BookingFacts.Room
    let id: Int?
    let fields: Fields
  }

  mutating func compareRooms(grids: GridSource) throws {
    let stated = statedRooms()
    guard !stated.isEmpty else { return }
    let formers = pair(stated)
    let dropped = droppedRooms(besides: formers)
    let isRepeat = zip(stated, formers).allSatisfy { room, former in
      former.map { room.fields.agrees(with: earlier.rooms[$0].fields) } ?? false
    }
    guard !isRepeat || !dropped.isEmpty, !showsEachPart(stated) else { return }

    // Which rooms a booking was first loaded with may not be known.
    let isGuessing = earlier.rooms.contains { $0.fields == Fields() }
    var lastID = booking.lastRoomID
    for (room, former) in zip(stated, formers) {
      if let former {
        remembered.rooms[former].fields = earlier.rooms[former].fields.overlaid(with: room.fields)
        try compare(room, with: earlier.rooms[former], grids: grids)
      } else if !facts.statesOnlyDates {
        lastID += 1
        remembered.rooms.append(Statement.Room(id: lastID, fields: room.fields))
        if !isGuessing || takesGuess {
          news.rooms.append(RoomNews(.new(id: lastID), stated: room.room))
        }
      }
    }
    news.lastRoomID = lastID
    for former in dropped { try drop(earlier.rooms[former], grids: grids) }
    remembered.rooms.removeAll { room in dropped.contains { earlier.rooms[$0].id == room.id } }
  }

  private var takesGuess: Bool {
    mutating get {
      takes("rooms", Values(stated: Digest(1), earlier: nil, ours: nil, isOfDesk: true))
    }
  }

  private var currency: Currency { facts.currency ?? occasion.property.currency }

  private func statedRooms() -> [Stated] {
    var seenIDs: Set<Int> = []
    return facts.singleRooms.map { room in
      var fields = Fields(room, in: currency)
      if facts.statesOnlyDates {
        fields[.room] = nil
        fields[.count] = nil
      }
      // A row that was copied is one more room.
      guard let own = room.stamp?.room, room.stamp?.bookingID == stamp?.bookingID,
        seenIDs.insert(own.id).inserted
      else { return Stated(room: room, id: nil, fields: fields) }
      return Stated(room: room, id: own.id, fields: fields.subtracting(own.fields))
    }
  }

  /// For each stated room, the index of the earlier one that it is most like.
  private func pair(_ stated: [Stated]) -> [Int?] {
    let known = earlier.rooms.map { room in
      (rooms(of: room).map { Fields(describing: $0, of: booking) } ?? Fields()).overlaid(
        with: room.fields)
    }
    // In an export, a row with no stamp was added by hand, and can only be one that an earlier load
    // added.
    let isOpen = { (index: Int) in earlier.rooms[index].id > stamp?.lastRoomID ?? 0 }
    func share(_ fields: Field...) -> (Stated, Int) -> Bool {
      { room, index in isOpen(index) && fields.allSatisfy { room.fields[$0] == known[index][$0] } }
    }
    return stated.pairedWith(
      Array(known.indices),
      by: [
        { room, index in room.id == earlier.rooms[index].id },
        { room, index in isOpen(index) && room.fields.agrees(with: known[index]) },
        share(.room, .checkIn, .checkOut), share(.room), share(.checkIn, .checkOut), share(),
      ])
  }

  private func droppedRooms(besides formers: [Int?]) -> [Int] {
    guard !facts.statesOnlyDates else { return [] }
    let paired = Set(formers)
    return earlier.rooms.indices.filter {
      !paired.contains($0) && earlier.rooms[$0].id <= stamp?.lastRoomID ?? .max
    }
  }

  /// A sheet may list a moved guest's stay part by part, just as it is here.
  private func showsEachPart(_ stated: [Stated]) -> Bool {
    guard stamp == nil, stated.count == booking.rooms.count,
      booking.rooms.contains(where: \.continuesStay)
    else {
      return false
    }
    return zip(stated, booking.rooms).allSatisfy {
      $0.fields.agrees(with: Fields(describing: [$1], of: booking))
    }
  }

  private func target(of former: Statement.Room) -> RoomNews.Target {
    guard let stamp else { return .stay(id: former.id) }
    return .part(id: former.id, lastKnownID: stamp.lastRoomID)
  }

  private func fieldsOfDesk(in rooms: [BookedRoom]) -> Set<Field> {
    let marked = booking.outside.deskMarks[stay: rooms[0].stayID]
    let isWholeStay = rooms.count == booking.rooms.count { $0.stayID == rooms[0].stayID }
    // Marks are of whole stays. How one is divided is always the desk's doing.
    return isWholeStay ? marked : Set(Field.allCases)
  }

  /// The booking's rooms that an earlier stated one stands for, unless the desk has taken them off.
  private func rooms(of former: Statement.Room) -> [BookedRoom]? {
    booking.indices(of: target(of: former)).map { Array(booking.rooms[$0]) }
  }

  private mutating func compare(_ stated: Stated, with former: Statement.Room, grids: GridSource)
    throws
  {
    guard !stated.fields.agrees(with: former.fields) else { return }
    guard let rooms = rooms(of: former) else {
      if !facts.statesOnlyDates, prevails(in: "room") {
        news.rooms.append(RoomNews(.new(id: former.id), stated: stated.room))
      }
      return
    }
    let ours = Fields(describing: rooms, of: booking)
    let ourRoom = BookingFacts.Room(describing: rooms, of: booking)
    let (ourCurrency, theirCurrency) = (booking.currency, currency)
    let ofDesk = fieldsOfDesk(in: rooms)
    let outsideTotal = Digest(total: rooms.inclusiveTotal, in: booking.currency)
    var item = RoomNews(target(of: former), stated: stated.room)
    for field in Field.allCases {
      // What the desk has added on top of another system's total leaves that total as it was.
      let isUntouched = field == .total && outsideTotal == former.fields[field]
      let values = Values(
        stated: stated.fields[field], earlier: former.fields[field], ours: ours[field],
        isOfDesk: ofDesk.contains(field) && !isUntouched,
        isEmptyHere: field == .plan && rooms[0].plan == nil
          || field == .total && !rooms[0].isPriced || field == .unit && ourRoom.unit == "",
        words: {
          (
            ourRoom.words(for: field, in: ourCurrency),
            stated.room.words(for: field, in: theirCurrency)
          )
        })
      if takes(field.name, values) { item.fields.insert(field) }
    }
    settleCrossedDates(in: &item, ours: ourRoom.nights, stated: stated.room.nights)
    // A total that was refused, or that is in another currency than ours, must not come in by the
    // dates.
    let isTotalRefused =
      stated.fields[.total].map { $0 != former.fields[.total] && $0 != ours[.total] } ?? false
    // Nor must one that a further system has replaced since. A total that is lower only because
    // the desk took nights off has not been replaced.
    let isTotalReplaced =
      stated.fields[.total] != outsideTotal && ofDesk.isDisjoint(with: [.checkIn, .checkOut])
    let isTotalStale = isTotalRefused || isTotalReplaced || currency != booking.currency
    if !item.fields.contains(.total), isTotalStale {
      item.stated?.total = nil
    }
    item.currency = currency
    if !item.fields.isEmpty { try add(item, grids: grids) }
  }

  /// One end of the writer's and the other of the desk's may leave no night between them.
  private mutating func settleCrossedDates(
    in item: inout RoomNews, ours: Range<Day>, stated: Range<Day>
  ) {
    let ends = item.fields.intersection([.checkIn, .checkOut])
    guard ends.count == 1, let end = ends.first else { return }
    let first = end == .checkIn ? stated.lowerBound : ours.lowerBound
    let last = end == .checkOut ? stated.upperBound : ours.upperBound
    guard first >= last, first..<first != stated else { return }
    let words = { (nights: Range<Day>) in "\(nights.lowerBound) to \(nights.upperBound)" }
    if prevails(in: end.name, (words(ours), words(stated))) {
      item.fields.formUnion([.checkIn, .checkOut])
    } else {
      item.fields.subtract([end, .total])
    }
  }

  private mutating func drop(_ former: Statement.Room, grids: GridSource) throws {
    guard let rooms = rooms(of: former) else { return }
    let ours = Fields(describing: rooms, of: booking)
    let isAsStated =
      former.fields.agrees(with: ours) || fieldsOfDesk(in: rooms).isSubset(of: [.unit])
    guard former.fields == Fields() ? takesGuess : isAsStated || prevails(in: "room") else {
      return
    }
    try add(RoomNews(target(of: former), stated: nil), grids: grids)
  }

  /// Adds as much of one room's news as leaves the nights that were slept alone.
  private mutating func add(_ item: RoomNews, grids: GridSource) throws {
    let deed: Message = "changes nights that the guest has slept"
    guard try altersPast(item, grids: grids) else { return news.rooms.append(item) }
    guard item.stated != nil else {
      if overrides("room", because: deed) { news.rooms.append(item) }
      return
    }
    var kept = item
    kept.fields = []
    for field in Field.allCases where item.fields.contains(field) {
      var tried = kept
      tried.fields.insert(field)
      tried.stated?.total = field == .total ? item.stated?.total : nil
      if try !altersPast(tried, grids: grids) || overrides(field.name, because: deed) {
        kept = tried
      }
    }
    if !kept.fields.isEmpty { news.rooms.append(kept) }
  }

  private func altersPast(_ item: RoomNews, grids: GridSource) throws -> Bool {
    guard !news.opensPast else { return false }
    var trial = booking
    trial.takeBackDeparture()
    let before = trial
    try trial.take(
      item, closedUntil: booking.sleptUntil(occasion.today), on: occasion,
      grids: grids)
    let lastSlept = min(occasion.today, booking.departure)
    return trial.checkIn < before.checkIn
      || !before.sleptNights(alteredIn: trial, today: lastSlept).isEmpty
  }
}
