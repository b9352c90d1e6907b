/// A day of a grid, with all that it takes to draw it.
public struct Cell: Hashable, Sendable, Identifiable {
  /// Its day, and its place in the grid.
  public let slot: CalendarLayout.Slot
  /// The price, label and rooms left. Nil while its month is loading.
  public let details: CalendarDay?
  /// It is today at the property.
  public let isToday: Bool
  /// It is an end of the stay, or a picked night.
  public let isSelected: Bool
  /// Why no stay starts on it, whatever is selected.
  ///
  /// It is past, closed, sold out, check-out only or closed to arrival.
  public let closure: Refusal?
  /// Why a tap on it would be refused now. Nil means that it is enabled.
  public let refusal: Refusal?

  /// Its day.
  public var id: Day { slot.day }
}

/// The part of a stay that lies in one row of a grid.
public struct RowBand: Hashable, Sendable {
  /// The grid's row, from 0 at the top.
  public let row: Int
  /// The columns that the stay covers in that row.
  public let columns: ClosedRange<Int>
  /// Its first cell is the check-in, and not just the start of a row.
  public let startsStay: Bool
  /// Its last cell is the check-out.
  public let endsStay: Bool
}

extension PickerState {
  /// The cells for a month or a week of a `CalendarLayout`.
  public func cells(in slots: [CalendarLayout.Slot]) -> [Cell] {
    slots.map { slot in
      Cell(
        slot: slot, details: availability[slot.day],
        isToday: slot.day == availability.horizon?.today,
        isSelected: selection.days.contains(slot.day), closure: availability.closure(on: slot.day),
        refusal: outcome(ofTapOn: slot.day).refusal)
    }
  }
}

extension Selection {
  /// A band for each row that the stay touches. Other selections have none.
  public func bands(in slots: [CalendarLayout.Slot]) -> [RowBand] {
    guard case .stay(let stay) = self else { return [] }
    let slotsOfStay = slots.filter { slot in (stay.checkIn...stay.checkOut).contains(slot.day) }
    let slotsByRow = Dictionary(grouping: slotsOfStay, by: \.row)
    return slotsByRow.keys.sorted().compactMap { row in
      let inOrder = slotsByRow[row, default: []].sorted { one, other in one.column < other.column }
      guard let first = inOrder.first, let last = inOrder.last else { return nil }
      return RowBand(
        row: row, columns: first.column...last.column, startsStay: first.day == stay.checkIn,
        endsStay: last.day == stay.checkOut)
    }
  }
}
