import Foundation

/// An exact sum of money, in the currency of the answer that holds it.
public struct Amount: Hashable, Comparable, Sendable, LosslessStringConvertible, Codable {
  /// `Decimal` is exact up to this many digits.
  private static let maxCharacters = 38

  /// The value, to format with `.currency(code:)`.
  public let decimal: Decimal
  /// The currency's decimal places, which `Decimal` would forget.
  private let places: Int

  private init(decimal: Decimal, places: Int) {
    self.decimal = decimal
    self.places = places
  }

  /// Reads digits with an optional minus sign and decimal point, such as `120.50`.
  public init?(_ text: String) {
    let unsigned = text.dropFirst(text.hasPrefix("-") ? 1 : 0)
    let parts = unsigned.split(separator: ".", omittingEmptySubsequences: false)
    let isDigits = { (part: Substring) in
      !part.isEmpty && part.allSatisfy { $0.isASCII && $0.isNumber }
    }
    guard parts.count <= 2, parts.allSatisfy(isDigits), text.utf8.count <= Self.maxCharacters else {
      return nil
    }
    guard let decimal = Decimal(string: text) else { return nil }
    self.init(decimal: decimal, places: parts.count == 2 ? parts[1].count : 0)
  }

  /// The digits with the currency's decimal places, such as `120.50`.
  public var description: String {
    let parts = decimal.description.split(separator: ".")
    let units = parts.prefix(1).joined()
    guard places > 0 else { return units }
    let fraction = parts.dropFirst().joined().padding(toLength: places, withPad: "0", startingAt: 0)
    return "\(units).\(fraction)"
  }

  /// The exact sum, such as the `expectedTotal` of several rooms.
  public static func + (left: Amount, right: Amount) -> Amount {
    Amount(decimal: left.decimal + right.decimal, places: max(left.places, right.places))
  }

  /// The same sum with the other sign, such as an allowance's.
  public static prefix func - (amount: Amount) -> Amount {
    Amount(decimal: -amount.decimal, places: amount.places)
  }

  /// Whether they are the same sum, whatever their decimal places.
  public static func == (left: Amount, right: Amount) -> Bool { left.decimal == right.decimal }

  /// Whether the left is the smaller sum.
  public static func < (left: Amount, right: Amount) -> Bool { left.decimal < right.decimal }

  /// Hashes the sum alone, as `==` compares it.
  public func hash(into hasher: inout Hasher) { hasher.combine(decimal) }
}
