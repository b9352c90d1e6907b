import Sheets
import VacancyDomain
import VacancyFormats
import VacancyJSON

/// Reads files for an inn, with no database, and keeps what the readers state.
final class Recorder: Catalog, Stage, PropertyStage {
  private static let inn = """
    {"code": "inn", "name": "The Inn", "time_zone": "UTC", "currency": "EUR",
     "rooms": [{"code": "DBL", "name": "Double", "count": 4, "max_guests": 2},
               {"code": "STE", "name": "Suite", "count": 1, "max_guests": 2}],
     "plans": [{"code": "FLEX", "name": "Flexible"}]}
    """
  /// 1 January 2027.
  private static let now = Instant(seconds: 1_798_761_600)

  private var staged: [(value: Int64, field: Int, slot: Int, dates: Dates)] = []
  /// Such as `dbl flex price_2 2027-03-01 2027-03-02 9000`.
  private(set) var values: [String] = []
  private(set) var bookings: [BookingFacts] = []

  /// `options` are as in a query.
  init(reading text: String, options: [(name: String, value: String)] = []) throws {
    guard let code = Code("inn") else { return }
    let options = try ImportOptions(query: options, confinedTo: code)
    let intake = Intake(options, catalog: self, stage: self, now: Self.now) { _ in }
    try intake.read([ImportFile(name: "test", bytes: Array(text.utf8))])
    values = staged.map { value, field, slot, dates in
      let series = intake.properties[0].series(at: slot).name(in: "")
      let name = field == StagedField.roomsLeft ? "rooms_left" : Field(index: field).name
      return "\(series) \(name) \(dates.first) \(dates.last) \(value)"
    }
  }

  func settings(of key: String) throws -> Property? {
    try PropertyFile.read(Array(Self.inn.utf8)) { zone(named: $0) }
  }

  func propertyNames() -> [(key: String, name: String)] { [("inn", "The Inn")] }
  func propertyKeys(limit: Int) -> [String] { ["inn"] }
  func renamingHistory(of key: String) -> RenamingHistory { RenamingHistory() }
  func zone(named name: String) -> ZoneRules? { ZoneRules(name: name, periods: []) }

  func has(_ image: UploadedImage) -> Bool { false }

  func open(_ code: Code) -> any PropertyStage { self }
  func makeRoom() {}
  func notePriceChange(_ statement: String, inFile index: Int) {}

  func add(_ value: Int64, field: Int, slot: Int, on dates: Dates) {
    staged.append((value, field, slot, dates))
  }

  func add(_ row: BookingRow) { bookings.append(row.facts) }
}
