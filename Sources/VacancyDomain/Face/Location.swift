/// A place on the earth, in millionths of a degree, which is about 11 cm.
package struct Location: Hashable, Sendable {
  package static let decimals = 6

  package let latitude: Int
  package let longitude: Int

  package init(latitude: Int, longitude: Int) {
    self.latitude = latitude
    self.longitude = longitude
  }

  /// To two decimals of a degree, which is about a kilometre.
  package var rough: Location {
    Location(latitude: Self.rounded(latitude), longitude: Self.rounded(longitude))
  }

  package var degrees: (latitude: Double, longitude: Double) {
    (Double(latitude) / 1e6, Double(longitude) / 1e6)
  }

  private static func rounded(_ millionths: Int) -> Int {
    let hundredth = 10_000
    return millionths.signum() * ((abs(millionths) + hundredth / 2) / hundredth) * hundredth
  }
}
