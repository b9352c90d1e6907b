import VacancyDomain

/// For the numbers that an import has looked at, the nights that their bookings take once it is
/// done.
struct BookedNumbers {
  /// A number whose booking takes no nights has an entry too, which is `nil`.
  private(set) var nights: [String: Range<Day>?] = [:]

  mutating func replace(_ old: Booking?, with new: Booking?) {
    guard old?.calendarNumbers != new?.calendarNumbers || old?.nightsTaken != new?.nightsTaken
    else { return }
    for number in old?.calendarNumbers ?? [] { nights[number] = .some(nil) }
    guard let new, let taken = new.nightsTaken else { return }
    for number in new.calendarNumbers { nights[number] = taken }
  }

  /// Nights that a booking once took stay its own, so that a calendar cannot take back what the
  /// desk has freed.
  mutating func keep(_ earlier: Range<Day>, of number: String) {
    nights[number] = earlier.widened(toHold: nights[number] ?? nil)
  }
}

extension Booking {
  fileprivate var nightsTaken: Range<Day>? {
    status.takesRooms ? checkIn..<max(checkIn, departure) : nil
  }
}
