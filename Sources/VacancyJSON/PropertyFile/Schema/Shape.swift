/// The keys of one kind of object in a property file. The reader refuses any other, and the JSON
/// Schema is written from them, so a new key is declared once.
struct Shape: Sendable {
  /// What a key holds, as far as a schema can say.
  indirect enum Value: Sendable {
    case code
    case text(limit: Int)
    case promoCode
    /// Text, or an object of texts by language tag.
    case translated(limit: Int)
    /// Text that matches a regular expression.
    case pattern(String)
    case choice([String])
    case flag
    case integer(ClosedRange<Int>)
    case money
    case signedMoney
    case percent(ClosedRange<Int>)
    case list(Value, count: ClosedRange<Int>)
    case object(Shape)
    /// An object whose keys are codes.
    case byCode(Value)
  }

  struct Key: Sendable {
    let name: String
    let value: Value
    let isRequired: Bool
    /// What an editor shows beside the key.
    let summary: String

    static func required(_ name: String, _ value: Value, _ summary: String) -> Key {
      Key(name: name, value: value, isRequired: true, summary: summary)
    }

    static func optional(_ name: String, _ value: Value, _ summary: String) -> Key {
      Key(name: name, value: value, isRequired: false, summary: summary)
    }
  }

  let members: [Key]
  /// The names of the members.
  let keys: [String]
  /// Keys of which exactly one must be given.
  let alternatives: [String]

  init(oneOf alternatives: [String] = [], _ members: [Key]) {
    self.members = members
    keys = members.map(\.name)
    self.alternatives = alternatives
  }
}
