import VacancyDomain

/// A query's names and values, in the order given.
package typealias QueryItems = [(name: String, value: String)]

/// A query parameter that is wrong, missing or not known. The commands raise it too, for their
/// flags.
package struct ParameterError: Error {
  package let name: String
  package let isUnknown: Bool
  /// The rest of a sentence that starts with the parameter's name.
  package let complaint: String

  package init(_ name: String, _ complaint: String, isUnknown: Bool = false) {
    self.name = name
    self.complaint = complaint
    self.isUnknown = isUnknown
  }
}

/// A request's query, checked against the names that its route takes. Each reader gives `nil` for
/// an absent parameter.
package struct Parameters {
  private let given: QueryItems

  /// A name that is not known is refused: `children=2`, if it were skipped, would price the wrong
  /// party.
  package init(_ given: QueryItems, known: [String]) throws(ParameterError) {
    self.given = given
    for (name, _) in given where !known.contains(name) {
      let hint =
        known.isEmpty
        ? "This route takes none." : "The parameters are: \(known.joined(separator: ", "))."
      throw ParameterError(name.excerpt, "is not a parameter here. \(hint)", isUnknown: true)
    }
  }

  package func has(_ name: String) -> Bool { given.contains { $0.name == name } }

  /// A value in a form that `parse` reads, which `expected` describes. Only a list may be given
  /// twice.
  package func value<Value>(
    _ name: String, _ parse: (String) -> Value?, expected: @autoclosure () -> String
  ) throws(ParameterError) -> Value? {
    guard let index = given.firstIndex(where: { $0.name == name }) else { return nil }
    guard !given[(index + 1)...].contains(where: { $0.name == name }) else {
      throw ParameterError(name, "is given twice.")
    }
    return try Self.read(given[index].value, of: name, parse, expected: expected())
  }

  private static func read<Value>(
    _ text: String, of name: String, _ parse: (String) -> Value?,
    expected: @autoclosure () -> String
  ) throws(ParameterError) -> Value {
    guard let value = parse(text) else {
      throw ParameterError(name, "must be \(expected()), not '\(text.excerpt)'.")
    }
    return value
  }

  package func text(_ name: String) throws(ParameterError) -> String? {
    try value(name, { $0.isEmpty ? nil : $0 }, expected: "some text")
  }

  /// A switch, which is on if it is named without a value.
  package func flag(_ name: String) throws(ParameterError) -> Bool? {
    let meanings = ["true": true, "1": true, "": true, "false": false, "0": false]
    return try value(name, { meanings[$0.lowercased()] }, expected: "true or false")
  }

  package func code(_ name: String) throws(ParameterError) -> Code? {
    try value(name, Code.init, expected: "a code of \(Code.form)")
  }

  package func integer(_ name: String, _ allowed: ClosedRange<Int>) throws(ParameterError) -> Int? {
    var upperEnd: String { allowed.upperBound == .max ? "up" : "to \(allowed.upperBound)" }
    return try value(
      name, { Self.integer($0[...], allowed) },
      expected: "a whole number from \(allowed.lowerBound) \(upperEnd)")
  }

  package func day(_ name: String) throws(ParameterError) -> Day? {
    try value(name, Day.init, expected: "a real day, written YYYY-MM-DD")
  }

  package func requiredDay(_ name: String) throws(ParameterError) -> Day {
    guard let day = try day(name) else { throw ParameterError(name, "is required, as YYYY-MM-DD.") }
    return day
  }

  package func choice<Choice: RawRepresentable<String> & CaseIterable>(
    _ name: String, _: Choice.Type
  ) throws(ParameterError) -> Choice? {
    try value(
      name, Choice.init,
      expected: "one of \(Choice.allCases.map(\.rawValue).joined(separator: ", "))")
  }

  /// Items with commas between them. The parameter may be repeated, as generated clients do.
  package func list<Item>(
    _ name: String, maxCount: Int, _ parseItem: (Substring) -> Item?,
    expected: @autoclosure () -> String
  ) throws(ParameterError) -> [Item]? {
    func parse(_ text: String) -> [Item]? {
      let parts = text.utf8.split(separator: UInt8(ascii: ","), omittingEmptySubsequences: false)
      guard parts.count <= maxCount else { return nil }
      let items = parts.compactMap { parseItem(Substring($0)) }
      return items.count == parts.count ? items : nil
    }
    guard has(name) else { return nil }
    let text = given.lazy.filter { $0.name == name }.map(\.value).joined(separator: ",")
    return try Self.read(
      text, of: name, parse, expected: "up to \(maxCount) \(expected()), with commas between them")
  }

  /// A number written in digits alone, with no sign.
  package static func integer(_ text: Substring, _ allowed: ClosedRange<Int>) -> Int? {
    guard text.utf8.first?.digit != nil, let number = Int(text), allowed.contains(number) else {
      return nil
    }
    return number
  }
}
