import HTTPServer
import Telemetry
import VacancyShopping

/// A month view whose URL has been read before. Its cached bytes are sent for as long as they are
/// current.
final class RepeatedCalendar: RepeatedAnswer {
  private let key: CalendarCache.Key
  private let route: Route
  private let service: Service

  init(key: CalendarCache.Key, route: Route, service: Service) {
    self.key = key
    self.route = route
    self.service = service
  }

  func answer(ifNoneMatch tags: String?) -> (status: Int, response: Response)? {
    let startedAt = Uptime.now
    guard let cached = service.calendars[key], let grids = service.gridsInMemory(for: key),
      cached.edition == CalendarCache.Edition(grids)
    else { return nil }
    let status = cached.view.status(ifNoneMatch: tags)
    service.metrics.cacheHits.add()
    service.metrics.record(route, status: status, code: nil, elapsed: Uptime.now - startedAt)
    return (status, cached.view.response)
  }
}
