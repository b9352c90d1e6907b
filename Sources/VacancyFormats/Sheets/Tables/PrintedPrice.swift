import Foundation
import VacancyDomain

/// A cell of a price list, such as `€150 per night*`, parted into its amount and what it says the
/// amount is for.
struct PrintedPrice {
  private static let maxBytes = 60

  private(set) var amount: String
  /// Such as `/week`. It is empty for most cells.
  private(set) var unit = ""

  init(_ text: String) {
    amount = text.withoutFootnoteMark
    guard amount.utf8.count <= Self.maxBytes, let lastDigit = amount.lastIndex(where: \.isNumber)
    else { return }
    let starts = amount[lastDigit...].indices.filter { amount[$0] == "/" || amount[$0] == " " }
    guard let start = starts.first(where: { Self.isUnit(amount[$0...]) }) else { return }
    unit = String(amount[start...])
    amount = amount[..<start].trimmingCharacters(in: .whitespaces)
  }

  /// Whether its unit allows it to be read as a price of this kind. One person's price is also for
  /// a night.
  func fits(_ basis: PriceBasis) -> Bool {
    guard let stated = PriceBasis(suggestedBy: unit) else {
      return unit.isEmpty || basis != .week
    }
    return stated == basis
  }

  private static func isUnit(_ text: Substring) -> Bool {
    let words = text.split { $0 == "/" || $0.isWhitespace }
    // A bare "week" does not say whether the price is for one.
    let isPhrase = words.count > 1 || text.contains("/")
    return isPhrase && !words.isEmpty
      && words.allSatisfy { NonDataRows.unitWords.contains($0.folded) }
  }
}

extension String {
  /// Without the stars that point to a note below a table.
  var withoutFootnoteMark: String {
    guard last == "*", let end = lastIndex(where: { $0 != "*" && !$0.isWhitespace }) else {
      return self
    }
    return String(self[...end])
  }
}
