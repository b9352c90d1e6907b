/// A parsed document, as a flat list of its keys and values in the order written. It keeps a key
/// that is given twice, and a number's own digits.
struct JSONDocument {
  enum Kind: UInt8 {
    case null, yes, no, number, text, key, list, object
    /// A text or a key with half of a surrogate pair.
    case broken
  }

  struct Token {
    let kind: Kind
    /// The list or object that holds it, or -1.
    let parent: Int32
    /// How many tokens its parent holds before it.
    let position: Int32
    /// Where its bytes lie in `texts`. For a list or an object: how many tokens it holds directly,
    /// and the index after all that it holds.
    var start: Int32
    var end: Int32
  }

  var tokens: [Token] = []
  var texts: [UInt8] = []

  /// Throws a refusal that says where the bytes stop being JSON.
  init(_ bytes: [UInt8]) throws(JSONRefusal) {
    guard bytes.count < Int32.max else { throw .syntax("It is too large.") }
    self = try JSONParser(bytes).parse()
  }

  init() {}

  /// `nil` if it is not valid UTF-8.
  func text(at index: Int) -> String? {
    let token = tokens[index]
    guard token.kind != .broken else { return nil }
    return String(validating: texts[Int(token.start)..<Int(token.end)], as: UTF8.self)
  }

  /// The index of what follows a value and all that it holds.
  func index(after index: Int) -> Int {
    let token = tokens[index]
    return token.kind == .list || token.kind == .object ? Int(token.end) : index + 1
  }
}
