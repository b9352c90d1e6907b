import Foundation
import Sheets
import VacancyDomain

/// An element of an OpenTravel message, with all that it holds.
struct Element {
  let tag: XMLTag
  var children: [Element] = []

  var name: String { tag.name }

  /// An attribute without the spaces around it, unless it is absent or empty.
  subscript(attribute: String) -> String? {
    tag[attribute]?.trimmingCharacters(in: .whitespaces).nonEmpty
  }

  func all(_ name: String) -> [Element] { children.filter { $0.name == name } }

  /// Refuses, by name, any child or attribute but these, since it might change what sells. Those in
  /// `fixed` are understood only with the values given there.
  func expect(
    _ attributes: [String], fixed: [String: [String]] = [:], children known: [String] = []
  ) throws {
    let isHollow = { (child: Element) in child.children.isEmpty && child.tag.attributes.isEmpty }
    if let child = children.first(where: { !known.contains($0.name) && !isHollow($0) }) {
      throw child.notUnderstood
    }
    // Names with a prefix belong to XML itself.
    let ownAttributes = tag.attributes.keys.filter { !$0.contains(":") }
    for attribute in ownAttributes.sorted() {
      guard let value = self[attribute], !attributes.contains(attribute) else { continue }
      guard fixed[attribute]?.contains(value) == true else { throw notUnderstood(attribute) }
    }
  }

  var notUnderstood: Fault {
    Fault(
      "\(name.excerpt) might change what sells, and is not understood. Remove it.", line: tag.line)
  }

  func notUnderstood(_ attribute: String) -> Fault {
    fault(
      "\(attribute.excerpt) might change what sells, and is not understood here. Remove it.",
      in: attribute)
  }

  func fault(_ message: Message, in attribute: String) -> Fault {
    Fault(
      message, value: self[attribute], line: tag.line,
      column: "\(name.excerpt)/@\(attribute.excerpt)")
  }

  /// An attribute in a form that `parse` reads, which `expected` describes.
  func value<Value>(_ attribute: String, _ parse: (String) -> Value?, expected: Message) throws
    -> Value?
  {
    guard let text = self[attribute] else { return nil }
    guard let value = parse(text) else { throw fault("Write \(expected).", in: attribute) }
    return value
  }

  func required<Value>(_ attribute: String, _ read: (String) throws -> Value?) throws -> Value {
    guard let value = try read(attribute) else {
      throw fault("\(attribute) is required.", in: attribute)
    }
    return value
  }

  func required(_ attribute: String) throws -> String { try required(attribute) { self[$0] } }

  func number(_ attribute: String) throws -> Int64? {
    func parse(_ text: String) -> Int64? {
      guard let number = Int64(text), number >= 0 else { return nil }
      return number
    }
    return try value(attribute, parse, expected: "a whole number, 0 or more")
  }

  func flag(_ attribute: String) throws -> Bool? {
    let flags = ["1": true, "true": true, "0": false, "false": false]
    return try value(attribute, { flags[$0.lowercased()] }, expected: "true or false")
  }

  /// A time or a zone after the date is of no account.
  func day(_ attribute: String) throws -> Day? {
    func parse(_ text: String) -> Day? {
      if let afterDate = text.dropFirst(10).first, !"TZ+- ".contains(afterDate) { return nil }
      return Day(text.prefix(10))
    }
    return try value(attribute, parse, expected: "a real day as YYYY-MM-DD")
  }
}
