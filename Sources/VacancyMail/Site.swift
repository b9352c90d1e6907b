import Foundation
import VacancyDomain

/// The addresses at which guests and staff reach this installation.
package struct Site: Sendable {
  private let root: String

  /// Takes `VACANCY_PUBLIC_URL`, with no slash at its end.
  package init(_ root: String) { self.root = root }

  var console: String { "\(root)/admin" }

  /// The booking page, opened on one booking. The token is in the fragment, which browsers send to
  /// no server.
  package func link(to booking: Booking, at property: Property, token: String) -> String {
    // Without the promo code, the page could not learn the name of a private plan.
    let promoCode = booking.promoCode?.addingPercentEncoding(withAllowedCharacters: .alphanumerics)
    let parameters = [
      booking.language.map { "lang=\($0.shortened)" }, promoCode.map { "promo_code=\($0)" },
    ]
    let query = parameters.compactMap(\.self).joined(separator: "&")
    let page = "\(root)/book/\(property.code.key)\(query.isEmpty ? "" : "?")\(query)"
    return "\(page)#booking=\(booking.id)&token=\(token)"
  }

  /// An uploaded image is known by its path alone.
  func absolute(_ url: String) -> String { url.hasPrefix("/") ? root + url : url }
}
