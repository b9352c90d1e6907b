import VacancyDomain

/// Keeps one route to Channex's limit of ten calls a minute, without ever making a change wait
/// long.
///
/// Ten calls in a burst would leave nearly a minute with none. So only three may go at once, and a
/// call must leave time for the rest of the ten to follow at `maxGapSeconds`.
enum CallPace {
  static let callsInWindow = 10
  /// A second longer than Channex's minute, for the difference between its clock and ours.
  static let windowSeconds = 61
  static let maxGapSeconds = 8

  /// When the next call may be made, given the latest ones, newest first. `nil` if there have been
  /// none.
  static func nextCall(after calls: [Instant]) -> Instant? {
    let earliestTimes = calls.prefix(callsInWindow).enumerated().map { index, call in
      let callsLeft = callsInWindow - (index + 1)
      return call.adding(seconds: windowSeconds - callsLeft * maxGapSeconds)
    }
    return earliestTimes.max()
  }
}
