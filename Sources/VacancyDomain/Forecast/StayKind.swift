/// Stays that are cancelled about equally often: short, middling or long ones, of a group or not.
struct StayKind {
  typealias Counts = SIMD8<Int32>

  /// So many rooms that are sold on one day for the same nights are taken for a group.
  private static let roomsOfGroup = 5
  private static let lengths = 3

  let index: Int

  var isGroup: Bool { index >= Self.lengths }

  private init(nights: Int, isGroup: Bool) {
    let length =
      switch nights {
      case ..<3: 0
      case ..<7: 1
      default: 2
      }
    index = length + (isGroup ? Self.lengths : 0)
  }

  /// A sale's kind depends only on sales of its own day, so nothing later can change it.
  static func kinds(of sales: [Books.Sale]) -> [StayKind] {
    struct Batch: Hashable {
      let day: Day
      let nights: Range<Day>
    }
    let batches = sales.map { Batch(day: $0.standing.lowerBound, nights: $0.nights) }
    var rooms: [Batch: Int] = Dictionary(minimumCapacity: sales.count)
    for (sale, batch) in zip(sales, batches) where !sale.standing.isEmpty {
      rooms[batch, default: 0] += sale.rooms
    }
    return batches.map { batch in
      StayKind(nights: batch.nights.count, isGroup: rooms[batch, default: 0] >= roomsOfGroup)
    }
  }
}

/// How likely each kind of stay is to be cancelled from some days ahead.
struct CancellationOdds {
  /// A kind that has had few rooms leans on the rate of all kinds, as if that were of so many.
  private static let roomsOfPrior = 50.0

  private let staying: SIMD8<Double>

  init(from tallies: [Books.Tally], weights: [Double]) {
    var expected = SIMD8<Double>.zero
    var lost = SIMD8<Double>.zero
    for (tally, weight) in zip(tallies, weights) {
      expected += weight * SIMD8(tally.expected)
      lost += weight * SIMD8(tally.lost)
    }
    let overall = lost.sum() / max(1, expected.sum())
    staying = 1 - (lost + Self.roomsOfPrior * overall) / (expected + Self.roomsOfPrior)
  }

  /// How many of a night's rooms should still stand in the end.
  func roomsKept(of tally: Books.Tally) -> Double {
    Double(tally.inHouse) + (staying * SIMD8(tally.expected)).sum()
  }
}
