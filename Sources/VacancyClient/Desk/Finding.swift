/// Something that the front desk must not miss.
public struct Finding: Hashable, Sendable, Decodable {
  /// A run of nights.
  public struct Nights: Hashable, Sendable, Decodable {
    /// The first night.
    public let from: Day
    /// The last night.
    public let to: Day
  }

  /// What kind of finding it is.
  public let kind: Code<Finding>
  /// The code of the room type that it is about, if any.
  public let room: String?
  /// The booking that it is about, if any.
  public let booking: Booking.ID?
  /// The nights that it is about.
  public let dates: [Nights]
  /// What is wrong, in English.
  public let message: String
  /// What to do about it, in English.
  public let remedy: String?
}

extension Code<Finding> {
  /// More rooms are taken than there are.
  public static let oversold = Self(rawValue: "oversold")
  /// A stay has no unit in the room plan.
  public static let unplaced = Self(rawValue: "unplaced")
  /// Another system disagrees with the front desk about a booking.
  public static let bookingConflict = Self(rawValue: "booking_conflict")
}

extension PropertyClient {
  /// For the front desk: the nights that are oversold from today on, and bookings with conflicts.
  public func attention() async throws -> [Finding] {
    let answer: Findings = try await api.withoutLanguage.send("GET", path("attention"))
    return answer.findings
  }
}

private struct Findings: Decodable {
  let findings: [Finding]
}
