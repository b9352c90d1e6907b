/// What the rules came to for one room type in one month. It holds no price, so it stays right
/// whatever is loaded, and nothing can compound.
package struct YieldMonth: Equatable, Sendable {
  /// The sum of the rules that apply to a night, and their codes.
  package struct Outcome: Equatable, Sendable {
    package var percent = Percent(millionths: 0)
    package var rules: [Code] = []

    package init() {}
  }

  /// No night loses more than this, in millionths.
  private static let lowestSum = -90 * Percent.whole / 100

  /// The key of the room type's code.
  package internal(set) var room: String
  package let month: Month
  /// Those of the rules at the time.
  private let codes: [Code]
  /// By day, in millionths.
  private var sums: [Int]
  /// By day, as indices into `codes`.
  private var applying: [IndexMask]

  /// Takes, for each day, the indices of the rules that apply.
  init(room: String, month: Month, applying: [IndexMask], of rules: [YieldRule]) {
    self.room = room
    self.month = month
    self.applying = applying
    codes = rules.map(\.code)
    let percents = rules.map(\.percent.millionths)
    sums = applying.map { indices in
      max(Self.lowestSum, indices.reduce(0) { $0 + percents[$1] })
    }
  }

  func percent(on day: Int) -> Percent { Percent(millionths: sums[day]) }

  subscript(day: Int) -> Outcome {
    var outcome = Outcome()
    outcome.percent = percent(on: day)
    outcome.rules = applying[day].map { codes[$0] }
    return outcome
  }

  /// The nights whose outcome is another in `other`, where `nil` has no rule on any.
  func nights(differingFrom other: YieldMonth?) -> [Day] {
    guard self != other else { return [] }
    return month.days.filter { night in
      let day = night - month.firstDay
      guard let other else { return !applying[day].isEmpty }
      guard codes == other.codes else { return self[day] != other[day] }
      return sums[day] != other.sums[day] || applying[day] != other.applying[day]
    }
  }
}

extension YieldMonth {
  package var packed: [UInt8] {
    var packer = Packer()
    packer.put(codes) { packer, code in packer.put(code) }
    for (sum, indices) in zip(sums, applying) {
      packer.put(signed: sum)
      packer.put(indices.bits)
    }
    return packer.bytes
  }

  package init(room: String, month: Month, packed: [UInt8]) throws {
    var unpacker = Unpacker(packed)
    self.room = room
    self.month = month
    codes = try unpacker.list { try $0.code() }
    sums = []
    applying = []
    sums.reserveCapacity(month.dayCount)
    applying.reserveCapacity(month.dayCount)
    for _ in month.days {
      let sum: Int = try unpacker.signed()
      let indices = IndexMask(bits: try unpacker.number())
      let namesKnownRules = UInt64.bitWidth - indices.bits.leadingZeroBitCount <= codes.count
      guard sum >= Self.lowestSum, sum <= Int32.max, namesKnownRules else { throw CorruptData() }
      sums.append(sum)
      applying.append(indices)
    }
  }
}

extension StoredMonths {
  /// What the rules came to for a room type's night.
  package func outcome(ofRoom room: RoomType, on night: Day) -> YieldMonth.Outcome {
    yields[night.month]?[room.code.key]?[night.indexInMonth] ?? YieldMonth.Outcome()
  }
}
