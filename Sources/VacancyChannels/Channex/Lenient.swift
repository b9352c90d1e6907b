import Foundation

/// A member of Channex's JSON that reads as `nil` if it is missing, null or of another type. One
/// odd field must not cost a whole page of bookings.
@propertyWrapper
struct Lenient<Value: Codable & Sendable>: Codable, Sendable {
  private static var maxTextLength: Int { 200 }

  var wrappedValue: Value?

  init(wrappedValue: Value?) { self.wrappedValue = wrappedValue }

  init(from decoder: any Decoder) {
    guard Value.self == String.self else {
      wrappedValue = try? decoder.singleValueContainer().decode(Value.self)
      return
    }
    wrappedValue = Self.text(from: decoder) as? Value
  }

  func encode(to encoder: any Encoder) throws { try wrappedValue.encode(to: encoder) }

  /// A number counts as text. The text is cut short, and loses any NUL, which PostgreSQL cannot
  /// store.
  private static func text(from decoder: any Decoder) -> String? {
    guard let container = try? decoder.singleValueContainer(),
      let text = (try? container.decode(String.self))
        ?? (try? container.decode(Decimal.self))?.description
    else { return nil }
    let kept = text.unicodeScalars.lazy.filter { $0.value != 0 }.prefix(maxTextLength)
    let trimmed = String(String.UnicodeScalarView(kept)).trimmingCharacters(
      in: .whitespacesAndNewlines)
    return trimmed.isEmpty ? nil : trimmed
  }
}

extension KeyedDecodingContainer {
  /// Without this, a missing key would fail before the wrapper is asked.
  func decode<Value>(_ type: Lenient<Value>.Type, forKey key: Key) -> Lenient<Value> {
    (try? decodeIfPresent(type, forKey: key)) ?? Lenient(wrappedValue: nil)
  }
}

extension JSONDecoder {
  static var channex: JSONDecoder {
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    return decoder
  }
}
