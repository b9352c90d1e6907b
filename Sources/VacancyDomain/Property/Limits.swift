/// The bounds on what a property and its values can hold.
package enum Limits {
  /// The largest amount, and the dearest night, in minor units.
  @inlinable package static var amount: Price { 1_000_000_000_000 }
  package static let count = 100_000
  package static let datedLength = Int(Int32.max)
  /// The years that dated values can fall in.
  package static let datedYears: ClosedRange<Int> = 2000...2099

  package static let roomTypes = 100
  /// Those of one room type.
  package static let units = 2000
  package static let products = 500
  package static let promotions = 50
  package static let yieldRules = 50
  package static let charges = 20
  package static let guestsInRoom = 20
  package static let derivationDepth = 5
  package static let horizonDays = 1095
  package static let seasons = 50
  package static let rangesInSeason = 50
  /// The steps of cancellation or payment terms.
  package static let steps = 50
  /// The languages of one text.
  package static let languages = 50
  /// The pictures of a property, or of one room type.
  package static let images = 50
  /// An `Amenities` has a bit for each.
  package static let amenities = 64
  package static let turnoverNights = 7
  /// How many of one extra a room can have.
  package static let extraCount = 1000

  @inlinable package static var childAges: ClosedRange<Int> { 0...17 }
  package static let childrenInParty = 10
  package static let roomsInBooking = 20
  /// How many parties a combination is for.
  package static let parties: ClosedRange<Int> = 2...5
}
