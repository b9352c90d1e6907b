import VacancyDomain

// What guests are told. None of it changes a sale, so an older release may pass over it all.

extension Setting<StatedProperty> {
  static let face: [Setting] = shownKeys.map(\.shown.safeToIgnore)

  private static let shownKeys: [Setting] = [
    .optional("description", \.policy.face.description, .description, "Text for the booking page."),
    .key("contact", \.policy.face.contact, .object(.contact), "How guests reach the property."),
    .optional("location", \.policy.face.location, .location, "Where it is."),
    .optional(
      "check_out_time", \.policy.face.checkOutTime, .timeOfDay,
      "The local time by which guests leave."),
    .optional("terms_url", \.policy.face.termsURL, .secureAddress, "The terms that guests accept."),
    .optional("privacy_url", \.policy.face.privacyURL, .secureAddress, "The privacy notice."),
    .optional(
      "imprint", \.policy.face.imprint, .description,
      "Who runs the business, as the law wants it stated."),
    .optional(
      "payment_instructions", \.policy.face.paymentInstructions, .description,
      "How to pay other than by card, such as a bank account. Anyone can read it."),
    .optional("logo", \.policy.face.logo, .image, "An https address, or an uploaded image's url."),
    .optional(
      "accent_color", \.policy.face.accentColor, .color,
      "The colour of the booking page's buttons, such as #1f6f8b."),
    .key("images", \.policy.face.images, .images, "Pictures of the property, the best first."),
    .key("amenities", \.policy.face.amenities, .amenities, "What all its guests have."),
    .key("listed", \.policy.face.isListed, .flag, "Whether the search page at /book shows it."),
  ]
}

extension Setting<RoomType> {
  static let face: [Setting] = keys.map(\.safeToIgnore)

  private static let keys: [Setting] = [
    .key("images", \.face.images, .images, "Pictures of the room type, the best first.").shown,
    .key("amenities", \.face.amenities, .amenities, "What it has beside the property's.").shown,
    .optional("bedrooms", \.face.bedrooms, .integer(0...Limits.guestsInRoom), "0 is a studio.")
      .shown,
    .optional(
      "size_m2", \.face.sizeM2, .decimal(1...10_000, decimals: 2), "Its floor, in square metres."
    ).shown,
    .optional(
      "location", \.face.location, .location,
      "Where a let is. The public gets it only to two decimals."
    ).shown,
    .optional(
      "address", \.face.address, .nonBlankText(limit: 500),
      "A let's address. Only staff and guests with a confirmed booking get it."),
  ]
}

extension SettingTable<Face.Contact> {
  fileprivate static let contact = SettingTable(blank: Face.Contact(), keys.map(\.shownIfSet))

  private static let keys: [Setting<Face.Contact>] = [
    .optional("email", \.email, .email, "Guests write to it, and it is told of bookings."),
    .optional("phone", \.phone, .line(limit: 64), "With the country's prefix."),
    .optional("website", \.website, .secureAddress, "The property's own site."),
    .optional("street", \.street, .line(limit: 200), "The street and the number."),
    .optional("postal_code", \.postalCode, .line(limit: 20), "The postal code."),
    .optional("city", \.city, .line(limit: 200), "The town or village."),
    .optional("country", \.country, .country, "Two letters by ISO 3166, such as PT."),
  ]
}

extension ValueForm<Location> {
  fileprivate static let location = ValueForm<StatedLocation>.object(StatedLocation.table)
    .converted(
      { stated, _ in Location(latitude: stated.latitude, longitude: stated.longitude) },
      back: { StatedLocation(latitude: $0.latitude, longitude: $0.longitude) })
}

private struct StatedLocation {
  var latitude = 0
  var longitude = 0

  static let table = SettingTable(
    blank: StatedLocation(),
    [
      .key("latitude", \.latitude, degrees(upTo: 90), "Degrees north.").required.shown,
      .key("longitude", \.longitude, degrees(upTo: 180), "Degrees east.").required.shown,
    ])

  private static func degrees(upTo most: Int) -> ValueForm<Int> {
    ValueForm.decimal(-most...most, decimals: Location.decimals).converted(
      { number, _ in Int(number.scaled(toDecimals: Location.decimals).units) },
      back: { ExactDecimal(units: Money($0), decimals: Location.decimals) })
  }
}
