import Sheets
import VacancyDomain

/// One cell of a season table, for one room type and plan, and one run of nights.
struct TableValue {
  /// What two values must share to set the same thing.
  struct Target: Hashable {
    var room: String?
    var plan: String?
    var content: RateContent
  }

  let cell: TableCell
  var target: Target
  let nights: ClosedRange<Day>

  var weekdays: Weekdays { cell.heading.weekdays ?? .all }
}

/// Puts the values of a season table in the order in which to set them, and refuses those that
/// contradict each other.
struct TableValues {
  private static let maxValues = 1_000_000

  /// The widest come first, so that a period within another, or some days of a period, win.
  private(set) var all: [TableValue] = []

  init(_ cells: [TableCell], periods: TablePeriods, options: ImportOptions) throws {
    let contents = cells.map { Self.content(of: $0.heading, options: options) }
    let priced = zip(cells, contents).filter { $1.isPrice }.map(\.0)
    let products = Dictionary(grouping: priced, by: \.block).mapValues { cells in
      cells.map { [$0.heading.room, $0.heading.plan] }.distinct
    }
    for (cell, content) in zip(cells, contents) {
      let named = [cell.heading.room, cell.heading.plan]
      // A restriction or a supplement holds for each product of its table that it does not rule
      // out.
      let covered = products[cell.block, default: []].filter { product in
        !content.isPrice && zip(named, product).allSatisfy { $0 == nil || $0 == $1 }
      }
      for product in covered.isEmpty ? [named] : covered {
        let target = TableValue.Target(room: product[0], plan: product[1], content: content)
        all += periods[cell.heading].map { TableValue(cell: cell, target: target, nights: $0) }
      }
      guard all.count <= Self.maxValues else {
        throw Fault.final(
          "The table is over the limit of a million periods and products. Write it as a rate sheet."
        )
      }
    }
    all.sort { Self.width(of: $0) > Self.width(of: $1) }
  }

  /// A night has one price, so a weekly rate beside a nightly one cannot be kept as well.
  func warnOfTwoPrices(to intake: Intake) {
    struct PricedNights: Hashable {
      let room: String?
      let plan: String?
      let guests: Int?
      let nights: ClosedRange<Day>
    }
    var bases: [PricedNights: PriceBasis] = [:]
    for value in all {
      guard case .price(let basis, let guests) = value.target.content, !value.cell.isDash else {
        continue
      }
      let priced = PricedNights(
        room: value.target.room, plan: value.target.plan, guests: guests, nights: value.nights)
      guard let earlier = bases.updateValue(basis, forKey: priced), earlier != basis else {
        continue
      }
      return intake.warn(
        "two_prices",
        """
        The table has both \(earlier.rawValue) and \(basis.rawValue) for the same nights. \
        Its \(basis.rawValue) stands, and the other is not loaded.
        """
      )
    }
  }

  static func text(_ nights: ClosedRange<Day>) -> String {
    nights.count == 1 ? "\(nights.lowerBound)" : "\(nights.lowerBound) to \(nights.upperBound)"
  }

  /// Of values for the same nights, one that is worked out comes before one that is stated
  /// outright, as in a rate sheet. A price for the standard guests comes before a supplement, or a
  /// price for so many guests.
  private static func width(of value: TableValue) -> (nights: Int, days: Int, generality: Int) {
    (value.nights.count, value.weekdays.rawValue.nonzeroBitCount, generality(of: value))
  }

  private static func generality(of value: TableValue) -> Int {
    guard case .price(let basis, let guests) = value.target.content else { return 0 }
    // A dash for the nightly price must not clear the weekly one beside it.
    if value.cell.isDash { return 4 }
    let isWorkedOut = basis != .night
    if guests == nil { return isWorkedOut ? 3 : 2 }
    return isWorkedOut ? 1 : 0
  }

  private static func content(of heading: Heading, options: ImportOptions) -> RateContent {
    var column = heading.content ?? "price"
    if column == "min_stay" || column == "max_stay" {
      column += "_\((options.minStay ?? .arrival).rawValue)"
    }
    let basis = options.priceBasis ?? .night
    let content = RateContent(column: column, basis: basis) ?? .price(basis, guests: nil)
    guard case .price(let stated, nil) = content else { return content }
    return .price(stated, guests: heading.guests)
  }

}
