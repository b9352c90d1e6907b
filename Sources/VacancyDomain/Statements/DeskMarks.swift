/// The fields that were last written here, by the desk or a guest. Only those can be in conflict
/// with another system. A value cannot tell: the desk may set one back to what a system once
/// stated.
package struct DeskMarks: Hashable, Sendable {
  var details: Set<Statement.Detail> = []
  /// By `stayID`.
  var stays: [Int: Set<Statement.RoomField>] = [:]

  init() {}

  /// For a booking of which it is not known who wrote what.
  package init(allOf booking: Booking) {
    details = Set(Statement.Detail.allCases)
    for room in booking.rooms { stays[room.stayID] = Set(Statement.RoomField.allCases) }
  }

  subscript(stay id: Int) -> Set<Statement.RoomField> { stays[id] ?? [] }

  /// Gives each field that a change has altered to the side that made the change.
  mutating func follow(from old: Booking, to new: Booking, isOurs: Bool) {
    guard isOurs || self != DeskMarks() else { return }
    let before = Statement(describing: old)
    let after = Statement(describing: new)
    func marks<Field>(_ marked: Set<Field>, altered: Set<Field>) -> Set<Field> {
      isOurs ? marked.union(altered) : marked.subtracting(altered)
    }

    details = marks(details, altered: before.details.fields(differingFrom: after.details))
    var remaining: [Int: Set<Statement.RoomField>] = [:]
    for stay in after.rooms {
      let former = before.rooms.first { $0.id == stay.id }?.fields ?? Digests()
      let marked = marks(self[stay: stay.id], altered: former.fields(differingFrom: stay.fields))
      if !marked.isEmpty { remaining[stay.id] = marked }
    }
    stays = remaining
  }
}
