/// What guests are told of a property. None of it changes what is sold.
package struct Face: Hashable, Sendable {
  package struct Contact: Hashable, Sendable {
    package var email: String?
    package var phone: String?
    package var website: String?
    package var street: String?
    package var postalCode: String?
    package var city: String?
    /// As `Country.code` gives it.
    package var country: String?

    package init() {}
  }

  package var contact = Contact()
  /// Exact. Guests get `Property.publicLocation`.
  package var location: Location?
  package var description: TranslatedText?
  package var checkOutTime: LocalTime?
  package var termsURL: String?
  package var privacyURL: String?
  package var imprint: TranslatedText?
  package var paymentInstructions: TranslatedText?
  /// An `https` address, or the path of an `UploadedImage`. So is each of `images`.
  package var logo: String?
  /// Such as `#1f6f8b`.
  package var accentColor: String?
  package var images: [String] = []
  package var amenities = Amenities()
  /// Whether the page that searches a whole server shows it.
  package var isListed = false

  package init() {}

  var texts: [TranslatedText] { [description, imprint, paymentInstructions].compactMap { $0 } }
}

/// What guests are told of a room type.
package struct RoomFace: Hashable, Sendable {
  package var images: [String] = []
  /// Beside the property's.
  package var amenities = Amenities()
  package var bedrooms: Int?
  package var sizeM2: ExactDecimal?
  /// Exact. Guests get `Property.publicLocation(of:)`.
  package var location: Location?
  /// Only for staff, and for a guest whose booking `Booking.revealsAddresses`.
  package var address: String?
  /// Those of its whole or its parts, if it states neither. A `Property` works them out.
  var sharedLocation: Location?
  var sharedAddress: String?

  package init() {}
}

extension Property {
  package var face: Face { policy.face }

  /// A room type's own amenities, and the property's.
  package func amenities(of room: RoomType) -> Amenities {
    policy.face.amenities.union(room.face.amenities)
  }
}

extension RoomType {
  package var firstImage: String? { face.images.first ?? imageURL }
}
