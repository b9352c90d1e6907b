extension Message {
  /// "Did you mean X?" for the choice that a word is most likely a slip for, if there is one.
  package static func suggestion(for word: String, among choices: [String]) -> Message? {
    likeliestChoice(for: word, among: choices).map { "Did you mean \($0)?" }
  }

  /// What to tell someone whose word is none of the choices.
  package static func advice(for word: String, among choices: [String]) -> Message {
    let list: Message = "Use one of: \(choices.joined(separator: ", "))."
    return suggestion(for: word, among: choices)?.then(list) ?? list
  }
}

/// `Message.suggestion`, in English.
package func suggestion(for word: String, among choices: [String]) -> String? {
  Message.suggestion(for: word, among: choices)?.text
}

/// `Message.advice`, in English.
package func advice(for word: String, among choices: [String]) -> String {
  Message.advice(for: word, among: choices).text
}

private func likeliestChoice(for word: String, among choices: [String]) -> String? {
  let typed = Array(word.lowercased())
  // In a short word, two slips would make almost any other.
  let mostSlips = typed.count < 6 ? 1 : 2
  var best: (choice: String, slips: Int)?
  for choice in choices where abs(choice.count - typed.count) <= mostSlips {
    let slips = slips(from: typed, to: Array(choice.lowercased()))
    if slips <= mostSlips, slips < best?.slips ?? .max { best = (choice, slips) }
  }
  return best?.choice
}

/// The fewest letters to add, drop, change or swap with a neighbour (Damerau–Levenshtein).
private func slips(from typed: [Character], to meant: [Character]) -> Int {
  // `table[row][column]` is for the first `row` letters typed and the first `column` meant.
  var table = (0...typed.count).map { row in Array(row...row + meant.count) }
  for row in typed.indices {
    for column in meant.indices {
      let changing = table[row][column] + (typed[row] == meant[column] ? 0 : 1)
      var fewest = min(changing, table[row][column + 1] + 1, table[row + 1][column] + 1)
      let canSwap = row > 0 && column > 0
      if canSwap, typed[row] == meant[column - 1], typed[row - 1] == meant[column] {
        fewest = min(fewest, table[row - 1][column - 1] + 1)
      }
      table[row + 1][column + 1] = fewest
    }
  }
  return table[typed.count][meant.count]
}
