// Days, months and amounts travel as the text that spells them.

extension Decoder {
  func decodeText<Value: LosslessStringConvertible>() throws -> Value {
    let container = try singleValueContainer()
    let text = try container.decode(String.self)
    guard let value = Value(text) else {
      throw DecodingError.dataCorruptedError(in: container, debugDescription: "'\(text)' is no \(Value.self).")
    }
    return value
  }
}

extension Day {
  public init(from decoder: any Decoder) throws { self = try decoder.decodeText() }

  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}

extension Month {
  public init(from decoder: any Decoder) throws { self = try decoder.decodeText() }

  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}

extension Amount {
  public init(from decoder: any Decoder) throws { self = try decoder.decodeText() }

  public func encode(to encoder: any Encoder) throws { try description.encode(to: encoder) }
}
