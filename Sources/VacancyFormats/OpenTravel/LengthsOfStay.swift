import Sheets
import VacancyDomain

/// Reads a `LengthsOfStay`: minimum and maximum stays, and patterns of the lengths that are open.
enum LengthsOfStay {
  /// A value of `nil` clears its field.
  static func values(in list: Element) throws -> [(Field, Int64?)] {
    try list.expect(["ArrivalDateBased", "FixedPatternLength"], children: ["LengthOfStay"])
    let isOnArrival = try list.flag("ArrivalDateBased") ?? true
    var values: [(Field, Int64?)] = []
    var isOpenByLength: [Int64: Bool] = [:]
    for length in list.all("LengthOfStay") {
      let type = try length.required("MinMaxMessageType")
      if type == "FullPatternLOS" {
        guard isOnArrival else { throw list.notUnderstood("ArrivalDateBased") }
        isOpenByLength.merge(try pattern(length)) { _, later in later }
      } else {
        values.append(try limit(length, type: type, isOnArrival: isOnArrival))
      }
    }
    guard !isOpenByLength.isEmpty else { return values }
    let allowed = try allowedLengths(isOpenByLength, line: list.tag.line)
    return values + [(.stayLengths, allowed.stored)]
  }

  private static func limit(_ length: Element, type: String, isOnArrival: Bool) throws -> (
    Field, Int64?
  ) {
    try length.expect(["MinMaxMessageType", "Time"], fixed: ["TimeUnit": ["Day"]])
    let minimum: Field = isOnArrival ? .minStayArrival : .minStayThrough
    let maximum: Field = isOnArrival ? .maxStayArrival : .maxStayThrough
    switch type {
    case "SetMinLOS", "MinLOS": return (minimum, try length.required("Time", length.number))
    case "SetForwardMinStay": return (.minStayThrough, try length.required("Time", length.number))
    // A maximum with no time is how some senders lift it.
    case "SetMaxLOS", "MaxLOS": return (maximum, try length.number("Time"))
    case "SetForwardMaxStay": return (.maxStayThrough, try length.number("Time"))
    case "RemoveMinLOS": return (minimum, nil)
    case "RemoveMaxLOS": return (maximum, nil)
    case "RemoveForwardMinStay": return (.minStayThrough, nil)
    case "RemoveForwardMaxStay": return (.maxStayThrough, nil)
    default: throw length.notUnderstood("MinMaxMessageType")
    }
  }

  /// The last length that is given holds for all longer stays.
  private static func allowedLengths(_ isOpen: [Int64: Bool], line: Int) throws -> StayLengths {
    let last = Int64(isOpen.count)
    guard (1...last).allSatisfy({ isOpen[$0] != nil }) else {
      throw Fault("A FullPatternLOS must give every length from 1 up to its last.", line: line)
    }
    let open = Stay.allowedNights.filter { isOpen[min(Int64($0), last)] == true }
    return open.reduce(StayLengths.none) { $0 | StayLengths(from: $1, through: $1) }
  }

  /// Whether each length is open, from a row of letters or from an element for one length.
  private static func pattern(_ length: Element) throws -> [(Int64, Bool)] {
    try length.expect(
      ["MinMaxMessageType", "Time", "OpenStatusIndicator"], fixed: ["TimeUnit": ["Day"]],
      children: ["LOS_Pattern"])
    guard let pattern = length.all("LOS_Pattern").last else {
      let nights = try length.required("Time", length.number)
      let isOpen = try length.required("OpenStatusIndicator", length.flag)
      return [(nights, isOpen)]
    }
    try pattern.expect(["FullPatternLOS"])
    let letters = try pattern.required("FullPatternLOS").uppercased()
    guard letters.allSatisfy({ $0 == "Y" || $0 == "N" }) else {
      throw pattern.fault("Write Y or N for each length.", in: "FullPatternLOS")
    }
    return zip(1..., letters.prefix(Stay.maxNights)).map { ($0, $1 == "Y") }
  }
}
