import VacancyDomain
import VacancyFormats

/// What has been loaded for a property's seasons. Its nights hold the values too, and this tells
/// which of those to take along when a season's dates change.
struct SeasonValues: Equatable {
  struct Slot: Hashable {
    var series: Series
    /// The key of the season's code.
    var season: String
    var field: Field
    /// 0 for Monday.
    let weekday: Int
  }

  struct Loaded: Equatable {
    /// `.unset` where the load cleared the season's nights.
    var value: CellValue
    var writer: Int
  }

  var slots: [Slot: Loaded] = [:]

  /// Takes back what one import did, where nothing has been loaded over it since.
  mutating func restore(_ earlier: SeasonValues, replacedBy left: SeasonValues) {
    let touched = Set(earlier.slots.keys).union(left.slots.keys)
    for slot in touched where slots[slot] == left.slots[slot] {
      slots[slot] = earlier.slots[slot]
    }
  }

  /// Follows new settings: the plain price stays the plain price, and a season that has only a new
  /// code keeps its values.
  mutating func follow(from before: Property, to after: Property) {
    let seasonKeys = after.seasonKeys(since: before)
    let plainPrices = after.plainPrices(changedSince: before)
    var followed: [Slot: Loaded] = [:]
    for (slot, loaded) in slots {
      var moved = slot
      moved.season = seasonKeys[slot.season] ?? slot.season
      if let plain = plainPrices[slot.series.room], prices(beside: slot) == [plain.old],
        slot.field.kind == .price
      {
        guard slot.field == plain.old else { continue }
        moved.field = plain.new
      }
      followed[moved] = loaded
    }
    slots = followed
  }

  /// Drops what has no season, or no product, in some settings.
  mutating func keepWhatFits(_ settings: Property?) {
    let seasons = Set(settings?.seasons.map(\.code.key) ?? [])
    slots = slots.filter { slot, _ in
      seasons.contains(slot.season)
        && settings?.allowedFields(of: slot.series).allows(slot.field) == true
    }
  }

  /// The prices that are set for the same series, season and weekday.
  func prices(beside slot: Slot) -> [Field] {
    (1...Limits.guestsInRoom).map(Field.price(guests:)).filter { field in
      var other = slot
      other.field = field
      let value = slots[other]?.value ?? .unset
      return value != .unset
    }
  }
}

extension SeasonValues {
  /// Takes the renamings that have been made since it was packed.
  init(packed bytes: [UInt8], renamedBy renamings: [Renaming]) throws {
    var packed = Unpacker(bytes)
    while !packed.isAtEnd {
      let series = try Series(room: packed.requiredText(), plan: packed.requiredText())
      let slot = try Slot(
        series: renamings.series(series), season: packed.requiredText(), field: packed.choice(),
        weekday: packed.number())
      let number: Int64? = try packed.signedIfSet()
      let value = try packed.text().map(CellValue.text) ?? number.map(CellValue.number) ?? .unset
      slots[slot] = Loaded(value: value, writer: try packed.number())
    }
  }

  var packed: [UInt8] {
    var packer = Packer()
    for (slot, loaded) in slots {
      for part in [slot.series.room, slot.series.plan, slot.season] { packer.put(part) }
      packer.put(choice: slot.field)
      packer.put(slot.weekday)
      let number: Int64? = if case .number(let number) = loaded.value { number } else { nil }
      let label: String? = if case .text(let text) = loaded.value { text } else { nil }
      packer.put(ifSet: number)
      packer.put(label)
      packer.put(loaded.writer)
    }
    return packer.bytes
  }
}

extension Property {
  /// The new keys of the seasons that have another code and the same dates, by their old keys.
  func seasonKeys(since earlier: Property) -> [String: String] {
    var added = seasons.filter { season in !earlier.seasons.contains { $0.code == season.code } }
    var keys: [String: String] = [:]
    for old in earlier.seasons where !seasons.contains(where: { $0.code == old.code }) {
      guard let same = added.firstIndex(where: { $0.ranges == old.ranges }) else { continue }
      keys[old.code.key] = added.remove(at: same).code.key
    }
    return keys
  }
}
