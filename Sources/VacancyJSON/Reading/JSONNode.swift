import VacancyDomain

/// Something wrong in a JSON document.
package struct JSONFault: Hashable, Sendable, CustomStringConvertible {
  /// Such as `plans[1].derived.from`; empty for the document as a whole.
  package let path: String
  package let message: Message

  package var description: String { wording.text }

  /// With its path.
  package var wording: Message { path.isEmpty ? message : "\(path): \(message)" }
}

/// Every fault found in a document.
package struct JSONRefusal: Error, CustomStringConvertible {
  package let faults: [JSONFault]

  package var description: String { faults.map(\.description).joined(separator: "; ") }
}

/// One value of a document that is being read. When it is not of the type that a caller asks for,
/// it notes a fault and gives `nil`, so that reading goes on and finds the other faults too.
package struct JSONNode {
  package enum Dialect {
    /// Written by this program, perhaps by a later release, so keys that are not known are passed
    /// over.
    case stored
    case strict
    /// With comments and trailing commas.
    case lenient
  }

  /// What the nodes of one document share.
  final class Reading {
    static let maxFaults = 100
    let document: JSONDocument
    let dialect: Dialect
    var faults: [JSONFault] = []
    var faultCount = 0

    init(_ document: JSONDocument, _ dialect: Dialect) {
      self.document = document
      self.dialect = dialect
    }
  }

  /// Among the document's tokens.
  let index: Int
  let reading: Reading

  var token: JSONDocument.Token { reading.document.tokens[index] }

  /// Reads a document with `body`, and refuses it if any fault was noted.
  package static func read<Value>(
    _ bytes: some Collection<UInt8>, as dialect: Dialect, _ body: (JSONNode) throws -> Value?
  ) throws -> Value {
    let byteOrderMark = "\u{FEFF}".utf8
    var text = Array(bytes)
    if text.starts(with: byteOrderMark) { text.removeFirst(byteOrderMark.count) }
    if dialect == .lenient { text = Lenience.blanked(text) }
    let reading = Reading(try JSONDocument(text), dialect)
    let value = try body(JSONNode(index: 0, reading: reading))
    guard let value, reading.faults.isEmpty else { throw JSONRefusal(faults: reading.faults) }
    return value
  }

  package var path: String {
    guard token.parent >= 0 else { return "" }
    let parent = JSONNode(index: Int(token.parent), reading: reading)
    guard parent.isObject else { return "\(parent.path)[\(token.position)]" }
    let name = reading.document.text(at: index - 1) ?? ""
    return parent.token.parent < 0 ? name : "\(parent.path).\(name)"
  }

  /// How many faults the document has shown so far.
  package var faultCount: Int { reading.faultCount }

  /// For a fault whose words are no `Message`. A literal never comes here.
  @_disfavoredOverload
  package func fault(_ text: String, in member: String? = nil) {
    fault(Message(verbatim: text), in: member)
  }

  /// Notes a fault here, or in one of this object's members.
  package func fault(_ message: Message, in member: String? = nil) {
    reading.faultCount += 1
    guard reading.faults.count < Reading.maxFaults else { return }
    let path = [path, member?.excerpt ?? ""].filter { !$0.isEmpty }.joined(separator: ".")
    reading.faults.append(JSONFault(path: path, message: message))
  }

  /// Notes that this value is not what is allowed, and gives `nil`.
  package func refuse<Value>(expected: Message) -> Value? {
    if let quotation {
      fault("\(quotation) is not allowed. Use \(expected).")
    } else {
      fault("must be \(expected).")
    }
    return nil
  }

  /// The value as a message shows it. Only text, a number, `true` and `false` are shown.
  private var quotation: String? {
    if let text = raw(String.self) { return "'\(text.excerpt)'" }
    return digits?.excerpt ?? raw(Bool.self)?.description
  }

  package var isNull: Bool { token.kind == .null }

  package var isObject: Bool { token.kind == .object }

  /// The value if it is of this type. No fault is noted otherwise.
  package func raw(_: String.Type) -> String? {
    token.kind == .text ? reading.document.text(at: index) : nil
  }

  package func raw(_: Bool.Type) -> Bool? {
    token.kind == .yes || token.kind == .no ? token.kind == .yes : nil
  }

  /// A number without quotes, as it was written.
  var digits: String? { token.kind == .number ? reading.document.text(at: index) : nil }

  /// What a list or an object holds directly. In an object, keys and values take turns.
  var children: [JSONNode] {
    var children: [JSONNode] = []
    children.reserveCapacity(Int(token.start))
    var next = index + 1
    while next < token.end {
      children.append(JSONNode(index: next, reading: reading))
      next = reading.document.index(after: next)
    }
    return children
  }

  var isFilledList: Bool { token.kind == .list && token.start > 0 }

  /// An array's items, if their number is allowed.
  package func items(_ allowed: ClosedRange<Int> = 0...Int.max) -> [JSONNode]? {
    guard token.kind == .list else { return refuse(expected: "a list") }
    let count = Int(token.start)
    guard allowed.contains(count) else {
      let bound: Message =
        count < allowed.lowerBound
        ? "needs at least \(allowed.lowerBound)" : "takes at most \(allowed.upperBound)"
      fault("has \(count: count, "item"), and \(bound).")
      return nil
    }
    return children
  }
}
