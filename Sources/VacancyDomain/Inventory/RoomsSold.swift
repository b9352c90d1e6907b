/// What bookings take in one month: the rooms of one type, the pieces of one extra, or the pick-up
/// of one product. That is a part of its room type's count, and is stored only beside an allotment.
package struct RoomsSold: Hashable, Sendable {
  /// How many days before the month `leaving` starts. A stay that ended then may still have a
  /// turnover night in it.
  static let daysBefore = Limits.turnoverNights - 1

  /// The key of the room type's code, or the `stockKey` of an extra or a product.
  package internal(set) var room: String
  package let month: Month
  /// A count for each day of the month.
  package var booked: [Int]
  package var held: [Int]
  /// How many stays and holds end on each day, from `daysBefore` the month to its last.
  package var leaving: [Int]

  package init(room: String, month: Month, booked: [Int]? = nil, held: [Int]? = nil) {
    self.room = room
    self.month = month
    self.booked = booked ?? Array(repeating: 0, count: month.dayCount)
    self.held = held ?? Array(repeating: 0, count: month.dayCount)
    leaving = Array(repeating: 0, count: Self.daysBefore + month.dayCount)
  }

  /// The key under which an extra is counted. No room type's code starts like it.
  static func stockKey(ofExtra code: Code) -> String { "+" + code.key }

  /// The key under which a product's pick-up is counted. No code has a slash.
  package static func stockKey(of product: Series) -> String { product.room + "/" + product.plan }

  package var isExtra: Bool { room.utf8.first == UInt8(ascii: "+") }
  package var isPickUp: Bool { room.utf8.contains(UInt8(ascii: "/")) }
  package var isRoomType: Bool { !isExtra && !isPickUp }

  /// The product whose pick-up it is.
  package var holder: Series? {
    guard isPickUp, let slash = room.firstIndex(of: "/") else { return nil }
    return Series(room: String(room[..<slash]), plan: String(room[slash...].dropFirst()))
  }

  var isEmpty: Bool {
    [booked, held, leaving].allSatisfy { counts in counts.allSatisfy { $0 == 0 } }
  }

  /// The days that `leaving` covers.
  package var leavingDays: Range<Day> { month.firstDay - Self.daysBefore..<month.days.upperBound }

  /// With the counts of the same room type and month added or, with a sign of -1, taken off.
  package func adding(_ other: RoomsSold, sign: Int = 1) -> RoomsSold {
    func add(_ ours: [Int], _ theirs: [Int]) -> [Int] {
      zip(ours, theirs).map { count, change in count &+ sign &* change }
    }
    var sum = self
    sum.booked = add(booked, other.booked)
    sum.held = add(held, other.held)
    sum.leaving = add(leaving, other.leaving)
    return sum
  }

  /// The rooms that are kept empty on a day of the month, counted from 0, after stays that have
  /// ended.
  func inTurnover(on day: Int, nights: Int) -> Int {
    let latestDeparture = Self.daysBefore + day
    let earliestDeparture = latestDeparture - nights + 1
    return max(0, leaving[earliestDeparture..<latestDeparture + 1].reduce(0, +))
  }
}
