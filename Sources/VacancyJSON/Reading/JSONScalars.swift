import Foundation
import VacancyDomain

extension JSONNode {
  /// Text of at most `limit` characters. PostgreSQL cannot store a NUL, so none is let in.
  package func text(limit: Int = 200) -> String? {
    guard let text = raw(String.self) else {
      return refuse(expected: "text, in quotes, with no NUL")
    }
    guard text.unicodeScalars.count <= limit, !text.utf8.contains(0) else {
      fault("must be text of at most \(limit) characters, none of them NUL.")
      return nil
    }
    return text
  }

  package func bool() -> Bool? {
    raw(Bool.self) ?? refuse(expected: unquoted("true or false"))
  }

  package func integer(_ allowed: ClosedRange<Int>) -> Int? {
    if let wholeNumber, allowed.contains(wholeNumber) { return wholeNumber }
    let form: Message = "a whole number from \(allowed.lowerBound) to \(allowed.upperBound)"
    return refuse(expected: unquoted(form))
  }

  /// Without it, the refusal of a right value in quotes would seem to contradict itself.
  private func unquoted(_ form: Message) -> Message {
    raw(String.self) == nil ? form : "\(form), without quotes"
  }

  var wholeNumber: Int? {
    guard let (units, isExact) = number?.scaled(toDecimals: 0), isExact else { return nil }
    return Int(exactly: units)
  }

  /// A number without quotes, read exactly. No fault is noted for anything else.
  package var number: ExactDecimal? {
    guard let digits else { return nil }
    if let plain = ExactDecimal(digits) { return plain.trimmed }
    // What is left has an exponent, or very many digits.
    guard digits.utf8.count <= 100 else { return nil }
    return Decimal(string: digits).flatMap { ExactDecimal($0.description) }
  }

  /// A number, with or without quotes, read exactly.
  package func decimal() -> ExactDecimal? {
    raw(String.self).flatMap(ExactDecimal.init) ?? number
      ?? refuse(expected: "a number, such as \"12.50\"")
  }

  /// An amount in minor units, with no more decimals than its currency has.
  package func price(in currency: Currency, from lowest: Price = 0) -> Price? {
    guard let (units, isExact) = decimal()?.scaled(toDecimals: currency.digits) else { return nil }
    guard isExact, units >= lowest, units <= Limits.amount else {
      let range: Message = "from \(currency.format(lowest)) to \(currency.format(Limits.amount))"
      return refuse(
        expected: "an amount \(range), with at most \(count: currency.digits, "decimal")")
    }
    return Price(units)
  }

  package func percent(_ allowed: ClosedRange<Int> = 0...100) -> Percent? {
    guard let (units, isExact) = decimal()?.scaled(toDecimals: Percent.decimals) else { return nil }
    let scale = Percent.whole / 100
    guard isExact, units >= allowed.lowerBound * scale, units <= allowed.upperBound * scale else {
      let range: Message = "from \(allowed.lowerBound) to \(allowed.upperBound)"
      return refuse(expected: "a percent \(range), with at most \(Percent.decimals) decimals")
    }
    return Percent(millionths: Int(units))
  }

  /// Text in a form that `parse` reads, which `expected` describes.
  package func parsed<Value>(_ parse: (String) -> Value?, expected: @autoclosure () -> Message)
    -> Value?
  {
    raw(String.self).flatMap(parse) ?? refuse(expected: expected())
  }

  /// For a description that commands and queries share as plain text. A literal never comes here.
  @_disfavoredOverload
  package func parsed<Value>(_ parse: (String) -> Value?, expected: String) -> Value? {
    parsed(parse, expected: Message(verbatim: expected))
  }

  package func code() -> Code? { parsed(Code.init, expected: "a code in quotes: \(Code.form)") }
  package func day() -> Day? { parsed(Day.init, expected: "a real day, written YYYY-MM-DD") }

  package func time(upTo latest: LocalTime) -> LocalTime? {
    if let time = raw(String.self).flatMap(LocalTime.init), time.minutes <= latest.minutes {
      return time
    }
    return refuse(expected: "a time from 00:00 to \(latest)")
  }

  package func choice<Choice: RawRepresentable<String> & CaseIterable>(_: Choice.Type) -> Choice? {
    parsed(
      Choice.init, expected: "one of: \(Choice.allCases.map(\.rawValue).joined(separator: ", "))")
  }

  /// One of the codes that are known, spelled as it is there.
  package func code(among known: [Code]) -> Code? {
    if let named = raw(String.self).flatMap(Code.init), let index = known.firstIndex(of: named) {
      return known[index]
    }
    return refuse(
      expected: known.isEmpty ? "none: there is none to name" : "one of: \(known.listed)")
  }
}
