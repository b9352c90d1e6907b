import HTTPServer

extension Route {
  /// Everything that the server answers, a line for each feature. It is searched in order, so the
  /// busiest come first.
  static let table: [Route] = Array(
    [
      shopping,
      bookings,
      agents,
      accounts,
      roomPlan,
      cards,
      imports,
      feeds,
      images,
      events,
      reports,
      forecasts,
      deskDay,
      allotments,
      console,
      connections,
      mail,
      sessions,
      ownAccount,
      users,
      keys,
      openTravel,
      health,
      web,
      schema,
    ].joined())

  static let router = Router(table.map { ($0.method.rawValue, $0.path) })
}
