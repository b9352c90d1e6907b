import VacancyDomain

/// What an admin can say about the files of one import.
package struct ImportOptions: Sendable {
  package enum DateOrder: String, CaseIterable, Sendable { case dmy, mdy }
  package enum DecimalMark: String, CaseIterable, Sendable { case point, comma }
  package enum MinStay: String, CaseIterable, Sendable { case arrival, through }

  /// For files that name none.
  package var property: Code?
  package var room: Code?
  /// Refuses whatever is for any property but `property`.
  package var isConfined = false
  /// The property file from which each property that is named, and does not exist, is created.
  package var template: ImportFile?
  package var isDryRun = false
  package var columns: [ColumnAlias] = []
  package var dates: DateOrder?
  package var decimal: DecimalMark?
  package var encoding: String?
  package var minStay: MinStay?
  package var sheet: String?
  package var feed: Code?

  package init() {}
}

/// A header of another system's, and the column that it stands for.
package struct ColumnAlias: Sendable {
  let theirs: String
  /// `nil` skips the column.
  let ours: String?

  /// Reads `THEIRS=ours`, or `THEIRS=-`.
  package init?(_ text: String) {
    guard let mark = text.lastIndex(of: "=") else { return nil }
    let name = text[mark...].dropFirst()
    theirs = String(text[..<mark])
    ours = name == "-" ? nil : String(name)
    guard ours.map(Vocabulary.knows) ?? true else { return nil }
  }
}

/// The bounds on what one import reads. Those on what a property holds are in `Limits`.
enum ImportLimits {
  static let fileBytes = 2 << 30
  /// For a file that is read whole.
  static let documentBytes = 64 << 20
  static let rows = 20_000_000
  static let cellBytes = 64 << 10
  static let rowBytes = 16 << 20
  static let columns = 40_000
  static var nights: Int { 100_000_000 }
  static var daysInRow: Int { 3660 }
  static let labelBytes = 256 << 20
  static let properties = 200_000
  static let rowsInBooking = 1000
  static let referenceLength = 200
  static let faults = 20
}
