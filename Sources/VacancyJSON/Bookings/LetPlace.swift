import VacancyDomain

extension JSONWriter {
  /// Where a booked let is, for the desk and for a guest who has confirmed it.
  mutating func put(placeOf room: BookedRoom, in booking: Booking, for audience: BookingAudience) {
    // A dry run shows a booking as confirmed that nobody is bound by.
    guard audience.isStaff || booking.revealsAddresses && !audience.isOfDryRun else { return }
    let property = audience.occasion.property
    guard let index = property.roomIndex(room.room), property.rooms[index].isLet else { return }
    put("address", ifSet: property.rooms[index].face.address)
    put("location", ifSet: property.rooms[index].face.location ?? property.face.location)
  }
}

extension Location: JSONValue {
  package func write(to json: inout JSONWriter) {
    json.object { json in
      json.put(
        "latitude", ExactNumber(ExactDecimal(units: Money(latitude), decimals: Self.decimals)))
      json.put(
        "longitude", ExactNumber(ExactDecimal(units: Money(longitude), decimals: Self.decimals)))
    }
  }
}

/// A decimal that is written as a number, without quotes.
struct ExactNumber: JSONValue {
  private let digits: String

  init(_ number: ExactDecimal) { digits = number.trimmed.description }

  func write(to json: inout JSONWriter) {
    json.value(digits.utf8.count) { cursor in for byte in digits.utf8 { cursor.put(byte: byte) } }
  }
}
