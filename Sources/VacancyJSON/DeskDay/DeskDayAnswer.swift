import VacancyDomain

extension Answer {
  package static func deskDay(_ day: DeskDay, for audience: BookingAudience) -> [UInt8] {
    JSONWriter.object(capacity: 16_384) { json in
      json.put("date", day.day)
      json.put("today", day.today)
      json.put("arrivals", each: day.arrivals) { $0.put($1, on: day.today, for: audience) }
      json.put("departures", each: day.departures) { $0.put($1, on: day.today, for: audience) }
      json.put("in_house", each: day.inHouse) { $0.put($1, on: day.today, for: audience) }
      json.put("requests", each: day.requests) { $0.put($1, for: audience) }
      json.put("news", each: day.news) { $0.put($1, for: audience) }
      json.put("morning") { $0.put(day.morning) }
      json.put("evening") { $0.put(day.evening) }
      json.put("cleaning", each: day.cleaning) { $0.put($1) }
    }
  }
}

extension JSONWriter {
  fileprivate mutating func put(
    _ entry: DeskDay.Entry, on today: Day, for audience: BookingAudience
  ) {
    switch entry {
    case .booking(let booking, let step):
      put("booking") { $0.put(booking, for: audience) }
      put("step", step?.rawValue)
      put("over", booking.isOver(on: today))
    case .block(let stay):
      put("block") { json in
        json.put("room", stay.room)
        json.put("feed", stay.feed)
        json.put("check_in", stay.nights.lowerBound)
        json.put("check_out", stay.nights.upperBound)
        json.put("units", stay.units)
      }
    }
  }

  fileprivate mutating func put(_ sitting: Sitting) {
    put("plans", each: sitting.plans) { json, total in
      json.put("plan", total.plan)
      json.put(total.heads)
    }
    put("extras", each: sitting.extras) { json, total in
      json.put("code", total.code)
      json.put("count", total.count)
      json.put(total.heads)
    }
    put("guests", each: sitting.rooms) { json, occupied in
      json.put("booking", occupied.booking.id)
      json.put("room_id", occupied.room.id)
      json.put("units", occupied.units)
      json.put(occupied.heads)
    }
  }

  fileprivate mutating func put(_ heads: HeadCount) {
    put("rooms", heads.rooms)
    put("adults", heads.adults)
    put("children", heads.children)
  }

  fileprivate mutating func put(_ job: CleaningJob) {
    put("room", job.room)
    put("unit", job.unit)
    put("kind", job.kind.rawValue)
    put("arrival", job.hasArrival)
    put("occupied", job.isAwaitingCheckOut)
    put("clean", job.isClean)
  }
}
