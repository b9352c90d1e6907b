import VacancyDomain

/// Reads the room types of a property file.
struct RoomReader {
  let language: Language
  let rooms: [Code]

  func room(_ entry: JSONObject, _ code: Code) -> RoomType {
    let maxGuests = entry["max_guests"]?.integer(1...Limits.guestsInRoom)
    let count = entry.required("count")?.integer(0...Limits.count)
    var room = RoomType(code: code, count: count ?? 0, maxGuests: maxGuests ?? 2)
    if let name = entry["name"]?.translatedText(in: language) {
      room.name = name.text
      room.translatedNames = name.translations
    }
    if let description = entry["description"]?.translatedText(
      in: language, limit: JSONNode.descriptionLimit)
    {
      room.description = description.text
      room.translatedDescriptions = description.translations
    }
    room.imageURL = entry["image_url"]?.webAddress(mayBePath: true)

    // A `max_guests` that was refused must not make faults of the keys that it bounds.
    let wasRefused = maxGuests == nil && entry["max_guests"] != nil
    let guests = 1...(wasRefused ? Limits.guestsInRoom : room.maxGuests)
    room.maxAdults = entry["max_adults"]?.integer(guests) ?? room.maxAdults
    room.standardGuests = entry["standard_guests"]?.integer(guests) ?? room.standardGuests
    room.maxInfants = entry["max_infants"]?.integer(0...Limits.guestsInRoom)

    for (part, node) in entry["made_of"]?.members(among: rooms, noun: "room type") ?? [] {
      room.parts.append(RoomType.Part(room: part, count: node.integer(1...Limits.count) ?? 1))
    }
    room.turnoverNights = entry["turnover_nights"]?.integer(0...Limits.turnoverNights) ?? 0
    room.gapMinNights = entry["gap_min_nights"]?.integer(Stay.allowedNights)
    return room
  }
}
