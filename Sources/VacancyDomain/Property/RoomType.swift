/// A kind of room, of which a property has some number.
package struct RoomType: Hashable, Sendable, Described {
  /// Rooms of another type that one room of a whole takes with it.
  package struct Part: Hashable, Sendable {
    package let room: Code
    package let count: Int

    package init(room: Code, count: Int) {
      self.room = room
      self.count = count
    }
  }

  package internal(set) var code: Code
  package var name: String
  package var translatedNames = Translations()
  package var description: String?
  package var translatedDescriptions = Translations()
  package var imageURL: String?
  package var face = RoomFace()
  package var count: Int
  /// The names of its real rooms, if it has any. `count` is then their number.
  package var units: [String] = []
  package var maxGuests: Int
  package var maxAdults: Int
  package var maxInfants: Int?
  /// How many guests the plain `price` is for.
  package var standardGuests: Int
  /// What it is made of, in the order of the property's room types. A room type that has parts is a
  /// whole.
  package var parts: [Part] = []
  /// The nights for which a room stays taken after each stay.
  package var turnoverNights = 0
  /// Caps the minimum stay, for a stay that fills a gap.
  package var gapMinNights: Int?
  package var priceLimits = PriceLimits()

  package init(code: Code, count: Int, maxGuests: Int = 2) {
    self.code = code
    name = code.text
    self.count = count
    self.maxGuests = maxGuests
    maxAdults = maxGuests
    standardGuests = maxGuests
  }
}

extension Property {
  /// The parts of a room type, by their indices. One that is not a whole has none.
  package func parts(of whole: Int) -> [(room: Int, count: Int)] {
    rooms[whole].parts.compactMap { part in
      roomIndex(part.room).map { (room: $0, count: part.count) }
    }
  }
}
