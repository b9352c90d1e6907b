// For JSON that is passed on as it is, such as a request's id, or an answer inside another.

/// Bytes that are JSON already.
package struct RawJSON: JSONValue, Sendable {
  package let bytes: [UInt8]

  package init(_ bytes: [UInt8]) { self.bytes = bytes }

  package func write(to json: inout JSONWriter) {
    json.value(bytes.count) { cursor in
      cursor.next.update(from: bytes, count: bytes.count)
      cursor = Cursor(next: cursor.next + bytes.count)
    }
  }

  /// The same JSON as a string that holds it.
  package var quoted: some JSONValue { String(decoding: bytes, as: UTF8.self) }
}

extension JSONNode: JSONValue {
  /// Writes it again without white space. A text that is not valid becomes null.
  package func write(to json: inout JSONWriter) {
    if isObject {
      json.object { json in json.put(members: members ?? []) }
    } else if token.kind == .list {
      json.array(children) { json, item in item.write(to: &json) }
    } else if let digits {
      RawJSON(Array(digits.utf8)).write(to: &json)
    } else if let flag = raw(Bool.self) {
      flag.write(to: &json)
    } else {
      raw(String.self).write(to: &json)
    }
  }

  package var copied: RawJSON {
    var json = JSONWriter(capacity: 64)
    write(to: &json)
    return RawJSON(json.bytes)
  }
}

extension JSONNode {
  package typealias Member = (name: String, value: JSONNode)

  /// An object's members as they were written, or `nil` for any other value. It notes no fault.
  package var members: [Member]? {
    guard isObject else { return nil }
    let children = children
    return stride(from: 0, to: children.count, by: 2).map { key in
      (reading.document.text(at: children[key].index) ?? "", children[key + 1])
    }
  }

  /// The first member of this name, if this is an object. It notes no fault, and makes no string of
  /// the other keys.
  package func member(_ name: String) -> JSONNode? {
    guard isObject else { return nil }
    let document = reading.document
    var key = index + 1
    while key < token.end {
      let place = Int(document.tokens[key].start)..<Int(document.tokens[key].end)
      if place.count == name.utf8.count, document.texts[place].elementsEqual(name.utf8) {
        return JSONNode(index: key + 1, reading: reading)
      }
      key = document.index(after: key + 1)
    }
    return nil
  }

  package var isWholeNumber: Bool { wholeNumber != nil }

  package var isEmptyList: Bool { token.kind == .list && !isFilledList }

  /// As a URL's query would have it, with commas between a list's items. It is `nil` for what no
  /// query can say, such as an object.
  package var queryText: String? {
    guard token.kind == .list else { return scalarText }
    let items = children.compactMap(\.scalarText)
    return items.count == token.start ? items.joined(separator: ",") : nil
  }

  private var scalarText: String? {
    if let text = raw(String.self) { return text.utf8.contains(0) ? nil : text }
    return number?.description ?? digits ?? raw(Bool.self)?.description
  }
}

extension JSONWriter {
  package mutating func put(members: [JSONNode.Member]) {
    for (name, value) in members {
      key(named: name)
      value.write(to: &self)
    }
  }

  /// Adds all the members of an object that has been written already.
  package mutating func put(membersOf object: [UInt8]) {
    let members = object.dropFirst().dropLast()
    if !members.isEmpty { RawJSON(Array(members)).write(to: &self) }
  }
}
