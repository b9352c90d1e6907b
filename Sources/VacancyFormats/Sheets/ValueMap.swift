import Sheets
import VacancyDomain

/// The words that `--value` gives for one column.
struct ValueMap {
  /// The columns in which a word mapped to `-` leaves its row out. Elsewhere `-` clears, as it does
  /// in a cell.
  static let skippingColumns: Set = ["property", "room", "plan", "season", "period", "status"]

  private var ours: [String: String] = [:]

  /// A column is named by any of its names, or by its header in the file.
  init(for column: String?, titled title: String? = nil, options: ImportOptions) {
    for alias in options.values where Self.isNamed(alias.column, column: column, title: title) {
      ours[Self.key(alias.theirs)] = alias.ours
    }
  }

  var isEmpty: Bool { ours.isEmpty }

  /// Letter case and runs of spaces do not tell words apart.
  subscript(theirs: String) -> String? { ours.isEmpty ? nil : ours[Self.key(theirs)] }

  static func isNamed(_ name: String, column: String?, title: String?) -> Bool {
    if let title, Vocabulary.key(name) == Vocabulary.key(title) { return true }
    guard let column else { return false }
    return [Vocabulary.rates(.translated), .bookings(.translated)].contains {
      $0.column(name) == column
    }
  }

  private static func key(_ word: String) -> String {
    word.lowercased().split(whereSeparator: \.isWhitespace).joined(separator: " ")
  }
}
