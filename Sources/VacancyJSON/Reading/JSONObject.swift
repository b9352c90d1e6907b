import VacancyDomain

/// The members of a JSON object.
package struct JSONObject {
  package let node: JSONNode
  /// In the order in which they were written.
  package private(set) var names: [String] = []
  /// Where each member's value is among the document's tokens.
  private var indices: [String: Int] = [:]

  /// `nil` if a key is not valid text.
  fileprivate init?(_ node: JSONNode, allowed: [String]?) {
    self.node = node
    let document = node.reading.document
    var key = node.index + 1
    while key < node.token.end {
      guard let name = document.text(at: key) else { return nil }
      add(name, at: key + 1, allowed: allowed)
      key = document.index(after: key + 1)
    }
  }

  private mutating func add(_ name: String, at index: Int, allowed: [String]?) {
    if indices.updateValue(index, forKey: name) != nil {
      node.fault("is given twice. Keep one.", in: name)
    } else if let allowed, !allowed.contains(name) {
      guard node.reading.dialect != .stored else { return }
      let advice =
        allowed.isEmpty
        ? "No key is taken here" : "The keys here are: \(allowed.joined(separator: ", "))"
      node.fault("is not a known key. \(advice).", in: name)
    } else {
      names.append(name)
    }
  }

  /// A member, unless it is absent or null.
  package subscript(name: String) -> JSONNode? {
    guard let index = indices[name] else { return nil }
    let member = JSONNode(index: index, reading: node.reading)
    return member.isNull ? nil : member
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
    guard isObject, let object = JSONObject(self, allowed: allowed) else {
      return refuse(expected: "an object whose keys are valid text")
    }
    return object
  }

  /// Whether this is an object with that member, and the member is not null. It notes no fault.
  func has(_ name: String) -> Bool {
    let members = isObject ? children : []
    return stride(from: 0, to: members.count, by: 2).contains { key in
      reading.document.text(at: members[key].index) == name && !members[key + 1].isNull
    }
  }
}
