/// One kind of object in a property file, as far as a schema can describe it. A `SettingTable`
/// gives it.
struct Shape: Sendable {
  typealias Default = any JSONValue & Sendable

  static let languagePattern = "^[A-Za-z]{2,3}([-_][A-Za-z0-9]{1,8})*$"

  /// What a key holds.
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
    /// A number, with or without quotes.
    case decimal(ClosedRange<Int>)
    case list(Value, count: ClosedRange<Int>)
    case object(Shape)
    /// An object whose keys are codes.
    case byCode(Value)
  }

  struct Key: Sendable {
    let name: String
    let value: Value
    let isRequired: Bool
    let summary: String
    /// `nil` where there is none, or it follows other keys.
    let defaultValue: Default?
    let olderReleases: OlderReleases?
  }

  let members: [Key]
  /// Keys of which exactly one must be given.
  let alternatives: [String]

  /// Every key at any depth, with its path, such as `plans.derived.from`.
  var allKeys: [(path: String, key: Key)] {
    members.flatMap { member in
      let inner = member.value.innerShape?.allKeys ?? []
      return [(member.name, member)] + inner.map { ("\(member.name).\($0.path)", $0.key) }
    }
  }
}

extension Shape.Value {
  fileprivate var innerShape: Shape? {
    switch self {
    case .object(let shape): shape
    case .list(let item, _), .byCode(let item): item.innerShape
    default: nil
    }
  }
}
