// Days, months and amounts travel as the text that spells them.

extension Decoder {
  func decodeText<Value: LosslessStringConvertible>() throws -> Value {
    let container = try singleValueContainer()
    let text = try container.decode(String.self)
    guard let value = Value(text) else {
      throw DecodingError.dataCorruptedError(
        in: container, debugDescription: "'\(text)' is no \(Value.self).")
    }
    return value
  }
}

extension Day {
  /// Decodes `YYYY-MM-DD`.
  public init(from decoder: any Decoder) throws { self = try decoder.decodeText() }

  /// Encodes it as `YYYY-MM-DD`.
  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}

extension Month {
  /// Decodes `YYYY-MM`.
  public init(from decoder: any Decoder) throws { self = try decoder.decodeText() }

  /// Encodes it as `YYYY-MM`.
  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}

extension Amount {
  /// Decodes decimal text, such as `120.50`.
  public init(from decoder: any Decoder) throws { self = try decoder.decodeText() }

  /// Encodes it as decimal text, never as a number.
  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
