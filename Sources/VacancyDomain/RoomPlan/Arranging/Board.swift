/// Who is in each unit on each night, while stays are being arranged.
///
/// A column is a run of nights within which nothing starts or ends, so a stay in a far year costs
/// two columns and no more.
struct Board {
  /// What a cell holds if it is not the number of a stay.
  static var empty: Int { -1 }
  static var closed: Int { -2 }

  let unitCount: Int
  let columnCount: Int
  /// The columns of each stay.
  let spans: [Range<Int>]
  /// Where each stay was at first.
  let homes: [Int?]
  /// What it costs to move each stay from its home.
  let weights: [Int]
  private(set) var units: [Int?]
  /// The cells that have been looked at.
  var steps = 0

  private var cells: [Int32]
  private var moves: [(stay: Int, from: Int?)] = []

  init(_ stays: [Arrangement.Stay], units unitCount: Int, closed: [Arrangement.Closure]) {
    var edges: Set<Int> = []
    for nights in stays.map(\.nights) + closed.map(\.nights) {
      edges.insert(max(0, nights.lowerBound))
      edges.insert(max(0, nights.upperBound))
    }
    let columnOfEdge = Dictionary(uniqueKeysWithValues: zip(edges.sorted(), 0...))
    func columns(of nights: Range<Int>) -> Range<Int> {
      let first = columnOfEdge[max(0, nights.lowerBound), default: 0]
      return first..<columnOfEdge[max(0, nights.upperBound), default: 0]
    }

    self.unitCount = unitCount
    columnCount = edges.count
    spans = stays.map { columns(of: $0.nights) }
    homes = stays.map(\.unit)
    weights = stays.map { Self.weight(arrivingIn: $0.nights.lowerBound) }
    units = Array(repeating: nil, count: stays.count)
    cells = Array(repeating: Int32(Self.empty), count: unitCount * columnCount)

    for (unit, nights) in closed { fill(columns(of: nights), of: unit, with: Self.closed) }
    for (index, stay) in stays.enumerated() {
      guard let unit = stay.unit, isFree(unit, in: spans[index]) else { continue }
      units[index] = unit
      fill(spans[index], of: unit, with: stay.standing == .pinned ? Self.closed : index)
    }
  }

  /// One move costs less than two, and the less the later the guest comes. A stay that has begun
  /// may have a guest in its bed.
  private static func weight(arrivingIn days: Int) -> Int {
    let oneMove = 10_000_000
    return days < 0 ? 100 * oneMove : oneMove + oneMove / (2 + days)
  }

  subscript(unit: Int, column: Int) -> Int { Int(cells[column * unitCount + unit]) }

  func isFree(_ unit: Int, in columns: Range<Int>) -> Bool {
    columns.allSatisfy { self[unit, $0] == Self.empty }
  }

  func hasRoomEachNight(for stay: Int) -> Bool {
    spans[stay].allSatisfy { column in
      (0..<unitCount).contains { self[$0, column] == Self.empty }
    }
  }

  /// The stays that touch some columns of a unit, or `nil` if it is closed in any.
  func stays(in unit: Int, during columns: Range<Int>) -> [Int]? {
    var found: [Int] = []
    for column in columns {
      let cell = self[unit, column]
      if cell == Self.closed { return nil }
      if cell != Self.empty, cell != found.last { found.append(cell) }
    }
    return found
  }

  /// What it costs to have a stay in a unit.
  func cost(of stay: Int, in unit: Int?) -> Int {
    guard let home = homes[stay] else { return 0 }
    return unit == home ? 0 : weights[stay]
  }

  /// The unit must be free for it.
  mutating func move(_ stay: Int, to unit: Int?) {
    moves.append((stay, units[stay]))
    set(stay, to: unit)
  }

  /// A point that `takeBack` can return to.
  var moveCount: Int { moves.count }

  mutating func takeBack(to count: Int) {
    while moves.count > count {
      let (stay, unit) = moves.removeLast()
      set(stay, to: unit)
    }
  }

  mutating func forgetMoves() { moves.removeAll(keepingCapacity: true) }

  private mutating func set(_ stay: Int, to unit: Int?) {
    if let old = units[stay] { fill(spans[stay], of: old, with: Self.empty) }
    if let unit { fill(spans[stay], of: unit, with: stay) }
    units[stay] = unit
  }

  private mutating func fill(_ columns: Range<Int>, of unit: Int, with cell: Int) {
    for column in columns { cells[column * unitCount + unit] = Int32(cell) }
  }
}
