import VacancyDomain

extension Answer {
  package static func forecast(_ table: ForecastTable) -> [UInt8] {
    JSONWriter.object(capacity: 96 * table.rows.count) { json in
      json.put("as_of", table.asOf)
      json.put("room", table.request.room)
      json.put("nights_needed", Forecast.nightsNeeded)
      json.put("nights_missing", table.nightsMissing)
      json.put("rows", each: table.rows) { json, row in
        json.put("date", row.night)
        json.put("capacity", row.capacity)
        json.put("sold", row.sold)
        json.put(row.estimate)
      }
    }
  }

  package static func pace(_ pace: Pace) -> [UInt8] {
    JSONWriter.object(capacity: 64 * pace.points.count) { json in
      json.put("date", pace.night)
      json.put("date_last_year", pace.nightLastYear)
      json.put("capacity", pace.capacity)
      json.put(pace.estimate)
      json.put("points", each: pace.points) { json, point in
        json.put("days_ahead", point.daysAhead)
        json.put("sold", point.sold)
        json.put("sold_last_year", point.soldLastYear)
      }
    }
  }

  package static func trackRecord(_ record: TrackRecord) -> [UInt8] {
    JSONWriter.object(capacity: 512) { json in
      json.put("rows", each: record.rows) { json, row in
        json.put("days_ahead", row.daysAhead)
        json.put("nights", row.nights)
        json.put("error", row.error.map(Tenths.init(rounding:)))
        json.put("nights_in_band", row.nightsInBand)
      }
    }
  }
}

extension JSONWriter {
  fileprivate mutating func put(_ estimate: Forecast.Estimate?) {
    put("forecast", estimate.map { Tenths(rounding: $0.rooms) })
    put("low", estimate.map { Int($0.low) })
    put("high", estimate.map { Int($0.high) })
  }
}
