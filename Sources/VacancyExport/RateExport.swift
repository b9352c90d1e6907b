import VacancyDomain
import VacancyStore

/// A property's dated values as a rate sheet: a row for each run of equal days of each product,
/// room type and label.
struct RateExport {
  /// The most days that an import takes in one row.
  private static let maxRunDays = 3660

  /// What some rows are set on, and the fields that can be set there. Their other cells stay empty.
  private struct Subject {
    let series: Series
    var room: Code?
    var plan: Code?
    let takes: (Field) -> Bool
  }

  private struct Values: Equatable {
    let numbers: [Int64?]
    let label: String?

    var isEmpty: Bool { label == nil && numbers.allSatisfy { $0 == nil } }

    /// By their bytes, since strings that are only canonically equivalent must not fold into one
    /// run.
    static func == (left: Values, right: Values) -> Bool {
      left.numbers == right.numbers
        && left.label.map { Array($0.utf8) } == right.label.map { Array($0.utf8) }
    }
  }

  private let session: Session
  private let property: Property
  private let period: Period
  private let fields: [Field]

  init(_ property: Property, within period: Period, in session: Session) throws {
    self.session = session
    self.property = property
    self.period = period
    // A room type may have shrunk since its prices were loaded.
    let maxPriced = try session.maxGuestsPriced(at: property.code.key)
    let maxGuests = property.rooms.map(\.maxGuests).reduce(maxPriced, max)
    fields = Field.allCases.filter { field in
      field.scope != .feed && (field.guests ?? 0) <= maxGuests
    }
  }

  func write(to sheet: inout SheetWriter) throws {
    try sheet.row(["property", "room", "plan", "from", "to"] + fields.map(\.name) + ["currency"])
    for subject in subjects {
      let codes = [property.code, subject.room, subject.plan].map { SheetWriter.text($0?.text) }
      let pages = try session.pages(of: subject.series, at: property.code.key)
      for (days, values) in runs(in: pages) {
        let dates = [days.lowerBound, days.upperBound].map(\.description)
        try sheet.row(codes + dates + cells(of: values, on: subject) + [property.currency.code])
      }
    }
  }

  /// A value that could be set and is not gets a dash, so that an import clears it.
  private func cells(of values: Values, on subject: Subject) -> [String] {
    zip(fields, values.numbers).map { field, number in
      if field == .label, let label = values.label { return SheetWriter.text(label) }
      if field != .label, let number { return text(number, of: field) }
      return subject.takes(field) ? "-" : ""
    }
  }

  private var subjects: [Subject] {
    let products = property.products.map { product in
      let room = property.rooms[product.room]
      // A derived product has restrictions of its own, but no prices.
      let guestsPriced = product.parent == nil ? room.maxGuests : 0
      return Subject(
        series: property.series(of: product),
        room: room.code,
        plan: property.plans[product.plan].code,
        takes: { field in field.scope == .product && (field.guests ?? 0) <= guestsPriced })
    }
    let rooms = property.rooms.map { room in
      Subject(series: Series(room: room.code.key), room: room.code, takes: { $0.scope == .room })
    }
    let wholeProperty = Subject(series: .property, takes: { $0.scope == .property })
    return products + rooms + [wholeProperty]
  }

  /// From the first day with a value to the last. The gaps between are runs too, so that an import
  /// clears them.
  private func runs(in pages: [SeriesMonth]) -> [(days: ClosedRange<Day>, values: Values)] {
    var runs: [(days: ClosedRange<Day>, values: Values)] = []
    func add(_ day: Day, _ values: Values) {
      if let last = runs.last, last.values == values, last.days.count < Self.maxRunDays {
        runs[runs.count - 1].days = last.days.lowerBound...day
      } else {
        runs.append((day...day, values))
      }
    }
    let unset = Values(numbers: fields.map { _ in nil }, label: nil)
    for page in pages {
      for (index, day) in page.month.days.enumerated() where period.contains(day) {
        let values = Values(numbers: fields.map { page[$0, index] }, label: page[labelOn: index])
        guard !values.isEmpty else { continue }
        let gapStart = runs.last.map { $0.days.upperBound + 1 } ?? day
        for skipped in gapStart..<day { add(skipped, unset) }
        add(day, values)
      }
    }
    return runs
  }

  private func text(_ number: Int64, of field: Field) -> String {
    switch field.kind {
    case .price: property.currency.format(number)
    case .flag: number == 1 ? "yes" : "no"
    case .lengths where StayLengths(stored: number).isEmpty: "none"
    // A spreadsheet would turn a range such as 2-4 into a date.
    case .lengths where number != 0:
      StayLengths(stored: number).map(String.init).joined(separator: " ")
    default: String(number)
    }
  }
}
