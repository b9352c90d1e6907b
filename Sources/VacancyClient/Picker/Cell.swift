/// A day of a grid, with all that it takes to draw it.
public struct Cell: Hashable, Sendable, Identifiable {
  public let slot: CalendarLayout.Slot
  /// The price, label and rooms left. Nil while its month is loading.
  public let details: CalendarDay?
  public let isToday: Bool
  /// It is an end of the stay, or a picked night.
  public let isSelected: Bool
  /// Why no stay starts on it, whatever is selected: past, closed, sold out, check-out only or closed to arrival.
  public let closure: Refusal?
  /// Why a tap on it would be refused now. Nil means that it is enabled.
  public let refusal: Refusal?

  public var id: Day { slot.day }
}

/// The part of a stay that lies in one row of a grid.
public struct RowBand: Hashable, Sendable {
  public let row: Int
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
      let refusal: Refusal? = if case .refused(let refusal) = outcome(ofTapOn: slot.day) { refusal } else { nil }
      return Cell(
        slot: slot, details: availability[slot.day], isToday: slot.day == availability.horizon?.today,
        isSelected: selection.days.contains(slot.day), closure: availability.closure(on: slot.day), refusal: refusal)
    }
  }
}

extension Selection {
  /// A band for each row that the stay touches. Other selections have none.
  public func bands(in slots: [CalendarLayout.Slot]) -> [RowBand] {
    guard case .stay(let stay) = self else { return [] }
    let rows = Dictionary(grouping: slots.filter { (stay.checkIn...stay.checkOut).contains($0.day) }, by: \.row)
    return rows.sorted { $0.key < $1.key }.compactMap { row, slots in
      guard let first = slots.min(by: { $0.column < $1.column }), let last = slots.max(by: { $0.column < $1.column })
      else { return nil }
      return RowBand(
        row: row, columns: first.column...last.column, startsStay: first.day == stay.checkIn,
        endsStay: last.day == stay.checkOut)
    }
  }
}
