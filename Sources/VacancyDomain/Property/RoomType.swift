/// A kind of room, of which a property has some number.
package struct RoomType: Hashable, Sendable {
  package let code: Code
  package var name: String
  package var description: String?
  package var imageURL: String?
  package var count: Int
  package var maxGuests: Int
  package var maxAdults: Int
  /// How many guests the plain `price` is for.
  package var standardGuests: Int

  package init(code: Code, count: Int, maxGuests: Int = 2) {
    self.code = code
    name = code.text
    self.count = count
    self.maxGuests = maxGuests
    maxAdults = maxGuests
    standardGuests = maxGuests
  }
}
