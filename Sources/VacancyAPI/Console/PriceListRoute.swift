import VacancyDomain
import VacancyJSON
import VacancyOperations

extension Route {
  static let priceList = Route(
    "price_list", .get, "\(property)/price-list", Operations.readPriceList,
    lane: .admin, body: .none, log: .failuresOnly
  ) { call, read in
    let list = try await read(call.query("plan").code("plan"))
    return .json(JSONWriter.object(capacity: 64 << 10) { $0.put(list) }, mayGzip: true)
  }
}

extension JSONWriter {
  fileprivate mutating func put(_ list: PriceList) {
    let property = list.property
    put("plan", property.plans[list.plan].code)
    put("revision", list.revision)
    put("from", list.days.lowerBound)
    put("to", list.days.upperBound - 1)
    put("looks_weekly", list.looksWeekly)
    put("seasons", each: property.seasons.indices) { json, season in
      json.put("code", property.seasons[season].code)
      json.put("nights", each: list.seasonNights[season]) { json, run in
        json.put("from", run.lowerBound)
        json.put("to", run.upperBound)
      }
    }
    put("rooms", each: list.products) { json, product in
      json.put("room", property.rooms[product.room].code)
      json.put("lines", each: list.lines(of: product)) { json, line in
        json.put(line, in: property.currency)
      }
    }
  }

  private mutating func put(_ line: PriceList.Line, in currency: Currency) {
    put("field", line.name)
    switch line.kind {
    case .price: put("values", line.values.map { value in value.map { Amount($0, currency) } })
    case .flag: put("values", line.values.map { value in value.map { $0 != 0 } })
    default: put("values", line.values.map { value in value.map { Int($0) } })
    }
  }
}
