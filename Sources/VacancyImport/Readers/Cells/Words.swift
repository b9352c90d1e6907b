import VacancyDomain

/// The values that a cell holds as words.
extension Cell {
  /// Yes or no, in any of their spellings.
  @inline(__always)
  var flag: Bool? {
    guard bytes.count == 1 else { return Self.flags[written.lowercased()] }
    switch Unicode.Scalar(bytes[0]) {
    case "y", "Y", "t", "T", "1", "x", "X": return true
    case "n", "N", "f", "F", "0": return false
    default: return nil
    }
  }

  private static let flags = ["yes": true, "true": true, "1.0": true, "no": false, "false": false, "0.0": false]

  static let notFlag = Fault("This is neither yes nor no. Write one of those, or - to clear it.")

  /// Such as `7 14 21` or `2-4`. Lengths above 30 can never be booked, so they add nothing.
  func stayLengths() throws -> StayLengths {
    let text = written.lowercased()
    if text == "0" || text == "all" { return .all }
    if text == "none" { return .none }
    let fault = Fault("These are not lengths. Write them as in '7 14 21' or '2-4'; 0 allows all, and none allows none.")
    guard !text.contains("."), let spans = spans(in: text), !spans.isEmpty else { throw fault }
    return try spans.reduce(.none) { lengths, span in
      guard let first = Int(span.first), let last = Int(span.last), 1 <= first, first <= last else { throw fault }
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
    guard let status = Self.statuses[written] ?? Self.statuses[Vocabulary.key(written)] else {
      let known = Booking.Status.allCases.filter { $0 != .held && $0 != .expired }.map(\.rawValue)
      throw Fault("This is not the status of a booking. Use one of: \(listed(known)).")
    }
    return status
  }

  /// A sheet cannot say when a hold lapses, so it has none.
  private static let statuses: [String: Booking.Status] = [
    "confirmed": .confirmed, "cancelled": .cancelled, "canceled": .cancelled, "checkedin": .checkedIn,
    "checkedout": .checkedOut, "noshow": .noShow, "expired": .expired,
  ]
}
