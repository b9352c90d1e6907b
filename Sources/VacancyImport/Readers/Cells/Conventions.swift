import VacancyDomain

/// How one file writes what can be read in two ways. Each is settled once, by a flag or by a value that proves it.
struct Conventions {
  /// A value that cannot be read until the rest of the file has been searched.
  enum Doubt: Error { case dates, decimal, available }

  /// What the column `available` holds.
  enum Availability { case words, numbers }

  private struct Convention<Choice: Equatable> {
    var choice: Choice?
    /// The value that settled it, unless a flag did.
    var proof: String?

    /// Whether a value agrees with what is settled, which it may settle itself.
    @inline(__always)
    mutating func admits(_ evidence: Choice?, from text: @autoclosure () -> String) -> Bool {
      guard let evidence else { return true }
      if choice == nil { (choice, proof) = (evidence, text().excerpt) }
      return choice == evidence
    }

    func conflict(over subject: String, flag: String) -> Fault {
      Fault(
        proof.map { "Its \(subject) is not that of '\($0)' in this file. Write them all one way." }
          ?? "Its \(subject) is not the one that \(flag) gives. Correct one of them.")
    }
  }

  static let unorderedDates = Fault.final(
    "No date in the file tells whether the day or the month comes first. Pass --dates dmy or --dates mdy.")

  private let serialEpoch: Day?
  private var order: Convention<ImportOptions.DateOrder>
  private var mark: Convention<ImportOptions.DecimalMark>
  private var available = Convention<Availability>()
  /// The whole file has been searched, so what is not settled never will be.
  private var isSurveyed = false

  init(_ options: ImportOptions, serialEpoch: Day?) {
    self.serialEpoch = serialEpoch
    order = Convention(choice: options.dates)
    mark = Convention(choice: options.decimal)
  }

  @inline(__always)
  mutating func day(_ cell: Cell) throws -> Day {
    guard let date = DateText(cell.bytes) else { return try serialDay(cell) }
    if case .day(let day) = date { return day }
    return try day(date, written: cell.written)
  }

  mutating func day(_ date: DateText, written: @autoclosure () -> String) throws -> Day {
    guard order.admits(date.evidence, from: written()) else { throw order.conflict(over: "order", flag: "--dates") }
    if case .unordered(_, _, _, true) = date, order.choice == nil || order.proof != nil {
      throw Fault.final("The year may come first or last. Write it in full, or pass --dates dmy or --dates mdy.")
    }
    if let choice = order.choice {
      guard let day = date.day(in: choice) else { throw Fault(DateText.advice) }
      return day
    }
    if let day = date.day(in: .dmy), day == date.day(in: .mdy) { return day }
    guard isSurveyed else { throw Doubt.dates }
    throw Self.unorderedDates
  }

  /// The dates that head a wide sheet, which are all the dates that it has.
  mutating func settle(byHeader layout: Layout) {
    for (index, date) in layout.dated { _ = order.admits(date.evidence, from: layout.header.titles[index]) }
  }

  @inline(__always)
  mutating func amount(_ cell: Cell, in currency: Currency) throws -> ExactDecimal {
    guard let number = NumberText(cell.bytes) else { throw Fault("This is not an amount. Write it as in 120.50.") }
    let isPlain = number.suffix.isEmpty && (number.prefix.isEmpty || number.prefix.count == 1 && cell.bytes[0] == 0x24)
    guard isPlain || currency.isWritten(as: number.unit) else { throw currency.mismatch }
    if cell.isNumber { return number.value }
    guard mark.admits(number.evidence, from: cell.written) else {
      throw mark.conflict(over: "decimal mark", flag: "--decimal")
    }
    guard let doubtful = number.doubtful else { return number.value }
    if currency.digits == 0, mark.choice == nil || mark.proof != nil { return number.whole }
    if currency.digits == 3, isSurveyed, mark.choice == nil, doubtful == .point { return number.value }
    return try resolve(number)
  }

  /// A whole number, such as `3`, `3.0` or `1,125`. One too large for any limit is given as `Int64.max`.
  @inline(__always)
  mutating func integer(_ cell: Cell) throws -> Int64 {
    var plain: Int64 = 0
    for byte in cell.bytes {
      guard let digit = byte.digit, plain < 1 << 40 else { return try unusualInteger(cell) }
      plain = 10 * plain + Int64(digit)
    }
    return plain
  }

  /// Gives `nil` for a value of neither kind.
  mutating func availability(_ cell: Cell) throws -> Availability? {
    guard available.admits(Self.availability(of: cell), from: cell.written) else {
      throw Fault("The column mixes words and numbers. Use stop_sell for yes and no, and rooms_left for counts.")
    }
    guard available.choice != nil || isSurveyed || !cell.isDash else { throw Doubt.available }
    return available.choice
  }

  /// Searches the rows from a line on, until one settles a doubt.
  mutating func survey(_ source: some RowSource, layout: Layout, from line: Int, toSettle doubt: Doubt) throws {
    let indices = { (isWanted: (String) -> Bool) in layout.indices.filter { isWanted($0.key) }.values.sorted() }
    let dates = indices(["date", "from", "to", "check_in", "check_out"].contains)
    let amounts = indices { $0.hasPrefix("price") || $0 == "total" } + layout.dated.map(\.index)
    let availability = layout["available"]
    do {
      try source.forEachRow { row in
        guard row.line >= line, !layout.header.isRepeated(by: row) else { return }
        for index in dates { _ = order.admits(DateText(row[index].bytes)?.evidence, from: row[index].written) }
        for index in amounts where !row[index].isNumber {
          _ = mark.admits(NumberText(row[index].bytes)?.evidence, from: row[index].written)
        }
        _ = available.admits(Self.availability(of: row[availability]), from: row[availability].written)
        switch doubt {
        case .dates: if order.choice != nil { throw StopReading() }
        case .decimal: if mark.choice != nil { throw StopReading() }
        case .available: if available.choice != nil { throw StopReading() }
        }
      }
      isSurveyed = true
    } catch is StopReading {}
  }

  private static func availability(of cell: Cell) -> Availability? {
    cell.bytes.first?.digit != nil ? .numbers : cell.flag == nil ? nil : .words
  }

  private func resolve(_ number: NumberText) throws -> ExactDecimal {
    if let choice = mark.choice { return choice == number.doubtful ? number.value : number.whole }
    guard isSurveyed else { throw Doubt.decimal }
    let readings = "\(number.whole) or \(number.value.trimmed)"
    throw Fault.final("It may be \(readings), and nothing in the file tells. Pass --decimal point or --decimal comma.")
  }

  private func unusualInteger(_ cell: Cell) throws -> Int64 {
    let fault = Fault("This is not a whole number. Write it in digits alone.")
    guard let number = NumberText(cell.bytes), number.isBare || number.unit.isEmpty else { throw fault }
    var value = number.value
    if number.doubtful != nil, !cell.isNumber {
      // Only one reading of `1,125` is whole, but both of `2,000` are.
      value = mark.choice == nil && value.units % 1000 != 0 ? number.whole : try resolve(number)
    }
    let (units, isExact) = value.scaled(toDecimals: 0)
    guard isExact else { throw fault }
    return Int64(clamping: units)
  }

  private func serialDay(_ cell: Cell) throws -> Day {
    guard cell.isNumber, let serialEpoch, let days = Int(cell.written.prefix { $0 != "." }),
      (10_000...100_000).contains(days)
    else { throw Fault(DateText.advice) }
    return serialEpoch + days
  }
}

extension Currency {
  var mismatch: Fault { Fault("The property sells in \(code), and this is not written as an amount of that currency.") }
}
