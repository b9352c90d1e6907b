/// One event of a feed ends on the day that another begins, and no number tells the two apart.
/// Their counts alone would look like one stay.
///
/// It is kept with the night before, which outlasts a channel's dropping the stay that is over.
package struct Changeover: Hashable, Sendable {
  private static let word: Substring = "changeover"

  /// What both events have in place of a number, if anything.
  let number: String?
  /// How many more such events go on through that day. Unlike a count of those that end, this
  /// cuts no stay short where the one that ends is an echo.
  let stayingOn: Int

  package init(number: String?, stayingOn: Int) {
    self.number = number
    self.stayingOn = stayingOn
  }

  init?(_ text: Substring) {
    guard text.hasPrefix(Self.word) else { return nil }
    let words = text.split(separator: " ")
    guard words.count > 1, let stayingOn = Int(words[1]) else { return nil }
    self.init(number: words.dropFirst(2).first.map(String.init), stayingOn: stayingOn)
  }

  var text: String {
    [String(Self.word), String(stayingOn), number].compactMap(\.self).joined(separator: " ")
  }
}
