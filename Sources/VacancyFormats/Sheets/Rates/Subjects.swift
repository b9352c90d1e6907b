import Sheets
import VacancyDomain

/// The property, room types and products that a row of rates is about.
final class Subject {
  let property: NamedProperty
  let currency: Currency
  /// A failure counts only for a row with a value that needs them.
  let products: Result<ProductTarget, any Error>
  let rooms: Result<RoomTarget, any Error>

  /// An empty name stands for that of `--room` or `--plan`, or else for the only one there is.
  init(_ property: NamedProperty, room: String, plan: String, intake: Intake) {
    self.property = property
    currency = property.settings.currency
    let chosenPlan = plan.nonEmpty ?? intake.options.plan?.text
    let offeringMaps = { (error: any Error) in
      property.settings.offeringMap(for: error, room: room, plan: plan)
    }
    let products = Result { try intake.products(room: room, plan: chosenPlan, of: property) }
    let rooms = Result { try intake.rooms(room, plan: chosenPlan, of: property) }
    self.products = products.mapError(offeringMaps)
    self.rooms = rooms.mapError(offeringMaps)
  }
}

/// Remembers subjects by the bytes that name them, since a sheet names the same few again and
/// again.
struct Subjects {
  private static let capacity = 100_000

  private let indices: [Int]
  private let columns: (property: Int?, room: Int?, plan: Int?)
  /// The cells that named `last`, each with a NUL after it.
  private var key: [UInt8] = []
  private var last: Subject?
  private var known: [[UInt8]: Subject] = [:]
  private let layout: Layout

  init(_ layout: Layout) {
    self.layout = layout
    columns = (layout["property"], layout["room"], layout["plan"])
    indices = [columns.property, columns.room, columns.plan].compactMap { $0 }
  }

  @inline(__always)
  mutating func subject(of row: SheetRow, intake: Intake) throws -> Subject {
    if let last, isKey(of: row) { return last }
    last = nil
    key.removeAll(keepingCapacity: true)
    for index in indices {
      key.append(contentsOf: row[index].bytes)
      key.append(0)
    }
    let subject = try known[key] ?? add(row, intake: intake)
    last = subject
    return subject
  }

  /// Whether a row names the same subject as the last one did.
  @inline(__always)
  private func isKey(of row: SheetRow) -> Bool {
    var next = 0
    for index in indices {
      // No cell holds a NUL, so a difference is met before the key runs out.
      for byte in row[index].bytes {
        guard key[next] == byte else { return false }
        next += 1
      }
      guard key[next] == 0 else { return false }
      next += 1
    }
    return true
  }

  private mutating func add(_ row: SheetRow, intake: Intake) throws -> Subject {
    let property = try intake.property(inSheet: row[columns.property].freeText())
    try layout.checkCurrencies(against: property.settings.currency, in: intake)
    let subject = Subject(
      property, room: row[columns.room].text, plan: row[columns.plan].text, intake: intake)
    if known.count >= Self.capacity { known = [:] }
    if key.count <= 256 { known[key] = subject }
    return subject
  }
}

extension Layout {
  /// A currency that a header names must be the property's.
  func checkCurrencies(against currency: Currency, in intake: Intake) throws {
    for (index, name) in currencies {
      if currency.isWritten(as: name) {
        try intake.checkDollar(in: name, against: currency, line: header.line)
        continue
      }
      var fault = Fault.final(
        "The property sells in \(currency.code), and this column does not.", line: header.line)
      fault.column = header.titles[index].excerpt
      throw fault
    }
  }
}
