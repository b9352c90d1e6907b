import Foundation
import VacancyDomain
import VacancyShopping
import VacancyStore

extension Call {
  /// Sends the booking page, or leads a link with a room type's former code to its present one.
  func sendBookingPage() throws {
    let property = try service.grids.property(propertyKey())
    let room = request.query.first { $0.name == "room" }?.value ?? ""
    if let former = Code(room), let present = try presentCode(ofRoom: former, at: property) {
      return send(redirect(toRoom: present))
    }
    let policy = WebFiles.bookingPolicy(
      checkout: property.policy.checkoutURL, isOfOneRoom: !room.isEmpty)
    try service.web.sendPage("booking/page.html", policy: policy, to: self)
  }

  /// It is `nil` if a room type has that code now, or if none ever had.
  private func presentCode(ofRoom former: Code, at property: Property) throws -> Code? {
    guard property.roomIndex(former) == nil else { return nil }
    let history = try database.session { try $0.renamingHistory(of: property.code.key) }
    return property.rooms.first { history.room($0.code.key, wasCalled: former.key) }?.code
  }

  /// It is not for good, since an undo may bring the former code back.
  private func redirect(toRoom room: Code) -> Reply {
    var address = URLComponents()
    address.queryItems = request.query.map { name, value in
      URLQueryItem(name: name, value: name == "room" ? room.text : value)
    }
    // A page reads a bare plus sign as a space.
    let query = (address.percentEncodedQuery ?? "").replacing("+", with: "%2B")
    var reply = Reply([], type: nil, status: 302)
    reply.headers = [("Location", "?" + query)]
    return reply
  }
}
