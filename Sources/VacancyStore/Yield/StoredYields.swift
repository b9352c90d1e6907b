import Postgres
import VacancyDomain

extension Session {
  /// What the rules last came to in some spans.
  func yields(in spans: [MonthSpan]) -> Deferred<[(property: String, yield: YieldMonth)]> {
    ask(rows("property, month, room, data", of: "yields", in: spans)) { rows in
      try rows.map { row in
        let (key, month, room, data) = try row.decode((String, Month, String, Bytea).self)
        return (key, try YieldMonth(room: room, month: month, packed: data.bytes))
      }
    }
  }
}

extension PropertyWrite {
  /// Stores what the rules now come to. With `movesPrices` that is a change of rates, with a
  /// revision and an event.
  func take(_ step: YieldStep, at key: String, movesPrices: Bool) {
    guard let nights = step.nights else { return }
    if !step.dropped.isEmpty {
      let dropped: ArrayTable = [
        "month": step.dropped.map(\.month),
        "room": step.dropped.map(\.room),
      ]
      session.connection.send(
        """
        DELETE FROM yields WHERE property = \(key)
          AND (month, room) IN (SELECT month, room FROM \(dropped, as: "dropped"))
        """)
    }
    if !step.written.isEmpty {
      let written: ArrayTable = [
        "month": step.written.map(\.month),
        "room": step.written.map(\.room),
        "data": step.written.map { Bytea($0.packed) },
      ]
      session.connection.send(
        """
        INSERT INTO yields (property, month, room, data)
        SELECT \(key), month, room, data FROM \(written, as: "written")
        ON CONFLICT (property, month, room) DO UPDATE SET data = excluded.data
        """)
    }
    if movesPrices { noteValues(of: key, on: nights, rateMonths: step.months, roomMonths: []) }
  }
}
