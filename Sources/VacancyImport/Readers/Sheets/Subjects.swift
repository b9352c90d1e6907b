import VacancyDomain

/// The property, room types and products that a row of rates is about.
final class Subject {
  let property: StagedProperty
  let currency: Currency
  /// A failure counts only for a row with a value that needs them.
  let products: Result<ProductTarget, any Error>
  let rooms: Result<RoomTarget, any Error>

  fileprivate init(_ property: StagedProperty, room: String, plan: String, intake: Intake) {
    self.property = property
    currency = property.settings.currency
    products = Result { try intake.products(room: room, plan: plan, of: property) }
    rooms = Result { try intake.rooms(room, plan: plan, of: property) }
  }
}

/// Remembers subjects by the bytes that name them, since a sheet names the same few again and again.
struct Subjects {
  private static let capacity = 100_000

  private let indices: [Int]
  private let columns: (property: Int?, room: Int?, plan: Int?)
  private var key: [UInt8] = []
  private var last: Subject?
  private var known: [[UInt8]: Subject] = [:]

  init(_ layout: Layout) {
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
    let property = try intake.property(row[columns.property].text)
    let subject = Subject(property, room: row[columns.room].text, plan: row[columns.plan].text, intake: intake)
    if known.count >= Self.capacity { known = [:] }
    if key.count <= 256 { known[key] = subject }
    return subject
  }
}
