import VacancyDomain

/// Keeps one route to Channex's limit of ten calls a minute, without ever making a change wait long.
///
/// Ten calls in a burst would leave nearly a minute with none. So only three may go at once, and a call must leave time
/// for the rest of the ten to follow at `longestGap`.
enum CallPace {
  static let callsInWindow = 10
  /// A second longer than Channex's minute, for the difference between its clock and ours.
  static let windowSeconds = 61
  static let longestGapSeconds = 8

  /// When the next call may be made, given the latest ones, newest first. `nil` if there have been none.
  static func nextCall(after calls: [Instant]) -> Instant? {
    calls.prefix(callsInWindow).enumerated().map { newer, call in
      let callsLeft = callsInWindow - (newer + 1)
      return call.adding(seconds: windowSeconds - callsLeft * longestGapSeconds)
    }.max()
  }
}
