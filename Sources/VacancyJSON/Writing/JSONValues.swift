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
  package mutating func put(_ name: StaticString, object members: (inout JSONWriter) throws -> Void)
    rethrows
  {
    key(name)
    try object(members)
  }

  /// An array with an object for each item.
  @inline(__always)
  package mutating func put<Items: Sequence>(
    _ name: StaticString, each items: Items,
    _ members: (inout JSONWriter, Items.Element) throws -> Void
  ) rethrows {
    key(name)
    try array(items) { json, item in
      try json.object { json in try members(&json, item) }
    }
  }

  @inline(__always)
  package mutating func putNull(_ name: StaticString) {
    key(name)
    literal("null")
  }
}

/// An amount, which is written as a decimal string with its currency's digits.
package struct Amount: JSONValue {
  /// The 39 digits of the largest sum, its sign, point and quotes, and a word that the cursor may
  /// store beyond them.
  static var maxBytes: Int { 52 }

  let units: Money
  let decimals: Int

  @inline(__always)
  package init(_ amount: some BinaryInteger, _ currency: borrowing Currency) {
    self.init(amount, digits: currency.digits)
  }

  @inline(__always)
  init(_ amount: some BinaryInteger, digits: Int) {
    units = Money(amount)
    decimals = digits
  }

  package func write(to json: inout JSONWriter) { json.value(Self.maxBytes) { $0.put(self) } }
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
            cursor.put(hexDigit: byte >> 4)
            cursor.put(hexDigit: byte & 15)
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
  package func write(to json: inout JSONWriter) {
    json.value(22) { cursor in cursor.put(number: Int64(self)) }
  }
}

extension Bool: JSONValue {
  @inline(__always)
  package func write(to json: inout JSONWriter) {
    if self { json.literal("true") } else { json.literal("false") }
  }
}

extension Day: JSONValue {
  package func write(to json: inout JSONWriter) {
    json.value(12) { cursor in
      cursor.put("\"")
      cursor.put(day: self)
      cursor.put("\"")
    }
  }
}

extension Instant: JSONValue {
  package func write(to json: inout JSONWriter) {
    guard millisecond == 0 else { return description.write(to: &json) }
    let (day, second) = utc
    json.value(22) { cursor in
      cursor.put("\"")
      cursor.put(day: day)
      cursor.put("T")
      cursor.put(twoDigits: second / 3600)
      cursor.put(":")
      cursor.put(twoDigits: second / 60 % 60)
      cursor.put(":")
      cursor.put(twoDigits: second % 60)
      cursor.put("Z\"")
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
      json.value(2) { cursor in
        if length < 10 {
          cursor.put(hexDigit: UInt8(length))
        } else {
          cursor.put(twoDigits: length)
        }
      }
    }
  }
}

extension Optional: JSONValue where Wrapped: JSONValue {
  @inline(__always)
  package func write(to json: inout JSONWriter) {
    if let self { self.write(to: &json) } else { json.literal("null") }
  }
}

extension Array: JSONValue where Element: JSONValue {
  package func write(to json: inout JSONWriter) {
    json.array(self) { json, item in item.write(to: &json) }
  }
}
