import VacancyDomain

extension Answer {
  /// One event, as a webhook's body.
  package static func event(_ event: RecordedEvent) -> [UInt8] {
    JSONWriter.object { $0.put(event) }
  }

  package static func events(_ events: [RecordedEvent]) -> [UInt8] {
    JSONWriter.object(capacity: 64 + 256 * events.count) { json in
      json.put("events", each: events) { json, event in json.put(event) }
    }
  }
}

extension JSONWriter {
  fileprivate mutating func put(_ event: RecordedEvent) {
    put("id", event.id)
    put("type", event.type)
    put("timestamp", event.madeAt)
    put("property", event.property)
    put("sequence", event.sequence)
    put("revision", event.revision)
    key("data")
    value(event.data.utf8.count) { cursor in
      for byte in event.data.utf8 { cursor.put(byte: byte) }
    }
  }
}

extension PropertyEvent {
  /// For a booking's step or change: its id, and the `data` without that.
  package var splitData: (id: String, rest: String)? {
    switch self {
    case .bookingReached(_, let id, let origin), .bookingChanged(let id, let origin):
      (id, #"{"origin":"\#(origin.rawValue)"}"#)
    case .bookingPaid, .bookingRefunded, .bookingOversold, .valuesChanged, .settingsChanged: nil
    }
  }

  /// Puts the two parts of `splitData` together again.
  package static func data(joining id: some StringProtocol, to rest: String) -> String {
    #"{"id":"\#(id)","# + rest.dropFirst()
  }

  /// The JSON object that is stored and sent as the event's `data`.
  package var data: String {
    let bytes = JSONWriter.object(capacity: 64) { json in
      switch self {
      case .bookingReached(_, let id, let origin), .bookingChanged(let id, let origin),
        .bookingPaid(let id, let origin), .bookingRefunded(let id, let origin):
        json.put("id", id)
        json.put("origin", origin.rawValue)
      case .bookingOversold(let id, let room, let dates, let origin):
        json.put("id", id)
        json.put("origin", origin.rawValue)
        json.put("room", room)
        json.put("dates", dates)
      case .valuesChanged(let days):
        json.put("from", days.lowerBound)
        json.put("to", days.upperBound)
      case .settingsChanged:
        break
      }
    }
    return String(decoding: bytes, as: UTF8.self)
  }
}
