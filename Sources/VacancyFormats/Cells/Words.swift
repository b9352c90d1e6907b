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

extension Booking.Status {
  /// From any system's words for it, in any language.
  init?(spelled text: String) {
    guard let status = Self.statuses[text] ?? Self.status(key: Self.statusKey(text)) else {
      return nil
    }
    self = status
  }

  private static func status(key: String) -> Booking.Status? {
    statuses[key]
      ?? statusPatterns.first { key.hasPrefix($0.start) && key.hasSuffix($0.end) }?.status
  }

  /// Numbers are left out, so that "Arriving in 3 days" stands for any number of days.
  private static func statusKey(_ text: String) -> String {
    let words = text.foldedWords
    return words.count > 2 ? words.joined() : Vocabulary.key(text)
  }

  private static let statuses: [String: Booking.Status] = {
    var statuses: [String: Booking.Status] = [:]
    for language in SheetLanguage.all {
      for (name, spellings) in language.statuses {
        guard let status = Booking.Status(rawValue: name) else { continue }
        statuses[name] = status
        for spelling in spellings where !spelling.contains("*") {
          statuses[statusKey(spelling)] = status
        }
      }
    }
    return statuses
  }()

  /// A star in a spelling stands for any words, as in "Cancelled by *".
  private static let statusPatterns: [(start: String, end: String, status: Booking.Status)] =
    SheetLanguage.all.flatMap(\.statuses).flatMap { name, spellings in
      spellings.compactMap { spelling in
        let ends = spelling.split(separator: "*", omittingEmptySubsequences: false)
        guard ends.count == 2, let status = Booking.Status(rawValue: name) else { return nil }
        return (Vocabulary.key(ends[0]), Vocabulary.key(ends[1]), status)
      }
    }
}
