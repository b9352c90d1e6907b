import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyStore

extension ConnectionKind {
  static let ical = ConnectionKind(
    name: "ical", address: .calendarLink, secret: .none, needsPublicURL: false,
    work: .turns(
      CalendarSettings.self,
      TurnRules(atOnce: 200, followsEvents: false, warningsLast: .untilChanged)))
}

/// Which room type a fetched calendar blocks, and how often it is fetched.
struct CalendarSettings: TakesTurns {
  static let keys = ["room", "every_seconds", "skip_titles", "skip_longer_than"]
  static let intervals = 60...86_400

  let room: Code
  let intervalSeconds: Int
  let skipTitles: [String]
  /// In nights.
  let skipLongerThan: Int?
  /// The feed that it loads, where that is not its name. A renamed connection keeps its feed, since
  /// its blocks and the link that the channel holds go by that.
  var feed: Code?

  init?(_ object: JSONObject, within bounds: SettingsBounds) {
    let earlier = bounds.earlier as? Self
    intervalSeconds = bounds.interval(
      in: object, earlier: earlier?.intervalSeconds, default: 900, allowed: Self.intervals)
    let titles = object["skip_titles"]?.items(0...20)?.compactMap { $0.text() }
    skipTitles = titles ?? object.kept("skip_titles", from: earlier?.skipTitles) ?? []
    let longest = object["skip_longer_than"]?.integer(ImportOptions.skippableLengths)
    skipLongerThan = longest ?? object.kept("skip_longer_than", from: earlier?.skipLongerThan)
    feed = bounds.property == nil ? object["feed"]?.code() : earlier?.feed
    guard
      let code = object.kept("room", from: earlier?.room)
        ?? Self.room(in: object, of: bounds.property)
    else {
      return nil
    }
    room = code
  }

  private static func room(in object: JSONObject, of property: Property?) -> Code? {
    guard let known = property?.rooms.map(\.code) else { return object.required("room")?.code() }
    if known.count == 1, object["room"] == nil { return known[0] }
    return object.required("room")?.code(among: known)
  }

  func write(to json: inout JSONWriter) {
    json.put("room", room)
    json.put("every_seconds", intervalSeconds)
    json.put("skip_titles", skipTitles)
    json.put("skip_longer_than", ifSet: skipLongerThan)
    json.put("feed", ifSet: feed)
  }

  /// The key of the feed that a connection of this name loads.
  func feedKey(ofConnection name: String) -> String { feed?.key ?? name }

  /// Two would replace each other's blocks.
  func clash(named name: String, with other: StoredConnection) throws -> ConnectionRefusal? {
    let theirFeed = try (other.readSettings() as? Self)?.feedKey(ofConnection: other.name)
    return theirFeed == feedKey(ofConnection: name) ? .feedTaken(by: other.name) : nil
  }

  var eventPatterns: [String] { [] }
}
