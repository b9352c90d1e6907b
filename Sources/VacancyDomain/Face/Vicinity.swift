import Foundation

/// What lies within some distance of a place, by the great circle.
package struct Vicinity: Hashable, Sendable {
  /// A rectangle in degrees, which does not cross the antimeridian.
  package struct Box: Hashable, Sendable {
    package let latitudes: ClosedRange<Double>
    package let longitudes: ClosedRange<Double>
  }

  /// The mean radius.
  private static let earthKM = 6371.0088
  /// `Location.rough` moves a place by less than this.
  private static let roughness = (degrees: 0.01, km: 1.0)

  private let centre: Location
  private let radiusKM: Double

  /// With no radius, it is the whole earth.
  package init(of centre: Location, withinKM radius: Double?) {
    self.centre = centre
    radiusKM = radius ?? .infinity
  }

  /// In kilometres, or `nil` for a place that is out of range.
  package func distance(to place: Location) -> Double? {
    let distance = greatCircle(to: place)
    return distance <= radiusKM ? distance : nil
  }

  /// Whether a place is in range, or `nil` if its rough location is too near the edge to tell.
  package func contains(roughly place: Location) -> Bool? {
    let beyondEdge = greatCircle(to: place) - radiusKM
    return abs(beyondEdge) > Self.roughness.km ? beyondEdge < 0 : nil
  }

  /// One or two boxes that hold the rough location of every place in range.
  package var boxes: [Box] {
    let (latitude, longitude) = centre.degrees
    let angle = min(radiusKM / Self.earthKM, .pi)
    let height = angle.inDegrees + Self.roughness.degrees
    let latitudes = latitude - height...latitude + height
    // Every meridian passes through a circle that holds a pole.
    guard abs(latitude) + height < 90 else {
      return [Box(latitudes: latitudes, longitudes: -180...180)]
    }
    let width = asin(sin(angle) / cos(latitude.inRadians)).inDegrees + Self.roughness.degrees
    return [longitude - 360, longitude, longitude + 360]
      .map { Box(latitudes: latitudes, longitudes: $0 - width...$0 + width) }
      .filter { $0.longitudes.overlaps(-180...180) }
  }

  /// The haversine formula, which keeps its precision over short distances.
  private func greatCircle(to place: Location) -> Double {
    let from = centre.degrees
    let to = place.degrees
    let north = sin((to.latitude - from.latitude).inRadians / 2)
    let east = sin((to.longitude - from.longitude).inRadians / 2)
    let narrowing = cos(from.latitude.inRadians) * cos(to.latitude.inRadians)
    let haversine = north * north + narrowing * east * east
    return 2 * Self.earthKM * asin(min(1, haversine.squareRoot()))
  }
}

extension Double {
  fileprivate var inRadians: Double { self * .pi / 180 }
  fileprivate var inDegrees: Double { self * 180 / .pi }
}
