import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyShopping

extension Route {
  static let forecasts = [
    Route(
      "forecast", .get, "\(property)/forecast", Operations.forecast,
      lane: .admin, body: .none, log: .always
    ) { call, forecast in
      let table = try await forecast(ForecastTable.Request(call.request.query))
      return .json(Answer.forecast(table), mayGzip: true)
    },
    Route(
      "forecast_pace", .get, "\(property)/forecast/pace", Operations.readPace,
      lane: .admin, body: .none, log: .always
    ) { call, read in
      let query = try Parameters(call.request.query, known: ["date", "room"])
      let pace = try await read((query.requiredDay("date"), query.code("room")))
      return .json(Answer.pace(pace), mayGzip: true)
    },
    Route(
      "forecast_accuracy", .get, "\(property)/forecast/accuracy", Operations.judgeForecast,
      lane: .admin, body: .none, log: .always
    ) { call, judge in
      let query = try Parameters(call.request.query, known: ["room"])
      return .json(Answer.trackRecord(try await judge(query.code("room"))))
    },
  ]
}
