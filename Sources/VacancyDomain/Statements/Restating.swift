/// Applies another system's news of one room. It is priced as the desk's change would be, except
/// that another system's total is spread over the nights that it is for.
extension Booking {
  func indices(of target: RoomNews.Target) -> Range<Int>? {
    switch target {
    case .new: return nil
    case .stay(let id): return rooms.firstIndex { $0.stayID == id }.map(roomIndices(inStayOf:))
    case .part(let id, let lastKnownID):
      guard let first = rooms.firstIndex(where: { $0.id == id }) else { return nil }
      let splitOff = rooms[(first + 1)...].prefix { $0.continuesStay && $0.id > lastKnownID }
      return first..<splitOff.endIndex
    }
  }

  mutating func take(
    _ item: RoomNews, closedUntil: Day?, on occasion: Occasion, grids: GridSource
  )
    throws
  {
    if case .new(let id) = item.target, let stated = item.stated {
      var room = BookedRoom(stated, at: occasion.property, bookedOn: bookedOn)
      room.id = id
      room.stayID = id
      return rooms.append(room)
    }
    guard item.fields != [.unit], let indices = indices(of: item.target) else { return }
    guard let stated = item.stated else {
      if indices.count < rooms.count { rooms.removeSubrange(indices) }
      return
    }
    if item.fields.contains(.total), let stated = item.currency, stated != currency {
      forgetPrices(for: stated)
    }
    let restatement = Restatement(of: indices, in: self, as: stated, item, on: occasion)
    var restated = try restatement.rooms(closedUntil: closedUntil, grids: grids)
    // Where nothing else can be done, history is corrected. The comparison has decided whether it
    // may be.
    if restated == nil { restated = try restatement.rooms(closedUntil: nil, grids: grids) }
    if let restated { rooms.replaceSubrange(indices, with: restated) }
  }

  /// None of the old amounts can be kept beside totals in another currency.
  private mutating func forgetPrices(for newCurrency: Currency) {
    currency = newCurrency
    minimumPenalty = nil
    penaltyAsked = 0
    penalty = nil
    for index in rooms.indices {
      rooms[index].bill = Bill(roomTotal: 0)
      rooms[index].priceKinds = []
      rooms[index].rates = []
      rooms[index].isPriced = false
    }
  }
}
