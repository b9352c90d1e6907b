import VacancyDomain
import VacancyJSON

/// Which room type a fetched calendar blocks, and how often it is fetched.
struct CalendarSettings: KindSettings {
  static let keys = ["room", "every_seconds", "skip_titles"]

  let room: Code
  let intervalSeconds: Int
  let skipTitles: [String]

  init?(_ object: JSONObject, within bounds: SettingsBounds) {
    intervalSeconds = bounds.interval(in: object, default: 900, allowed: 60...86_400)
    skipTitles = object["skip_titles"]?.items(0...20)?.compactMap { $0.text() } ?? []
    let known = bounds.property?.rooms.map(\.code)
    if let known, known.count == 1, object["room"] == nil {
      room = known[0]
      return
    }
    guard let node = object.required("room") else { return nil }
    let code = if let known { node.code(among: known) } else { node.code() }
    guard let code else { return nil }
    room = code
  }

  func write(to json: inout JSONWriter) {
    json.put("room", room)
    json.put("every_seconds", intervalSeconds)
    json.put("skip_titles", skipTitles)
  }

  var eventPatterns: [String] { [] }
}
