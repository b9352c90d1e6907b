import Foundation

extension HeadingReader {
  private static let guestWords = SheetLanguage.everyWord(\.guests)

  /// Such as "2 persons" or "3 Pers.". For "1-4 persons" it is 4, since a smaller party pays the
  /// next higher price.
  static func guests(in text: String) -> Int? {
    var digits = text.prefix(while: \.isASCIIDigit)
    var rest = text[digits.endIndex...]
    let joiner = rest.prefix { !$0.isASCIIDigit }.trimmingCharacters(in: .whitespaces)
    let isRange = ["-", "–"].contains(joiner) || PeriodParser.isRangeWord(joiner)
    if isRange, let lowest = Int(digits) {
      digits = rest.drop { !$0.isASCIIDigit }.prefix(while: \.isASCIIDigit)
      rest = rest[digits.endIndex...]
      guard let highest = Int(digits), lowest < highest else { return nil }
    }
    let noun = rest.foldedWords.joined(separator: " ")
    guard guestWords.contains(noun), !rest.contains(where: \.isNumber) else { return nil }
    return Int(digits)
  }
}
