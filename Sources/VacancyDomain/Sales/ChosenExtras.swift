extension Property {
  /// Checks the extras that are asked for with a room, and spells and orders them as the settings
  /// do.
  ///
  /// What the room has already carries on, even if the property now offers fewer of it, or none.
  func bookedExtras(_ asked: [ChosenExtra], having own: [BookedExtra]) throws(Refusal)
    -> [BookedExtra]
  {
    var carried: [BookedExtra] = []
    var chosen: [ChosenExtra] = []
    for choice in asked {
      let isNamedOnce = asked.count { Code($0.code) == Code(choice.code) } == 1
      let had = own.first { $0.code == Code(choice.code) && $0.count >= choice.count }
      guard let had, isNamedOnce else {
        chosen.append(choice)
        continue
      }
      if choice.count > 0 { carried.append(BookedExtra(code: had.code, count: choice.count)) }
    }
    let counts = try extraCounts(chosen)
    let new = counts.chosen.map { BookedExtra(code: charges[$0].code, count: counts.count(of: $0)) }
    return (carried + new).sorted { chargeIndex($0.code) ?? .max < chargeIndex($1.code) ?? .max }
  }

  /// Those of a room's extras that the property still has.
  func counts(ofOffered booked: [BookedExtra]) -> ExtraCounts {
    var counts = ExtraCounts.none
    for extra in booked {
      if let index = chargeIndex(extra.code), extras.contains(index) {
        counts.add(extra.count, of: index)
      }
    }
    return counts
  }
}
