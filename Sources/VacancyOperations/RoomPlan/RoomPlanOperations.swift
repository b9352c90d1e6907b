import VacancyDomain
import VacancyShopping
import VacancyStore

extension Operations {
  package static let readRoomPlan = Operation(for: .granted(.desk)) {
    (context, request: (from: Day, to: Day)) in
    guard request.to >= request.from, request.to - request.from < RoomPlanView.maxNights else {
      let nights = RoomPlanView.maxNights
      throw ParameterError("to", "must not be before from, and make at most \(nights) nights.")
    }
    let nights = request.from..<request.to + 1
    return try context.database.roomPlan(of: context.key, nights: nights, at: context.now)
  }

  package static let chooseUnit = step(for: .granted(.desk)) { (_, choice: UnitChoice) in
    var change = BookingChange()
    change.unit = choice
    return change
  }

  package static let addOutage = Operation(for: .granted(.desk)) { (context, order: OutageOrder) in
    let clerk = context.principal.clerk
    return try await context.backend.write(at: context.key, isDryRun: false) { desk in
      try desk.addOutage(order, by: clerk)
    }
  }

  package static let endOutage = Operation(for: .granted(.desk)) { (context, id: Int) in
    try await context.backend.write(at: context.key, isDryRun: false) { desk in
      try desk.endOutage(id)
    }
  }

  package static let markClean = Operation(for: .granted(.desk)) {
    (context, request: (unit: String, isClean: Bool)) in
    try await context.backend.write(at: context.key, isDryRun: false) { desk in
      try desk.mark(unit: request.unit, asClean: request.isClean)
    }
  }
}
