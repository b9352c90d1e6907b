import VacancyDomain
import VacancyJSON
import VacancyOperations

extension Command {
  static let properties = Command(
    name: "properties", summary: "List the properties.", options: [.json],
    example: "vacancy properties"
  ) { arguments in
    let listed = try ListedProperty.all(for: TerminalCaller())
    if arguments.wantsJSON {
      Terminal.show(json: JSONWriter.objects(listed) { json, property in property.put(to: &json) })
    } else if listed.isEmpty {
      Terminal.show("There are no properties. `vacancy import` loads a property file.")
    } else {
      let titles = ["Code", "Name", "Time zone", "Currency", "Room types", "Plans"]
      Terminal.show(Table.text([titles] + listed.map(\.cells)))
    }
  }
}

/// The little that is shown of a property, so that a long list does not keep all their settings.
private struct ListedProperty {
  private static let pageSize = 500

  let code: String
  let name: String
  let zone: String
  let currency: String
  let rooms: [String]
  let plans: [String]

  init(_ property: Property) {
    code = property.code.text
    name = property.name
    zone = property.zone.name
    currency = property.currency.code
    rooms = property.rooms.map(\.code.text)
    plans = property.plans.map(\.code.text)
  }

  static func all(for caller: TerminalCaller) throws -> [ListedProperty] {
    var listed: [ListedProperty] = []
    var cursor: String? = ""
    while let after = cursor {
      let page = try caller.perform(Operations.listProperties, (after, pageSize))
      listed += page.properties.map(ListedProperty.init)
      cursor = page.next
    }
    return listed
  }

  var cells: [String] {
    let codes = [rooms, plans].map { $0.joined(separator: " ").excerpt }
    return [code, name.excerpt, zone, currency] + codes
  }

  func put(to json: inout JSONWriter) {
    json.put("code", code)
    json.put("name", name)
    json.put("time_zone", zone)
    json.put("currency", currency)
    json.put("rooms", rooms)
    json.put("plans", plans)
  }
}
