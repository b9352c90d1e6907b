import VacancyDomain

extension JSONWriter {
  /// Where a booked let is, for the desk and for a guest who has confirmed it.
  mutating func put(placeOf room: BookedRoom, in booking: Booking, for audience: BookingAudience) {
    // A dry run shows a booking as confirmed that nobody is bound by.
    guard audience.isStaff || booking.revealsAddresses && !audience.isOfDryRun else { return }
    let property = audience.occasion.property
    guard let index = property.roomIndex(room.room), property.rooms[index].isLet else { return }
    put("address", ifSet: property.rooms[index].address)
    put("location", ifSet: property.rooms[index].location ?? property.face.location)
  }
}
