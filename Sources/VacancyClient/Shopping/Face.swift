import Foundation

/// A place on the earth.
public struct Location: Hashable, Sendable, Decodable {
  /// Degrees north.
  public let latitude: Double
  /// Degrees east.
  public let longitude: Double

  /// A place by its degrees north and east.
  public init(latitude: Double, longitude: Double) {
    self.latitude = latitude
    self.longitude = longitude
  }
}

/// How to reach a property.
public struct Contact: Hashable, Sendable, Decodable {
  /// Its e-mail address.
  public let email: String?
  /// Its telephone number.
  public let phone: String?
  /// The address of its site.
  public let website: String?
  /// Its street and number.
  public let street: String?
  /// Its postal code.
  public let postalCode: String?
  /// Its town.
  public let city: String?
  /// An ISO 3166 code, such as `PT`.
  public let country: String?
}

extension APIClient {
  /// Where to load a picture from. An answer names it by a whole address, or by a path here.
  public func url(ofImage address: String) -> URL? {
    URL(string: address.hasPrefix("/") ? root + address.dropFirst() : address)
  }
}

extension PropertyClient {
  /// For an admin: keeps a JPEG, PNG or WebP of up to 5 MiB, and gives its address.
  public func addImage(_ image: Data) async throws -> String {
    try refuseDryRun()
    let added: AddedImage = try await api.withoutLanguage.send("POST", path("images"), body: image)
    return added.url
  }
}

private struct AddedImage: Decodable {
  let url: String
}
