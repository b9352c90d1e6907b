import Sheets
import VacancyDomain

extension Heading {
  /// Refuses the label that should have named a `kind` of thing: `room` or `season`.
  func refusal(as kind: String, titled title: String, at settings: Property) -> Fault {
    let misfit = unknown.first { $0.expected != nil }
    // A period's name usually comes before its dates, and a room type before what is said of it.
    let likeliest = kind == "season" ? unknown.last : unknown.first
    let label = misfit?.text ?? likeliest?.text ?? title
    guard !label.isEmpty else {
      let missing: Message = kind == "room" ? "room type" : "period"
      return Fault("There are prices here, but no \(missing) for them.")
    }
    switch misfit?.expected ?? kind {
    case "room":
      let codes = settings.rooms.map(\.code.text)
      return .unplaced(
        label, in: "room", "There is no such room type. Use one of: \(listed(codes)).",
        choices: codes)
    case "plan":
      let codes = settings.plans.map(\.code.text)
      return .unplaced(
        label, in: "plan", "There is no such plan. Use one of: \(listed(codes)).", choices: codes)
    case "days": return .unplaced(label, in: "days", Weekdays.advice, choices: [])
    case "guests": return Fault("This is not a number of guests.", value: label)
    case "currency": return Fault(settings.currency.mismatch.message, value: label)
    case "from", "to": return Fault("A period needs a real date in both from and to.", value: label)
    default: return settings.unknownSeason(label)
    }
  }
}
