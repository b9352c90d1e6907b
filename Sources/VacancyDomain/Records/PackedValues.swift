/// The small values that stored bookings are made of.
extension Packer {
  package mutating func put(flag: Bool) { put(flag ? 1 : 0) }

  /// Even codes are the numbers from 0 up, and odd ones the negative numbers.
  package mutating func put(signed number: some FixedWidthInteger) {
    let wide = Int128(number)
    let code = UInt128(truncatingIfNeeded: wide << 1 ^ wide >> 127)
    // Nearly all fit in one word of 63 bits, whose last bit says whether more follows.
    let high = code >> 63
    put(UInt64(truncatingIfNeeded: code) << 1 | (high == 0 ? 0 : 1))
    if high != 0 { put(UInt64(truncatingIfNeeded: high)) }
  }

  package mutating func put(_ day: Day) { put(signed: day.number) }
  package mutating func put(_ code: Code?) { put(code?.text) }

  package mutating func put<Value>(ifSet value: Value?, _ putValue: (inout Packer, Value) -> Void) {
    put(flag: value != nil)
    if let value { putValue(&self, value) }
  }

  package mutating func put(ifSet day: Day?) { put(ifSet: day) { $0.put($1) } }
  package mutating func put(ifSet number: (some FixedWidthInteger)?) {
    put(ifSet: number) { $0.put(signed: $1) }
  }

  /// By its place among the cases, so a new case must go last.
  package mutating func put<Choice: CaseIterable & Equatable>(choice: Choice)
  where Choice.AllCases == [Choice] {
    put(Choice.allCases.firstIndex(of: choice) ?? 0)
  }

  mutating func put(_ names: Translations) {
    put(names.all) { packer, name in
      packer.put(name.language.tag)
      packer.put(name.text)
    }
  }

  mutating func put(_ period: Period) {
    put(ifSet: period.from)
    put(ifSet: period.to)
  }

  mutating func put(_ digest: Digest?) { put(word: digest?.bits ?? 0) }

  mutating func put<Field>(_ digests: Digests<Field>) {
    put(Field.allCases.count)
    for field in Field.allCases { put(digests[field]) }
  }

  mutating func put(_ room: Statement.Room) {
    put(room.id)
    put(room.fields)
  }
}

extension Unpacker {
  package mutating func flag() throws(CorruptData) -> Bool { try number() as Int != 0 }

  package mutating func signed<Number: FixedWidthInteger>() throws(CorruptData) -> Number {
    let low: UInt64 = try number()
    var code = UInt128(low >> 1)
    if low & 1 != 0 { code |= UInt128(try number() as UInt64) << 63 }
    let wide = Int128(truncatingIfNeeded: code >> 1) ^ -Int128(truncatingIfNeeded: code & 1)
    guard let number = Number(exactly: wide) else { throw CorruptData() }
    return number
  }

  package mutating func day() throws(CorruptData) -> Day { Day(number: Int(try signed() as Int32)) }

  package mutating func requiredText() throws(CorruptData) -> String {
    guard let text = try text() else { throw CorruptData() }
    return text
  }

  package mutating func codeIfSet() throws(CorruptData) -> Code? { try text().flatMap { Code($0) } }

  package mutating func code() throws(CorruptData) -> Code {
    guard let code = try codeIfSet() else { throw CorruptData() }
    return code
  }

  package mutating func currency() throws(CorruptData) -> Currency {
    guard let currency = Currency(try requiredText()) else { throw CorruptData() }
    return currency
  }

  package mutating func ifSet<Value>(_ value: (inout Unpacker) throws -> Value) throws -> Value? {
    try flag() ? value(&self) : nil
  }

  package mutating func dayIfSet() throws(CorruptData) -> Day? { try flag() ? day() : nil }

  package mutating func signedIfSet<Number: FixedWidthInteger>() throws(CorruptData) -> Number? {
    guard try flag() else { return nil }
    return try signed() as Number
  }

  package mutating func choice<Choice: CaseIterable>() throws(CorruptData) -> Choice
  where Choice.AllCases == [Choice] {
    let index: Int = try number()
    guard index < Choice.allCases.count else { throw CorruptData() }
    return Choice.allCases[index]
  }

  mutating func translations() throws -> Translations {
    var texts: [Language: String] = [:]
    for _ in 0..<(try count()) {
      guard let language = Language(try requiredText()) else { throw CorruptData() }
      texts[language] = try requiredText()
    }
    return Translations(texts)
  }

  mutating func period() throws -> Period { try Period(from: dayIfSet(), to: dayIfSet()) }

  mutating func digest() throws -> Digest? { Digest(bits: try word()) }

  /// Fields that were added since it was written count as not stated.
  mutating func digests<Field>() throws -> Digests<Field> {
    var digests = Digests<Field>()
    for index in 0..<(try count()) {
      guard let field = Field(rawValue: index) else { throw CorruptData() }
      digests[field] = try digest()
    }
    return digests
  }

  mutating func statedRoom() throws -> Statement.Room {
    try Statement.Room(id: number(), fields: digests())
  }
}
