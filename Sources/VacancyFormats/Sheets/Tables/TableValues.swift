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

  /// Refuses two values for one night, unless one is plainly the exception to the other.
  func checkOverlaps(in sheet: Sheet) throws {
    var warned: Set<[ClosedRange<Day>]> = []
    let groups = Dictionary(grouping: all, by: \.target)
    for target in all.map(\.target).distinct {
      var open: [TableValue] = []
      for value in groups[target, default: []].sorted(by: {
        $0.nights.lowerBound < $1.nights.lowerBound
      }) {
        open.removeAll { $0.nights.upperBound < value.nights.lowerBound }
        for other in open
        where other.cell.text != value.cell.text && !other.weekdays.isDisjoint(with: value.weekdays)
        {
          let isWithin = other.nights.contains(value.nights) || value.nights.contains(other.nights)
          if other.nights == value.nights {
            let isException = other.weekdays.isStrictSuperset(of: value.weekdays)
            if !isException { try sheet.refuse(Self.contradiction(of: other, by: value)) }
          } else if !isWithin {
            try sheet.refuse(Self.contradiction(of: other, by: value))
          } else if warned.insert([other.nights, value.nights]).inserted {
            let isInner = value.nights.count < other.nights.count
            let inner = Self.text(isInner ? value.nights : other.nights)
            let outer = Self.text(isInner ? other.nights : value.nights)
            sheet.intake.warn(
              "inner_period",
              "\(inner) lies within \(outer), and its own values hold on its nights.")
          }
        }
        // An equal value that ends no later adds nothing to compare with.
        let isCovered = open.contains {
          $0.cell.text == value.cell.text && $0.weekdays == value.weekdays
            && $0.nights == value.nights
        }
        if !isCovered { open.append(value) }
        guard open.count <= 50 else {
          throw Fault.final("A night is in more periods than the limit of 50.")
        }
      }
    }
  }

  /// A night has one price, so a weekly rate beside a nightly one cannot be kept as well.
  func warnOfTwoPrices(to intake: Intake) {
    struct PricedNights: Hashable {
      let room: String?
      let plan: String?
      let guests: Int?
      let nights: ClosedRange<Day>
    }
    var bases: [PricedNights: ImportOptions.PriceBasis] = [:]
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
    var generality = 0
    if case .price(let basis, let guests) = value.target.content {
      generality = (guests == nil ? 2 : 0) + (basis == .night ? 0 : 1)
    }
    // A dash for the nightly price must not clear the weekly one beside it.
    if value.cell.isDash, value.target.content.isPrice { generality = 4 }
    return (value.nights.count, value.weekdays.rawValue.nonzeroBitCount, generality)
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

  /// Labels that were not understood may be all that tells the two apart.
  private static func contradiction(of earlier: TableValue, by later: TableValue) -> Fault {
    let shared = text(later.nights.clamped(to: earlier.nights))
    let place: Message = "line \(earlier.cell.row.line), column \(earlier.cell.column + 1)"
    let problem: Message = "'\(earlier.cell.text.excerpt)' in \(place) is also for \(shared)."
    let labels = [earlier, later].map { Set($0.cell.heading.unknown.map(\.text)) }
    let telling = labels[0].symmetricDifference(labels[1]).sorted()
    guard earlier.nights == later.nights, let label = telling.first else {
      return later.cell.fault(
        problem.then("Correct the periods, or keep one of the two."))
    }
    let asPlan = "plan:\(label.excerpt)=CODE"
    let asDays = "days:\(label.excerpt)=fri sat"
    let advice: Message =
      """
      Only \(quoted(telling)) tells them apart. \
      Say what that means, as in --value '\(asPlan)' or --value '\(asDays)', or leave it out \
      with =-.
      """
    return later.cell.fault(problem.then(advice))
  }
}
