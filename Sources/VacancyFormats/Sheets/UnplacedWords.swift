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

extension Intake {
  /// The property that a row names. Where the import is for one, another name may be another
  /// system's ID for it, which `--value` can place.
  func property(inSheet name: String?) throws -> NamedProperty {
    guard let name = name?.nonEmpty, options.property != nil else { return try property(name) }
    let own = try property(nil)
    do {
      return try property(name)
    } catch let outsider as Fault {
      var fault = Fault.unplaced(name, in: "property", outsider.message, choices: [own.code.text])
      fault.column = "property"
      throw fault
    }
  }
}

extension Property {
  /// The same error or, if it refuses the name that a sheet gave for a room type or a plan, one
  /// that `--value` settles.
  func offeringMap(for error: any Error, room: String, plan: String) -> any Error {
    guard let fault = error as? Fault, let column = fault.column, fault.value != nil else {
      return error
    }
    let word = column == "room" ? room : plan
    let isUnknown = (try? column == "room" ? self.room(named: word) : self.plan(named: word)) == nil
    guard !word.isEmpty, isUnknown else { return error }
    let codes = column == "room" ? rooms.map(\.code.text) : plans.map(\.code.text)
    var mappable = Fault.unplaced(word, in: column, fault.message, choices: codes)
    mappable.column = column
    return mappable
  }

  func unknownSeason(_ word: String) -> Fault {
    let codes = seasons.map(\.code.text)
    let problem: Message = "This is neither a season nor a period such as 01.07.2027-31.08.2027."
    let known: Message =
      codes.isEmpty ? "The property file has no seasons." : "The seasons are: \(listed(codes))."
    return .unplaced(word, in: "season", problem.then(known), choices: codes)
  }
}
