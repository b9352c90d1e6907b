import Foundation

/// An exact sum of money, in the currency of the answer that holds it.
public struct Amount: Hashable, Comparable, Sendable, LosslessStringConvertible, Codable {
  /// The value, to format with `.currency(code:)`.
  public let decimal: Decimal
  /// The currency's decimal places, which `Decimal` would forget.
  private let places: Int

  private init(decimal: Decimal, places: Int) {
    self.decimal = decimal
    self.places = places
  }

  /// Reads digits with an optional decimal point, such as `120.50`.
  public init?(_ text: String) {
    let parts = text.split(separator: ".", omittingEmptySubsequences: false)
    guard parts.count <= 2, text.utf8.count <= 38,
      parts.allSatisfy({ !$0.isEmpty && $0.allSatisfy { $0.isASCII && $0.isNumber } }),
      let decimal = Decimal(string: text)
    else { return nil }
    self.init(decimal: decimal, places: parts.count == 2 ? parts[1].count : 0)
  }

  public var description: String {
    let parts = decimal.description.split(separator: ".")
    let fraction = parts.dropFirst().joined().padding(toLength: places, withPad: "0", startingAt: 0)
    return parts.prefix(1).joined() + (places > 0 ? "." + fraction : "")
  }

  /// The exact sum, such as the `expectedTotal` of several rooms.
  public static func + (left: Amount, right: Amount) -> Amount {
    Amount(decimal: left.decimal + right.decimal, places: max(left.places, right.places))
  }

  public static func == (left: Amount, right: Amount) -> Bool { left.decimal == right.decimal }

  public static func < (left: Amount, right: Amount) -> Bool { left.decimal < right.decimal }

  public func hash(into hasher: inout Hasher) { hasher.combine(decimal) }
}
