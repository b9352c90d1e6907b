import VacancyDomain

/// A value that is written as one JSON value.
package protocol JSONValue {
  func write(to json: inout JSONWriter)
}

extension JSONWriter {
  @inline(__always)
  package mutating func put(_ name: StaticString, _ value: some JSONValue) {
    key(name)
    value.write(to: &self)
  }

  /// Writes nothing for a `nil`.
  package mutating func put(_ name: StaticString, ifSet value: (some JSONValue)?) {
    if let value { put(name, value) }
  }

  @inline(__always)
  package mutating func put(_ name: StaticString, object members: (inout JSONWriter) throws -> Void) rethrows {
    key(name)
    try object(members)
  }

  /// An array with an object for each item.
  @inline(__always)
  package mutating func put<Items: Sequence>(
    _ name: StaticString, each items: Items, _ members: (inout JSONWriter, Items.Element) throws -> Void
  ) rethrows {
    key(name)
    try array(items) { json, item in try json.object { try members(&$0, item) } }
  }

  @inline(__always)
  package mutating func putNull(_ name: StaticString) {
    key(name)
    literal("null")
  }
}

/// An amount, which is written as a decimal string with its currency's digits.
package struct Amount: JSONValue {
  private let units: Money
  private let decimals: Int

  @inline(__always)
  package init(_ amount: some BinaryInteger, _ currency: borrowing Currency) {
    units = Money(amount)
    decimals = currency.digits
  }

  package func write(to json: inout JSONWriter) {
    guard let narrow = Int64(exactly: units) else {
      return ExactDecimal(units: units, decimals: decimals).description.write(to: &json)
    }
    json.value(24) {
      $0.put("\"")
      $0.put(number: narrow, decimals: decimals)
      $0.put("\"")
    }
  }
}

extension String: JSONValue {
  package func write(to json: inout JSONWriter) {
    var text = self
    text.withUTF8 { bytes in
      json.value(6 * bytes.count + 2) { cursor in
        cursor.put("\"")
        for byte in bytes {
          if byte < 0x20 || byte == 0x7F {
            cursor.put("\\u00")
            for nibble in [byte >> 4, byte & 15] { cursor.put(byte: nibble + (nibble < 10 ? 48 : 87)) }
            continue
          }
          if byte == UInt8(ascii: "\"") || byte == UInt8(ascii: "\\") { cursor.put("\\") }
          cursor.put(byte: byte)
        }
        cursor.put("\"")
      }
    }
  }
}

extension Int: JSONValue {
  package func write(to json: inout JSONWriter) { json.value(22) { $0.put(number: Int64(self)) } }
}

extension Bool: JSONValue {
  @inline(__always)
  package func write(to json: inout JSONWriter) { if self { json.literal("true") } else { json.literal("false") } }
}

extension Day: JSONValue {
  package func write(to json: inout JSONWriter) {
    json.value(12) {
      $0.put("\"")
      $0.put(day: self)
      $0.put("\"")
    }
  }
}

extension Instant: JSONValue {
  package func write(to json: inout JSONWriter) {
    guard millisecond == 0 else { return description.write(to: &json) }
    let (day, second) = utc
    json.value(22) {
      $0.put("\"")
      $0.put(day: day)
      $0.put("T")
      $0.put(twoDigits: second / 3600)
      $0.put(":")
      $0.put(twoDigits: second / 60 % 60)
      $0.put(":")
      $0.put(twoDigits: second % 60)
      $0.put("Z\"")
    }
  }
}

extension Percent: JSONValue {
  package func write(to json: inout JSONWriter) {
    json.value(24) { cursor in for byte in description.utf8 { cursor.put(byte: byte) } }
  }
}

extension Code: JSONValue {
  /// No character of a code needs escaping.
  @inline(__always)
  package func write(to json: inout JSONWriter) {
    var text = text
    text.withUTF8 { bytes in
      json.value(bytes.count + 2) { cursor in
        cursor.put("\"")
        for byte in bytes { cursor.put(byte: byte) }
        cursor.put("\"")
      }
    }
  }
}

extension StayLengths: JSONValue {
  package func write(to json: inout JSONWriter) {
    json.array(self) { json, length in
      json.value(2) { if length < 10 { $0.put(byte: UInt8(48 + length)) } else { $0.put(twoDigits: length) } }
    }
  }
}

extension Optional: JSONValue where Wrapped: JSONValue {
  @inline(__always)
  package func write(to json: inout JSONWriter) { if let self { self.write(to: &json) } else { json.literal("null") } }
}

extension Array: JSONValue where Element: JSONValue {
  package func write(to json: inout JSONWriter) { json.array(self) { $1.write(to: &$0) } }
}
