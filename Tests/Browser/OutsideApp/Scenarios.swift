import Foundation
import VacancyClient

struct Scenario: Decodable {
  let name: String
  let mode: String?
  let nights: Int?
  let max: Int?
  let adults: Int?
  let taps: [Day]
}

struct Outcome: Encodable {
  let picked: [Day]
  let total: Amount?
  let says: String?
  /// The enabled days of the last tap's month.
  let enabled: [Int]
}

@MainActor func play(_ table: URL, at hotel: PropertyClient) async throws -> [String: Outcome] {
  var outcomes: [String: Outcome] = [:]
  for scenario in try JSONDecoder().decode([Scenario].self, from: Data(contentsOf: table)) {
    let mode: SelectionMode =
      switch scenario.mode {
      case "single": .single(nights: scenario.nights!)
      case "multiple": .multiple(max: scenario.max!)
      default: .range
      }
    let model = PickerModel(
      source: hotel, mode: mode, options: .init(party: Party(adults: scenario.adults ?? 2)))
    for day in scenario.taps {
      model.show(day.month)
      await model.settle()
      model.tap(day)
      await model.settle()
    }
    let state = model.state
    let cells = state.cells(in: CalendarLayout().slots(in: scenario.taps.last!.month))
    outcomes[scenario.name] = Outcome(
      picked: state.selection.days, total: state.total(of: state.selection),
      says: state.refusal?.message,
      enabled: cells.filter { $0.slot.position == .current && $0.refusal == nil }.map(
        \.id.dayOfMonth))
  }
  return outcomes
}
