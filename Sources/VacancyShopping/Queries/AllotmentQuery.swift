import VacancyDomain
import VacancyJSON
import VacancyStore

extension AllotmentFilter {
  package static let names = ["from", "to", "plan"]

  package init(_ items: QueryItems) throws(ParameterError) {
    let parameters = try Parameters(items, known: Self.names)
    self.init()
    nights = Period(from: try parameters.day("from"), to: try parameters.day("to"))
    if let from = nights.from, let to = nights.to, to < from {
      throw ParameterError("to", "must not be before from.")
    }
    plan = try parameters.code("plan")
  }
}

extension AllotmentList {
  /// The list as JSON.
  package var answer: [UInt8] {
    JSONWriter.object { json in
      json.put("allotments", each: products) { json, held in
        let plan = property.plans[held.product.plan]
        json.put("plan", plan.code)
        json.put("name", plan.name)
        json.put("room", property.rooms[held.product.room].code)
        json.put("nights", each: held.nights) { json, allotment in
          json.put("date", allotment.night)
          json.put("allotment", allotment.size)
          json.put("picked_up", allotment.pickedUp)
          json.put("left", allotment.left(on: today))
          json.put("release_on", allotment.releaseDay)
          json.put("released", allotment.isReleased(on: today))
        }
      }
    }
  }
}
