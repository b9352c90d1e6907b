import VacancyDomain

/// A small seaside hotel that uses every kind of rule, as the files that its admin would load.
struct SampleHotel {
  static let code = "harbour"
  static let timeZone = "Europe/Lisbon"

  /// Each room type's count, and its price for two in the low season.
  private static let rooms = [("CLASSIC", 8, 95), ("SEA", 6, 130), ("FAMILY", 3, 165), ("LOFT", 1, 240)]
  /// Each month's prices, as a percentage of the low season's.
  private static let seasons = [100, 100, 108, 120, 132, 155, 185, 200, 158, 126, 100, 112]
  private static let holidays = [
    (1, 1, "New Year's Day"), (4, 25, "Freedom Day"), (6, 13, "Saint Anthony"), (8, 15, "Assumption"),
    (10, 5, "Republic Day"), (12, 25, "Christmas Day"), (12, 31, "New Year's Eve"),
  ]

  let today: Day

  private var nights: Range<Day> { today - 1..<today + 541 }

  var files: [(name: String, text: String)] {
    [("harbour.json", Self.settings), ("rates.csv", rates), ("bookings.csv", bookings)]
  }

  private static let settings = """
    {
      "code": "\(code)", "name": "Harbour Hotel", "time_zone": "\(timeZone)", "currency": "EUR",
      "horizon_days": 540, "infant_max_age": 1, "same_day_until": "22:00", "public_booking": "confirm",
      "rooms": [
        { "code": "CLASSIC", "name": "Classic double", "count": 8, "max_guests": 2, "standard_guests": 2,
          "description": "A quiet room on the courtyard, with a queen bed." },
        { "code": "SEA", "name": "Sea-view double", "count": 6, "max_guests": 3, "standard_guests": 2,
          "description": "A balcony over the harbour, a king bed and a day bed." },
        { "code": "FAMILY", "name": "Family room", "count": 3, "max_guests": 5, "max_adults": 3, "standard_guests": 2,
          "description": "Two connected bedrooms, one with three single beds." },
        { "code": "LOFT", "name": "Roof loft", "count": 1, "max_guests": 4, "standard_guests": 2,
          "description": "The whole top floor, with a kitchen and a terrace." }
      ],
      "plans": [
        { "code": "FLEX", "name": "Flexible", "description": "Breakfast included.", "extra_adult": "35.00",
          "child_prices": [{ "max_age": 5, "price": "0" }, { "max_age": 12, "price": "15.00" }],
          "cancellation": [{ "days_before": 3, "nights": 1 }, { "days_before": 0, "percent": 100 }] },
        { "code": "SAVER", "name": "Non-refundable", "description": "Breakfast included.", "min_advance_days": 3,
          "derived": { "from": "FLEX", "percent": -12, "round_to": "1.00" }, "cancellation": [{ "percent": 100 }] },
        { "code": "HALF", "name": "Half board", "description": "Breakfast and a three-course dinner.",
          "rooms": ["CLASSIC", "SEA", "FAMILY"], "min_nights": 2,
          "derived": { "from": "FLEX", "amount_per_guest": "28.00" },
          "child_prices": [{ "max_age": 12, "price": "12.00" }], "cancellation": [{ "days_before": 7, "percent": 30 }] }
      ],
      "promotions": [
        { "code": "EARLY", "name": "Early bird", "percent": 10, "min_advance_days": 60 },
        { "code": "WEEK", "name": "Stay 7, pay 6", "free_nights": { "stay": 7, "free": 1 } },
        { "code": "FRIENDS", "name": "Friends of the house", "group": "members", "promo_code": "FRIENDS",
          "amount_per_night": "10.00" }
      ],
      "charges": [
        { "code": "VAT", "name": "VAT", "kind": "tax", "percent": 6, "included": true },
        { "code": "CITY", "name": "City tax", "kind": "tax", "amount": "2.00", "per": "guest_night", "min_age": 13,
          "max_nights": 7, "pay_at_property": true },
        { "code": "CLEAN", "name": "Final cleaning", "kind": "fee", "amount": "40.00", "per": "stay", "rooms": ["LOFT"] },
        { "code": "CLEANVAT", "name": "Service levy", "kind": "tax", "percent": 1, "on": ["CLEAN"], "rooms": ["LOFT"] }
      ]
    }
    """

  private var rates: String {
    var lines = [
      "property,room,plan,date,price_1,price_2,min_stay_arrival,min_stay_through,stay_lengths,stop_sell,label"
    ]
    for night in nights {
      let (_, month, day) = night.parts
      let holiday = Self.holidays.first { ($0.0, $0.1) == (month, day) }?.2
      let (isWeekend, isSummer) = ([.friday, .saturday].contains(night.weekday), month == 7 || month == 8)
      for (room, _, base) in Self.rooms {
        let price = base * Self.seasons[month - 1] * (holiday != nil ? 135 : isWeekend ? 120 : 100) / 10_000
        // The loft lets by the week in summer, from Saturdays. The whole house closes for painting in November.
        let lengths = room != "LOFT" || !isSummer ? "" : night.weekday == .saturday ? "7 14" : "none"
        let cells = [
          Self.code, room, "FLEX", "\(night)", room == "CLASSIC" ? "\(price - 15)" : "", "\(price)",
          isSummer ? "3" : "",
          night.weekday == .saturday && (5...10).contains(month) ? "2" : "", lengths,
          month == 11 && (16...20).contains(day) ? "yes" : "", holiday ?? "",
        ]
        lines.append(cells.joined(separator: ","))
      }
    }
    return lines.joined(separator: "\n")
  }

  /// Fuller the sooner the night, and full on every fifth Saturday.
  private var bookings: String {
    var lines = ["property,reference,room,plan,check_in,nights,rooms"]
    for night in today..<today + 240 {
      for (index, (room, count, _)) in Self.rooms.enumerated() {
        let isFull = night.weekday == .saturday && (night - today) / 7 % 5 == 2
        let demand = (night.number / 3 * 37 + index * 53) % 100 * (240 - (night - today)) / 240
        let taken = isFull ? count : (count * demand + 35) / 100
        if taken > 0 { lines.append("\(Self.code),S\(lines.count),\(room),FLEX,\(night),1,\(taken)") }
      }
    }
    return lines.joined(separator: "\n")
  }
}
