import Sheets
import VacancyDomain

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
    let isRoom = column == "room"
    let word = isRoom ? room : plan
    let known = try? isRoom ? self.room(named: word) : self.plan(named: word)
    guard !word.isEmpty, known == nil else { return error }
    let codes = isRoom ? rooms.map(\.code.text) : plans.map(\.code.text)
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
