import Sheets

/// Bounds the work of expanding one file's rules, which can be vast for a small file.
struct RepeatBudget {
  /// What any rule costs to set up, in days.
  private static let overhead = 100

  private var daysLeft = 1_000_000

  mutating func spend(_ days: Int) throws {
    daysLeft -= days + Self.overhead
    guard daysLeft >= 0 else {
      throw Fault.final(
        "The feed's repeating events are over the limit of a million days in all. Give them an end."
      )
    }
  }
}
