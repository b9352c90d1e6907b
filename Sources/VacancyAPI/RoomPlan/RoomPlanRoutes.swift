import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyShopping

extension Route {
  static let roomPlan = [
    readRoomPlan,
    step("booking_unit", .post, "/unit", Operations.chooseUnit, body: RoomPlanRequest.unit),
    addOutage,
    endOutage,
    markClean,
  ]

  private static let readRoomPlan = Route(
    "room_plan", .get, "\(property)/room-plan", Operations.readRoomPlan,
    lane: .admin, body: .none, log: .always
  ) { call, read in
    let query = try call.query("from", "to")
    let view = try await read((query.requiredDay("from"), query.requiredDay("to")))
    return .json(Answer.roomPlan(view), mayGzip: true)
  }

  private static let addOutage = Route(
    "outage_create", .post, "\(property)/outages", Operations.addOutage,
    lane: .bookings, body: .json, log: .always
  ) { call, add in
    try call.refuseQuery()
    return .json(Answer.outage(try await add(call.body(RoomPlanRequest.outage))), status: 201)
  }

  private static let endOutage = Route(
    "outage_delete", .delete, "\(property)/outages/{outage}", Operations.endOutage,
    lane: .bookings, body: .none, log: .always
  ) { call, end in
    try call.refuseQuery()
    guard let id = Int(call["outage"]) else { throw UnitRefusal.unknownOutage }
    try await end(id)
    return .noContent
  }

  private static let markClean = Route(
    "unit_clean", .post, "\(property)/units/{unit}/clean", Operations.markClean,
    lane: .bookings, body: .json, log: .always
  ) { call, mark in
    try call.refuseQuery()
    let isClean = try call.body(RoomPlanRequest.cleaning)
    do {
      return .json(Answer.unit(try await mark((call["unit"], isClean)), isClean: isClean))
    } catch let refusal as UnitRefusal {
      throw Problem.notFound(refusal.description)
    }
  }
}

extension UnitRefusal: ProblemConvertible {
  var problem: Problem {
    switch self {
    case .unknownUnit: Problem(422, "unknown_unit", message)
    case .invalid: Problem(422, "invalid_unit", message)
    case .taken: Problem(409, "unit_taken", message)
    case .unknownOutage: .notFound(message)
    }
  }
}
