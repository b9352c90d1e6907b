/// What has been agreed with a wedding, a conference or a tour operator.
package struct Group: Sendable {
  /// The rooms of one type that are kept for it.
  package struct Rooms: Sendable {
    /// An index into the property's room types.
    package let room: Int
    package let count: Int
    /// For one room and night.
    package let price: Price

    package init(room: Int, count: Int, price: Price) {
      self.room = room
      self.count = count
      self.price = price
    }
  }

  package let name: String
  package let nights: ClosedRange<Day>
  package let rooms: [Rooms]
  /// The index of the plan whose terms, supplements and charges it takes.
  package let model: Int
  package var promoCode: String?
  package var releaseOn: Day?
  package var releaseDays: Int?

  package init(name: String, nights: ClosedRange<Day>, rooms: [Rooms], model: Int) {
    self.name = name
    self.nights = nights
    self.rooms = rooms
    self.model = model
  }
}

/// A group cannot be made as it was asked for.
package struct GroupRefusal: Error {
  package let message: Message
}
