import Foundation
import VacancyClient

/// A property's face, its pictures, and the search for a let.
func find(on api: APIClient, at code: String) async throws -> [String: String?] {
  let hotel = api.property(code)
  let details = try await hotel.details()
  let suite = details.rooms[1]
  let picture = Data([0x89, 0x50, 0x4E, 0x47, 0x0D, 0x0A, 0x1A, 0x0A])
  let address = try await hotel.addImage(picture)

  let near = Location(latitude: 38.7, longitude: -9.1)
  var filter = SearchFilter(each: .room, near: near, withinKm: 50, onlyListed: true)
  let nearest = try await api.search(april, filter: filter, sort: .distance).results
  filter.amenities = ["pets", "garden"]
  filter.minBedrooms = 2
  let fitting = try await api.search(april, filter: filter).results
  filter.maxTotal = Amount("300")
  let cheap = try await api.search(april, filter: filter, currency: "EUR").results
  let listings = try await api.listings(minBedrooms: 2)
  return [
    "details": "\(details.contact!.city!) \(details.location!.latitude) \(details.listed!)",
    "let": "\(suite.let!) \(suite.bedrooms!) \(suite.sizeM2!) \(suite.amenities!.sorted())",
    "image": api.url(ofImage: address)?.absoluteString,
    "nearest": "\(nearest.map(\.room)) \(nearest[1].distanceKm!.rounded()) \(nearest[1].kind)",
    "fitting": "\(fitting.map(\.name)) \(cheap.count)",
    "listings": "\(listings.results.map(\.roomName)) \(listings.currencies)",
  ]
}
