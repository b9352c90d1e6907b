import Foundation
import VacancyDomain

/// Reads the room types of a booking from one cell, such as `Double, Suite` or `2 x Double`.
struct RoomList {
  struct Item {
    /// An index in the settings.
    let room: Int
    var count = 1
  }

  /// A name may itself hold this many commas.
  private static let maxCommasInName = 5

  let settings: Property
  let words: ValueMap

  /// The room types that a cell lists, and the names in it that are of none.
  func read(_ text: String) -> (items: [Item], unknown: [String]) {
    var pieces = text.split(maxSplits: Limits.roomsInBooking * 10) { $0 == "," || $0 == ";" }[...]
    var items: [Item] = []
    var unknown: [String] = []
    while let first = pieces.first {

      let match = longestItem(startingWith: pieces, in: text)
      if let match { items.append(match.item) } else { unknown.append(Self.splitCount(first).name) }
      pieces = pieces.dropFirst(match?.length ?? 1)
    }
    return (items, unknown)
  }

  /// The longest run of pieces that names a room type is taken as one name.
  private func longestItem(startingWith pieces: ArraySlice<Substring>, in text: String) -> (
    item: Item, length: Int
  )? {
    let candidates = Array(pieces.prefix(Self.maxCommasInName + 1))
    for (index, last) in candidates.enumerated().reversed() {
      let name = text[candidates[0].startIndex..<last.endIndex]
      if let item = item(name) { return (item, index + 1) }
    }
    return nil
  }

  private func item(_ text: Substring) -> Item? {
    if let room = room(named: text.trimmingCharacters(in: .whitespaces)) { return Item(room: room) }
    let (count, name) = Self.splitCount(text)
    return room(named: name).map { Item(room: $0, count: count) }
  }

  private func room(named name: String) -> Int? { try? settings.room(named: words[name] ?? name) }

  private static func splitCount(_ text: Substring) -> (count: Int, name: String) {
    let name = text.trimmingCharacters(in: .whitespaces)
    guard let match = name.wholeMatch(of: /([1-9][0-9]?) ?[x×] +(.+)/), let count = Int(match.1)
    else {
      return (1, name)
    }
    return (count, String(match.2))
  }
}

extension BookingFacts.Room {
  /// This row's party and total, shared among the rooms of a whole booking. The first rooms get
  /// what is left over.
  func shared(among codes: [Code]) -> [BookingFacts.Room] {
    let totals = total?.spread(over: codes.count)
    let adultShares = adults.map { Price($0).spread(over: codes.count) }
    let childShares = childrenWithoutAge.map { Price($0).spread(over: codes.count) }
    return codes.indices.map { index in
      var room = self
      room.room = codes[index]
      room.count = 1
      room.total = totals?[index]
      room.adults = adultShares.map { Int($0[index]) }
      room.childrenWithoutAge = childShares.map { Int($0[index]) }
      room.childAges = childAges.map { ages in
        stride(from: index, to: ages.count, by: codes.count).map { ages[$0] }
      }
      return room
    }
  }
}
