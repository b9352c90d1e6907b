import VacancyDomain

/// A query parameter that is wrong, missing or not known. The commands raise it too, for their flags.
package struct ParameterError: Error {
  package let name: String
  package let isUnknown: Bool
  /// Follows the parameter's name in a sentence.
  package let complaint: String

  init(_ name: String, _ complaint: String, isUnknown: Bool = false) {
    self.name = name
    self.complaint = complaint
    self.isUnknown = isUnknown
  }
}

/// A request's query, checked against the names that its route takes.
package struct Parameters {
  private let given: [(name: String, value: String)]

  /// A name that is not known is refused: `children=2`, if it were skipped, would price the wrong party.
  package init(_ given: [(name: String, value: String)], known: [String]) throws(ParameterError) {
    self.given = given
    for (index, (name, _)) in given.enumerated() {
      guard known.contains(name) else {
        let hint = known.isEmpty ? "This route takes none." : "The parameters are: \(known.joined(separator: ", "))."
        throw ParameterError(name.excerpt, "is not a parameter here. \(hint)", isUnknown: true)
      }
      guard !given[..<index].contains(where: { $0.name == name }) else { throw ParameterError(name, "is given twice.") }
    }
  }

  /// A value in a form that `parse` reads, which `expected` describes.
  func value<Value>(_ name: String, _ parse: (String) -> Value?, expected: @autoclosure () -> String)
    throws(ParameterError) -> Value?
  {
    guard let index = given.firstIndex(where: { $0.name == name }) else { return nil }
    guard let value = parse(given[index].value) else {
      throw ParameterError(name, "must be \(expected()), not '\(given[index].value.excerpt)'.")
    }
    return value
  }

  func text(_ name: String) throws(ParameterError) -> String? {
    try value(name, { $0.isEmpty ? nil : $0 }, expected: "some text")
  }
  func code(_ name: String) throws(ParameterError) -> Code? {
    try value(name, Code.init, expected: "a code of \(Code.form)")
  }

  func integer(_ name: String, _ allowed: ClosedRange<Int>) throws(ParameterError) -> Int? {
    let end = { allowed.upperBound == .max ? "up" : "to \(allowed.upperBound)" }
    return try value(
      name, { Self.integer($0[...], allowed) }, expected: "a whole number from \(allowed.lowerBound) \(end())")
  }

  func day(_ name: String) throws(ParameterError) -> Day? {
    try value(name, Day.init, expected: "a real day, written YYYY-MM-DD")
  }

  func requiredDay(_ name: String) throws(ParameterError) -> Day {
    guard let day = try day(name) else { throw ParameterError(name, "is required, as YYYY-MM-DD.") }
    return day
  }

  func choice<Choice: RawRepresentable<String> & CaseIterable>(_ name: String, _: Choice.Type) throws(ParameterError)
    -> Choice?
  {
    try value(name, Choice.init, expected: "one of \(Choice.allCases.map(\.rawValue).joined(separator: ", "))")
  }

  /// Items with commas between them.
  func list<Item>(_ name: String, maxCount: Int, _ item: (Substring) -> Item?, expected: @autoclosure () -> String)
    throws(ParameterError) -> [Item]?
  {
    try value(
      name,
      { text in
        let parts = text.utf8.split(separator: UInt8(ascii: ","), omittingEmptySubsequences: false)
        let items = parts.compactMap { item(Substring($0)) }
        return items.count == parts.count && items.count <= maxCount ? items : nil
      }, expected: "up to \(maxCount) \(expected()), with commas between them")
  }

  static func integer(_ text: Substring, _ allowed: ClosedRange<Int>) -> Int? {
    text.utf8.first?.digit == nil ? nil : Int(text).flatMap { allowed.contains($0) ? $0 : nil }
  }
}
