import VacancyJSON
import VacancyOperations
import VacancyShopping

extension Route {
  static let deskDay = [
    Route(
      "desk_day", .get, "\(property)/day", Operations.readDeskDay,
      lane: .admin, body: .none, log: .always
    ) { call, read in
      let (day, audience) = try await read(call.query("date").day("date"))
      return .json(Answer.deskDay(day, for: audience), mayGzip: true)
    },
    Route(
      "guest_stays", .get, "\(booking)/other-stays", Operations.listGuestStays,
      lane: .admin, body: .none, log: .always
    ) { call, list in
      try call.refuseQuery()
      let (bookings, audience) = try await list()
      let body = JSONWriter.object { json in
        json.put("bookings", each: bookings) { $0.put($1, for: audience) }
      }
      return .json(body, mayGzip: true)
    },
  ]
}
