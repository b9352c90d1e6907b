import Sheets
import VacancyDomain

extension TableValues {
  /// Refuses two values for one night, unless one is plainly the exception to the other.
  func checkOverlaps(in sheet: Sheet) throws {
    var warned: Set<[ClosedRange<Day>]> = []
    let groups = Dictionary(grouping: all, by: \.target)
    for target in all.map(\.target).distinct {
      var open: [TableValue] = []
      let values = groups[target, default: []]
      for value in values.sorted(by: { $0.nights.lowerBound < $1.nights.lowerBound }) {
        open.removeAll { $0.nights.upperBound < value.nights.lowerBound }
        let rivals = open.filter { other in
          other.cell.text != value.cell.text && !other.weekdays.isDisjoint(with: value.weekdays)
        }
        for other in rivals {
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
        let isCovered = open.contains { other in
          let isSameTime = other.nights == value.nights && other.weekdays == value.weekdays
          return isSameTime && other.cell.text == value.cell.text
        }
        if !isCovered { open.append(value) }
        guard open.count <= 50 else {
          throw Fault.final("A night is in more periods than the limit of 50.")
        }
      }
    }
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
