/// A night on which more of a room type is taken than there is.
package struct OversoldNight: Codable, Sendable {
  /// The room type's code.
  package let room: String
  private let dayNumber: Int

  package var day: Day { Day(number: dayNumber) }

  /// Those that some findings name, earliest first.
  package static func all(in findings: [Finding]) -> [OversoldNight] {
    var nights: [OversoldNight] = []
    for finding in findings where finding.kind == .oversold {
      nights += finding.dates.joined().map { day in
        OversoldNight(room: finding.room ?? "", dayNumber: day.number)
      }
    }
    return nights.sorted { ($0.dayNumber, $0.room) < ($1.dayNumber, $1.room) }
  }
}
