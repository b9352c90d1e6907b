import Foundation
import VacancyDomain

/// The members of a JSON object.
package struct JSONObject {
  package let node: JSONNode
  /// In the order in which they were written, unless the document is a stored one.
  package private(set) var names: [String] = []
  private let container: KeyedDecodingContainer<MemberKey>
  private var keys: [String: MemberKey] = [:]

  fileprivate init(
    _ node: JSONNode, _ container: KeyedDecodingContainer<MemberKey>, allowed: [String]?
  ) {
    self.node = node
    self.container = container
    let members = container.allKeys.map { key in (key: key, written: MemberKey.split(key)) }
    for member in members.sorted(by: { $0.written.order < $1.written.order }) {
      let name = member.written.name
      if keys.updateValue(member.key, forKey: name) != nil {
        node.fault("is given twice. Keep one.", in: name)
      } else if let allowed, !allowed.contains(name) {
        guard node.reading.dialect != .stored else { continue }
        let advice =
          allowed.isEmpty
          ? "No key is taken here" : "The keys here are: \(allowed.joined(separator: ", "))"
        node.fault("is not a known key. \(advice).", in: name)
      } else {
        names.append(name)
      }
    }
  }

  /// A member, unless it is absent or null.
  package subscript(name: String) -> JSONNode? {
    guard let key = keys[name], (try? container.decodeNil(forKey: key)) == false else { return nil }
    return (try? container.superDecoder(forKey: key)).map {
      JSONNode(decoder: $0, reading: node.reading)
    }
  }

  package func required(_ name: String) -> JSONNode? {
    let member = self[name]
    if member == nil { node.fault("is required.", in: name) }
    return member
  }

  /// The one member that is given of several that exclude each other.
  package func one(of choices: [String]) -> (name: String, node: JSONNode)? {
    let given = choices.compactMap { name in self[name].map { (name, $0) } }
    if given.count != 1 { node.fault("needs exactly one of: \(choices.joined(separator: ", ")).") }
    return given.count == 1 ? given[0] : nil
  }
}

extension JSONNode {
  /// An object's members. Any beyond those `allowed` is a fault, unless the document is a stored
  /// one.
  package func object(_ allowed: [String]?) -> JSONObject? {
    guard let container = try? decoder.container(keyedBy: MemberKey.self) else {
      return refuse(expected: "an object whose keys are valid text")
    }
    return JSONObject(self, container, allowed: allowed)
  }
}

/// A member's name. `JSONDecoder` keeps the first of two equal keys in silence, so each is given a
/// number, which makes it unique and also tells the order.
struct MemberKey: CodingKey {
  let stringValue: String
  var intValue: Int? { nil }

  init(stringValue: String) { self.stringValue = stringValue }
  init?(intValue: Int) { nil }

  static func numbering() -> JSONDecoder.KeyDecodingStrategy {
    // A document is read on one thread.
    nonisolated(unsafe) var count = 0
    return .custom { path in
      count += 1
      return MemberKey(stringValue: "\(path.last?.stringValue ?? "")\0\(count)")
    }
  }

  static func split(_ key: any CodingKey) -> (name: String, order: Int) {
    let bytes = key.stringValue.utf8
    guard let mark = bytes.lastIndex(of: 0) else { return (key.stringValue, 0) }
    let digits = String(decoding: bytes[mark...].dropFirst(), as: UTF8.self)
    return (String(decoding: bytes[..<mark], as: UTF8.self), Int(digits) ?? 0)
  }
}

extension JSONNode {
  /// Whether this is an object with that member, and the member is not null. It notes no fault.
  func has(_ name: String) -> Bool {
    JSONNode(decoder: decoder, reading: Reading(reading.dialect)).object(nil)?[name] != nil
  }
}
