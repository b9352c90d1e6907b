import VacancyDomain
import VacancyJSON
import VacancyStore

extension Operations {
  private static let namesakesCompared = 200

  package static let readDeskDay = Operation(for: .granted(.desk)) { (context, day: Day?) in
    let deskDay = try context.database.deskDay(day, of: context.key, at: context.now)
    return (day: deskDay, audience: try context.audience(at: context.property(), in: nil))
  }

  /// The other bookings of a booking's guest, the latest stay first.
  package static let listGuestStays = Operation(for: .granted(.desk)) { (context, _: Void) in
    let property = try context.property()
    let booking = try context.booking()
    let audience = try context.audience(at: property, in: nil)
    guard let guest = booking.guest, let name = guest.name else {
      return (bookings: [Booking](), audience: audience)
    }
    var filter = BookingFilter()
    filter.search = GuestSearch(name)
    filter.limit = namesakesCompared
    let today = property.zone.day(at: context.now)
    let namesakes = try context.database.bookings(of: context.key, filter, today: today).bookings
    let others = namesakes.filter { other in
      other.id != booking.id && other.status != .expired
        && other.guest.map(guest.isSamePerson) == true
    }
    return (bookings: others.sorted { $0.checkIn > $1.checkIn }, audience: audience)
  }
}
