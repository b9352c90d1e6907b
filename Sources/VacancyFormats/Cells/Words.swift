import Sheets
import VacancyDomain

/// The values that a cell holds as words.
extension Cell {
  static let notFlag = Fault("This is neither yes nor no. Write one of those, or - to clear it.")

  /// Yes or no, in any of their spellings.
  @inline(__always)
  var flag: Bool? {
    guard bytes.count == 1 else { return Self.flags[written.folded] }
    switch Unicode.Scalar(bytes[0]) {
    case "y", "Y", "t", "T", "1", "x", "X": return true
    case "n", "N", "f", "F", "0": return false
    default: return Self.flags[written.folded]
    }
  }

  private static let flags: [String: Bool] = {
    var flags = ["1.0": true, "0.0": false]
    for word in SheetLanguage.everyWord(\.yes) { flags[word] = true }
    for word in SheetLanguage.everyWord(\.no) { flags[word] = false }
    return flags
  }()

  /// Whether it shows that a formula failed, as `#REF!` does.
  var isErrorValue: Bool { bytes.first == UInt8(ascii: "#") && Self.errorValues.contains(written) }

  static let errorValue = Fault(
    "This is a spreadsheet's error value. Mend the formula, or empty the cell.")
  private static let errorValues = Set(SheetLanguage.all.flatMap(\.words.errors))

  /// Its text, for a column in which any text but an error value will do.
  func freeText() throws -> String {
    guard !isErrorValue else { throw Self.errorValue }
    return text
  }

  /// Such as `7 14 21` or `2-4`. Lengths above 30 can never be booked, so they add nothing.
  func stayLengths() throws -> StayLengths {
    let text = written.lowercased()
    if text == "0" || text == "all" { return .all }
    if text == "none" { return .none }
    let fault = Fault(
      """
      These are not lengths. Write them as in '7 14 21' or '2-4'; 0 allows all, and none allows \
      none.
      """
    )
    guard !text.contains("."), let spans = Joiners.english.spans(in: text), !spans.isEmpty else {
      throw fault
    }
    return try spans.reduce(.none) { lengths, span in
      guard let first = Int(span.first), let last = Int(span.last), 1 <= first, first <= last else {
        throw fault
      }
      return lengths | StayLengths(from: first, through: last)
    }
  }

  func childAges() throws -> [Int] {
    let words = written.split { " ,;/|+[]".contains($0) }
    let ages = words.compactMap { Int($0) }.filter(Limits.childAges.contains)
    guard ages.count == words.count, ages.count <= 100 else {
      throw Fault("These are not children's ages. List up to 100, each from 0 to 17, as in '4 9'.")
    }
    return ages
  }

  func status() throws -> Booking.Status {
    guard let status = Booking.Status(spelled: written) else {
      // A sheet cannot say when a hold lapses, so it has none.
      let choices = ["confirmed", "checked_in", "checked_out", "cancelled", "no_show"]
      let problem: Message = "This is not the status of a booking. Use one of: \(listed(choices))."
      throw Fault.unplaced(written, in: "status", problem, choices: choices)
    }
    return status
  }
}
