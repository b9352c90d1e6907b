import Foundation
import VacancyDomain

/// What a letter shows of the hotel.
struct Letterhead: Sendable {
  let name: String
  private(set) var logo: String?
  private(set) var accentColor = "#1f4e5f"
  /// On one line.
  private(set) var address: String?
  /// What follows the name at the foot.
  private(set) var lines: [String] = []
  private(set) var links: [Letter.Link] = []

  /// For the hotel's own mails.
  init(nameOf property: Property, in tongue: Tongue) { name = property.name(in: tongue.language) }

  init(_ property: Property, in tongue: Tongue, site: Site) {
    self.init(nameOf: property, in: tongue)
    let face = property.face
    let contact = face.contact
    logo = face.logo.map(site.absolute)
    accentColor = face.accentColor ?? accentColor

    let town = [contact.postalCode, contact.city].compactMap(\.self).joined(separator: " ")
    let place = [contact.street ?? "", town, contact.country.map(tongue.country) ?? ""]
    let known = place.filter { !$0.isEmpty }
    address = known.isEmpty ? nil : known.joined(separator: ", ")
    let imprint = face.imprint?.text(in: tongue.language)
    lines = [address, contact.phone, contact.email, contact.website, imprint].compactMap(\.self)

    let words = tongue.words.terms
    let pages = [(words.terms, face.termsURL), (words.privacy, face.privacyURL)]
    links = pages.compactMap { label, url in url.map { Letter.Link(label: label, url: $0) } }
  }

  /// Black or white, whichever has the greater contrast by WCAG's formula.
  var colorOnAccent: String {
    let color = Int(accentColor.dropFirst(), radix: 16) ?? 0
    func light(shiftedBy bits: Int) -> Double {
      let share = Double(color >> bits & 0xFF) / 255
      return share <= 0.04045 ? share / 12.92 : pow((share + 0.055) / 1.055, 2.4)
    }
    let luminance =
      0.2126 * light(shiftedBy: 16) + 0.7152 * light(shiftedBy: 8) + 0.0722 * light(shiftedBy: 0)
    return luminance > 0.179 ? "#000000" : "#ffffff"
  }
}
