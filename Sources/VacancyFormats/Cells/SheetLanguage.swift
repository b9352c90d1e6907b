import Foundation

/// The words that sheets use in one language, as its file in `Languages` lists them.
struct SheetLanguage: Decodable, Sendable {
  /// Their spellings, by our name for a column or a status.
  typealias Spellings = [String: [String]]

  struct Words: Decodable, Sendable {
    let yes: [String]
    let no: [String]
    let everyDay: [String]
    /// Monday to Friday.
    let workingDays: [String]
    /// These start a range, join its ends, and join the items of a list.
    let from: [String]
    let to: [String]
    let and: [String]
    /// What a date may hold beside its parts, such as the "th" of "4th".
    let dateFillers: [String]
    /// What follows the number in "2 persons".
    let guests: [String]
    /// These take some days out of a period, which no reader attempts.
    let excepting: [String]
    /// What labels a row of sums.
    let totals: [String]
    /// What a row of units is made of.
    let units: [String]
    let perPerson: [String]
    let perWeek: [String]
    /// What a note calls the prices, and what else it may say is charged per person or per week.
    let prices: [String]
    let extras: [String]
    /// The words of "a minimum stay of one week" and "maximum 14 nights".
    let minimum: [String]
    let maximum: [String]
    let stay: [String]
    let one: [String]
    let nights: [String]
    let weeks: [String]
    /// The words of "arrivals on Saturdays" and "closed in May".
    let changeover: [String]
    let closed: [String]
    /// What heads a column of numbers that describe a room.
    let measures: [String]
    /// What the header of a column of money has in it, and that of bookings' numbers.
    let money: [String]
    let references: [String]
    /// What a spreadsheet shows for a formula that failed.
    let errors: [String]
  }

  let commonColumns: Spellings
  let rateColumns: Spellings
  let bookingColumns: Spellings
  /// What may stand before a header that is a count, such as "Number of".
  let countPrefixes: [String]
  /// The headers that only one system's export has, by the system's name.
  let exports: [String: Spellings]
  let statuses: Spellings
  /// The spellings of each month, and of each weekday from Monday. Their starts serve as
  /// abbreviations.
  let months: [[String]]
  let weekdays: [[String]]
  let words: Words

  /// English comes first.
  static let all: [SheetLanguage] = {
    let english = embeddedFiles.filter { $0.name == "en.json" }
    let files = english + embeddedFiles.filter { $0.name != "en.json" }
    let decoder = JSONDecoder()
    decoder.keyDecodingStrategy = .convertFromSnakeCase
    return files.map { file in
      do {
        return try decoder.decode(SheetLanguage.self, from: Data(file.text.utf8))
      } catch {
        preconditionFailure(
          "\(file.name) is part of the program, and is not a language file: \(error)")
      }
    }
  }()

  /// One list of words from all languages, folded.
  static func everyWord(_ list: (Words) -> [String]) -> Set<String> {
    Set(all.flatMap { list($0.words) }.map(\.folded))
  }
}
