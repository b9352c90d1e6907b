import Foundation
import VacancyDomain
import VacancyStore

/// One of `meta.warnings`: a value that Channex did not take, as it repeats it, with its complaints
/// by field.
struct RejectedValue: Decodable, Sendable {
  @Lenient private var roomTypeId: String?
  @Lenient private var ratePlanId: String?
  @Lenient private var date: String?
  @Lenient private var dateFrom: String?
  @Lenient private var dateTo: String?
  @Lenient private var warning: [String: [String]]?
  /// The complaint, where Channex gives it as plain text.
  private var words: String?

  private enum CodingKeys: String, CodingKey {
    case roomTypeId, ratePlanId, date, dateFrom, dateTo, warning
  }

  /// A warning that is plain text, or of an unknown shape, reads as one that names no value.
  init(from decoder: any Decoder) {
    guard let members = try? decoder.container(keyedBy: CodingKeys.self) else {
      words = Lenient<String>(from: decoder).wrappedValue
      return
    }
    words = members.decode(Lenient<String>.self, forKey: .warning).wrappedValue
    _roomTypeId = members.decode(Lenient.self, forKey: .roomTypeId)
    _ratePlanId = members.decode(Lenient.self, forKey: .ratePlanId)
    _date = members.decode(Lenient.self, forKey: .date)
    _dateFrom = members.decode(Lenient.self, forKey: .dateFrom)
    _dateTo = members.decode(Lenient.self, forKey: .dateTo)
    _warning = members.decode(Lenient.self, forKey: .warning)
  }

  var id: String? { (ratePlanId ?? roomTypeId)?.lowercased() }

  var days: ClosedRange<Day>? {
    guard let first = Day(dateFrom ?? date ?? ""), let last = Day(dateTo ?? date ?? ""),
      first <= last
    else {
      return nil
    }
    return first...last
  }

  func trouble(settings: ChannexSettings) -> Trouble {
    let ratePlan = settings.ratePlan(withID: id)
    let room = ratePlan?.room ?? settings.room(withID: id)?.code
    let subject = ratePlan?.title ?? room?.text ?? "a value"
    return Trouble(
      .valueRefused, sentence(about: subject), room: room, plan: ratePlan?.plan,
      day: days?.lowerBound)
  }

  private func sentence(about subject: String) -> String {
    let period = days.map { " from \($0.lowerBound) to \($0.upperBound)" } ?? ""
    let complaints = (warning ?? [:]).map { field, messages in
      "\(field) \(messages.joined(separator: ", "))".excerpt
    }
    let shown =
      words.map { [$0.trimmingCharacters(in: ["."])] } ?? complaints.sorted().prefix(5).map(\.self)
    let reasons = shown.isEmpty ? "" : ": " + shown.joined(separator: "; ")
    guard id != nil else { return "Channex warns\(reasons.isEmpty ? " of some value" : reasons)." }
    return "Channex did not take \(subject)\(period)\(reasons)."
  }
}
