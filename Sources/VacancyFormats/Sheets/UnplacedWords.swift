import Sheets
import VacancyDomain

/// The words of a sheet that stand for nothing known. They make one fault for each column, which
/// lists them.
struct UnplacedWords {
  private static let maxWords = 200
  /// Past this many, the rest of a large file is not worth the wait.
  private static let maxOccurrences = 100_000

  /// The first fault of each column, whose remedy gathers the words of the others.
  private var firsts: [Fault] = []
  private var seen: Set<[String]> = []
  private var occurrences = 0

  var isFull: Bool { seen.count >= Self.maxWords || occurrences >= Self.maxOccurrences }

  mutating func add(_ fault: Fault, line: Int?) {
    guard let column = fault.remedy?.column, let word = fault.remedy?.unplaced.first else { return }
    occurrences += 1
    guard seen.insert([column, word.lowercased()]).inserted else { return }
    if let index = firsts.firstIndex(where: { $0.remedy?.column == column }) {
      firsts[index].remedy?.unplaced.append(word)
    } else {
      firsts.append(fault)
      firsts[firsts.count - 1].line = line
    }
  }

  var faults: [Fault] {
    firsts.map { first in
      guard let remedy = first.remedy, let column = remedy.column, let word = remedy.unplaced.first
      else {
        return first
      }
      // A word that a shell would not take as it is shown is left for the admin to write.
      let theirs = word == word.excerpt && !word.contains("'") ? word : "THEIRS"
      let mapping = "\(column):\(theirs)=ours"
      let advice: Message =
        ValueMap.skippingColumns.contains(column)
        ? "Map it with --value '\(mapping)', or leave it out with =-."
        : "Map it with --value '\(mapping)'."
      var message = first.message.then(advice)
      let others = remedy.unplaced.dropFirst()
      if !others.isEmpty {
        message = message.then("The same goes for \(quoted(others, maxCount: 50)).")
      }
      var fault = Fault(message, line: first.line, column: first.column, remedy: remedy)
      fault.value = first.value
      return fault
    }
  }
}

extension Fault {
  /// A word that `--value` could place. `column` is our name for its column.
  static func unplaced(_ word: String, in column: String, _ problem: Message, choices: [String])
    -> Fault
  {
    let skipping = ValueMap.skippingColumns.contains(column) && !choices.isEmpty ? ["-"] : []
    let remedy = Remedy(
      option: "value", column: column, unplaced: [String(word.prefix(1000))],
      choices: choices + skipping)
    return Fault(problem, value: word, remedy: remedy)
  }
}
