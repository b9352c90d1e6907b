import VacancyDomain

// The rules that need every list of a file, and how each was written.
extension Property.Lists {
  /// Fills in what entries take from each other, and notes where they contradict each other.
  mutating func complete(as file: JSONObject, _ scope: SettingsScope) {
    inheritRooms(writtenAs: scope.plans)
    requireStandardGuests(writtenAs: scope.rooms)
    for fault in faults {
      let subject =
        switch fault.subject {
        case .room(let code): scope.rooms[code]?.node
        case .plan(let code): scope.plans[code]?.node
        case .charge(let code): scope.charges[code]?.node
        case .allPlans: file["plans"]
        }
      (subject ?? file.node).fault(fault.message, in: fault.key)
    }
  }

  /// A derived plan that names no rooms is sold in those of its nearest ancestor that does.
  private mutating func inheritRooms(writtenAs entries: CodedList) {
    for (index, plan) in plans.enumerated() where plan.derivation != nil {
      let nearest = lineage(of: plan).first { entries[$0.code]?["rooms"] != nil }
      if let nearest { plans[index].rooms = nearest.rooms }
    }
  }

  /// The default of `standard_guests` is seldom right once a plan has supplements, so it must then
  /// be stated.
  private func requireStandardGuests(writtenAs entries: CodedList) {
    for room in rooms {
      guard let entry = entries[room.code], entry["standard_guests"] == nil else { continue }
      let plansSoldHere = plans.filter { $0.rooms.contains(room.code) }
      guard let plan = plansSoldHere.first(where: \.needsStandardGuests) else { continue }
      entry.node.fault(
        "is required, since \(plan.code) has extra_adult or child_prices. "
          + "Give the number of guests that its price is for, from 1 to \(room.maxGuests).",
        in: "standard_guests")
    }
  }
}
