import VacancyDomain

extension SettingTable<RoomType> {
  static let room = SettingTable(
    blank: RoomType(code: .blank, count: 0), keys + Setting.priceLimits + Setting.face + [isLet],
    check: countUnits)

  private static let isLet = Setting<RoomType>.answered("let") { $0.isLet }

  private static let keys: [Setting<RoomType>] = [
    .code(\.code, "The room type's short name.").shown,
    .renamedFrom,
    .name(\.statedName).shown,
    .optional("description", \.statedDescription, .description, "Text for the booking page.")
      .shown,
    .optional(
      "image_url", \.imageURL, .webAddress(mayBePath: true), "A picture for the booking page."
    ).shown,
    .key(
      "count", \.count, .integer(0...Limits.count),
      "How many rooms there are, on nights that set no other number. Required without units."
    ).spelledOut.withoutDefault,
    .key("units", \.units, .units, "The names of its real rooms, for the room plan.")
      .safeToIgnore,
    .key("max_guests", \.maxGuests, .guests, "The most guests, infants aside. 2 by default.")
      .reading { node, room, _ in
        // One that is refused must not make faults of the keys that it bounds.
        room.maxGuests = node.integer(1...Limits.guestsInRoom) ?? Limits.guestsInRoom
      }.spelledOut.shown,
    upToMaxGuests("max_adults", \.maxAdults, "The most adults. max_guests by default.").shown,
    upToMaxGuests(
      "standard_guests", \.standardGuests,
      "How many guests the plain price is for. max_guests by default."),
    .optional(
      "max_infants", \.maxInfants, .integer(0...Limits.guestsInRoom),
      "The most infants. There is no bound by default."
    ).shownIfSet,
    .key("made_of", \.parts, .parts, "The rooms of other types that each of these takes."),
    .key(
      "turnover_nights", \.turnoverNights, .integer(0...Limits.turnoverNights),
      "The nights a room stays taken after a stay."),
    .optional(
      "gap_min_nights", \.gapMinNights, .nights,
      "The most that the minimum stay counts as, for a stay that fills a gap."),
  ]

  private static func countUnits(_ room: inout RoomType, _ entry: JSONObject, _: SettingsScope) {
    guard !room.units.isEmpty else {
      _ = entry.required("count")
      return
    }
    // Settings are read with their count, so one who edits the units would have to edit both.
    room.count = room.units.count
  }

  private static func upToMaxGuests(
    _ name: StaticString, _ path: Setting<RoomType>.Path<Int>, _ summary: String
  ) -> Setting<RoomType> {
    .key(name, path, .guests, summary, byDefault: { room, _ in room.maxGuests })
      .within(path) { 1...$0.maxGuests }.spelledOut
  }
}

extension ValueForm<[RoomType]> {
  static let rooms = entries(.room, count: 1...Limits.roomTypes, knownAs: \.rooms) {
    RoomType(code: $0, count: 0)
  }
}

extension ValueForm<[String]> {
  fileprivate static let units = list(of: .unitName, count: 0...Limits.units)
}

extension ValueForm<String> {
  fileprivate static let unitName = scalar(
    .text(limit: Unit.maxNameLength),
    read: { $0.parsed(Unit.name, expected: "\(Unit.nameForm), in quotes") }, written: { $0 })
}

extension ValueForm<Int> {
  fileprivate static let guests = integer(1...Limits.guestsInRoom)
}

extension ValueForm<[RoomType.Part]> {
  fileprivate static let parts = ValueForm<[(code: Code, value: Int)]>
    .byCode(of: \.rooms, noun: "room type", .integer(1...Limits.count))
    .converted(
      { members, _ in members.map { RoomType.Part(room: $0.code, count: $0.value) } },
      back: { parts in parts.map { (code: $0.room, value: $0.count) } })
}
