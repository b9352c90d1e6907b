import Telemetry
import VacancyStore

extension Service {
  func readiness(_ call: Call) throws {
    try requireDatabase()
    call.attempt(on: lanes.health) { [database] in
      try database.checkSchema()
      call.send(Array("ready\n".utf8), type: MediaType.text)
    }
  }

  /// Without a key it answers even while the database is down, leaving out what only the database knows.
  func metrics(_ call: Call, needsKey: Bool) throws {
    if needsKey { try requireDatabase() }
    call.attempt(on: lanes.health) { [self] in
      if needsKey { try Caller(of: call, in: database).require(.admin, for: nil) }
      var page = metrics.exposition
      page.gauge("vacancy_grid_cache_bytes", "Memory taken by grids.", shop.catalog.size)
      page.gauge("vacancy_response_cache_bytes", "Memory taken by month views.", calendars.size)
      page.gauge("vacancy_database_up", "1 if the database answers.", watcher.isDatabaseDown ? 0 : 1)
      if !watcher.isDatabaseDown, let health = try? database.session({ try $0.gridHealth() }) {
        page.gauge(
          "vacancy_oldest_unbuilt_change_seconds", "Age of the oldest change that is not in the grids.",
          health.oldestUnbuiltChange)
        page.gauge(
          "vacancy_last_recompute_timestamp_seconds",
          "Time since which every property has been rebuilt in full; 0 if none has.",
          health.recomputedAt?.seconds ?? 0)
        page.gauge("vacancy_failing_properties", "Properties whose grids cannot be built.", health.failingProperties)
      }
      call.send(Array(page.text.utf8), type: "text/plain; version=0.0.4; charset=utf-8", mayGzip: true)
    }
  }
}
