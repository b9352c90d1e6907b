import Sheets
import VacancyDomain

/// How one file writes what can be read in two ways. Each is settled once, by a flag or by a value
/// that proves it.
struct Conventions {
  /// A value that cannot be read until the rest of the file has been searched.
  enum Doubt: Error { case dates, decimal, available }

  /// What the column `available` holds.
  enum Availability { case words, numbers }

  struct Convention<Choice: Equatable> {
    var choice: Choice?
    /// The value that settled it, unless a flag did.
    var proof: String?

    /// Whether a value agrees with what is settled, which it may settle itself.
    @inline(__always)
    @discardableResult
    mutating func admits(_ evidence: Choice?, from text: @autoclosure () -> String) -> Bool {
      guard let evidence else { return true }
      if choice == nil {
        choice = evidence
        proof = text().excerpt
      }
      return choice == evidence
    }

    /// An option settled it, and no value.
    var isFromFlag: Bool { choice != nil && proof == nil }

    func conflict(over subject: Message, flag: String) -> Fault {
      guard let proof else {
        return Fault("Its \(subject) is not the one that \(flag) gives. Correct one of them.")
      }
      return Fault("Its \(subject) is not that of '\(proof)' in this file. Write them all one way.")
    }
  }

  static let unorderedDates = Fault.doubt(
    """
    No date in the file tells whether the day or the month comes first. \
    Pass --dates dmy or --dates mdy.
    """,
    option: "dates", choices: ["dmy", "mdy"])

  var order: Convention<ImportOptions.DateOrder>
  var mark: Convention<ImportOptions.DecimalMark>
  var available = Convention<Availability>()
  /// The decimal mark to take if no amount proves one.
  var likelyMark: ImportOptions.DecimalMark?
  /// The whole file has been searched, so what is not settled never will be.
  var isSurveyed = false
  /// The first date that was read from a serial number in text.
  private(set) var firstSerial: (written: String, day: Day)?
  /// Some date was read day first only because it has dots.
  private(set) var reliesOnDots = false

  private let serialEpoch: Day?

  init(_ options: ImportOptions, serialEpoch: Day?) {
    self.serialEpoch = serialEpoch
    order = Convention(choice: options.dates)
    mark = Convention(choice: options.decimal)
  }

  @inline(__always)
  mutating func day(_ cell: Cell) throws -> Day {
    guard let date = DateText(cell.bytes) else {
      return try serialDay(cell.written, isNumber: cell.isNumber)
    }
    if case .day(let day) = date { return day }
    return try day(date, written: cell.written)
  }

  mutating func day(_ date: DateText, written: @autoclosure () -> String) throws -> Day {
    guard order.admits(date.evidence, from: written()) else {
      throw order.conflict(over: "order", flag: "--dates")
    }
    if date.style == .dashedWithShortYear, !order.isFromFlag {
      let message: Message =
        "The year may come first or last. Write it in full, or pass --dates dmy or --dates mdy."
      throw Fault.doubt(message, option: "dates", choices: ["dmy", "mdy"])
    }
    if let choice = order.choice {
      guard let day = date.day(in: choice) else { throw Fault(DateText.advice) }
      return day
    }
    let dayFirst = date.day(in: .dmy)
    if let dayFirst, dayFirst == date.day(in: .mdy) { return dayFirst }
    guard isSurveyed else { throw Doubt.dates }
    guard date.style == .dotted, let dayFirst else { throw Self.unorderedDates }
    reliesOnDots = true
    return dayFirst
  }

  /// The order in which to read a period of a table, all of whose periods have been observed.
  mutating func order(of period: PeriodText, year: Int) throws -> ImportOptions.DateOrder {
    guard order.admits(period.evidence, from: "") else {
      throw order.conflict(over: "order", flag: "--dates")
    }
    if let choice = order.choice { return choice }
    let readings = ImportOptions.DateOrder.allCases.map {
      period.nights(order: $0, startingIn: year)
    }
    guard period.hasOpenOrder, readings[0] != readings[1] else { return .dmy }
    guard period.isDotted else { throw Self.unorderedDates }
    reliesOnDots = true
    return .dmy
  }

  /// Reads a spreadsheet's number for a day.
  mutating func serialDay(_ written: String, isNumber: Bool) throws -> Day {
    // A workbook's own number needs no note, and may be of any year from 1927 to 2173.
    let wholeDays = Int(written.prefix { $0 != "." })
    if isNumber, let serialEpoch, let wholeDays, (10_000...100_000).contains(wholeDays) {
      return serialEpoch + wholeDays
    }
    guard let day = DateText.serialDay(written, from: serialEpoch) else {
      throw Fault(DateText.advice)
    }
    if firstSerial == nil { firstSerial = (written, day) }
    return day
  }

  /// Gives `nil` for a value of neither kind.
  mutating func availability(_ cell: Cell) throws -> Availability? {
    guard available.admits(Self.availability(of: cell), from: cell.written) else {
      throw Fault(
        """
        The column mixes words and numbers. \
        Use stop_sell for yes and no, and rooms_left for counts.
        """
      )
    }
    guard available.choice != nil || isSurveyed || !cell.isDash else { throw Doubt.available }
    return available.choice
  }

  static func availability(of cell: Cell) -> Availability? {
    if cell.bytes.first?.digit != nil { return .numbers }
    return cell.flag == nil ? nil : .words
  }
}
