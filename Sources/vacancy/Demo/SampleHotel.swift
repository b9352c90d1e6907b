import VacancyDomain
import VacancyImport

/// A small seaside hotel that uses every kind of rule, as the files that its admin would load.
struct SampleHotel {
  static let code = "harbour"
  static let timeZone = "Europe/Lisbon"

  /// Each room type's price for two.
  private static let lowSeasonPrices = [
    ("CLASSIC", 95), ("SEA", 130), ("FAMILY", 165), ("LOFT", 240),
  ]
  /// Each month's prices, as a percentage of the low season's.
  private static let monthPercents = [100, 100, 108, 120, 132, 155, 185, 200, 158, 126, 100, 112]
  private static let holidays: [(month: Int, day: Int, name: String)] = [
    (1, 1, "New Year's Day"), (4, 25, "Freedom Day"), (6, 13, "Saint Anthony"),
    (8, 15, "Assumption"),
    (10, 5, "Republic Day"), (12, 25, "Christmas Day"), (12, 31, "New Year's Eve"),
  ]

  let today: Day
  /// The path of each picture.
  let pictures: [SamplePicture: String]

  var files: [ImportFile] {
    [
      ImportFile(name: "harbour.json", bytes: Array(settings.utf8)),
      ImportFile(name: "rates.csv", bytes: Array(rates.utf8)),
    ]
  }

  private var settings: String {
    """
    {
      "code": "\(Self.code)", "name": "Harbour Hotel", "time_zone": "\(Self.timeZone)",
      "currency": "EUR",
      "horizon_days": 540, "infant_max_age": 1, "same_day_until": "22:00",
      "public_booking": "confirm",
      \(face),
      "seasons": [
        { "code": "SUMMER", "name": "Summer", "dates": [{ "from": "07-01", "to": "08-31" }] },
        { "code": "FESTIVE", "name": "Christmas and New Year", "dates": [{ "from": "12-23",
          "to": "01-02" }] }
      ],
      "rooms": [
        { "code": "CLASSIC", "name": "Classic double", "max_guests": 2,
          "units": ["101", "102", "103", "104", "105", "106", "107", "108"],
          "standard_guests": 2, "min_price": "75.00", "max_price": "280.00",
          "description": "A quiet room on the courtyard, with a queen bed.",
          "images": [\(quoted(.classic))], "bedrooms": 1, "size_m2": 19,
          "amenities": ["tv", "workspace"] },
        { "code": "SEA", "name": "Sea-view double", "max_guests": 3,
          "units": ["201", "202", "203", "204", "205", "206"],
          "standard_guests": 2, "min_price": "120.00", "max_price": "380.00",
          "description": "A balcony over the harbour, a king bed and a day bed.",
          "images": [\(quoted(.sea))], "bedrooms": 1, "size_m2": 26,
          "amenities": ["balcony", "sea_view", "tv", "minibar"] },
        { "code": "FAMILY", "name": "Family room", "max_guests": 5, "max_adults": 3,
          "units": ["301", "302", "303"],
          "standard_guests": 2,
          "description": "Two connected bedrooms, one with three single beds.",
          "images": [\(quoted(.family))], "bedrooms": 2, "size_m2": 38,
          "amenities": ["tv", "bathtub", "cot"] },
        { "code": "LOFT", "name": "Roof loft", "max_guests": 4, "standard_guests": 2,
          "units": ["Loft"],
          "description": "The whole top floor, with a kitchen and a terrace.",
          "images": [\(quoted(.loft, .terrace))], "bedrooms": 2, "size_m2": 64,
          "amenities": ["terrace", "sea_view", "kitchen", "coffee_maker"] }
      ],
      "plans": [
        { "code": "FLEX", "name": "Flexible", "description": "Breakfast included.",
          "extra_adult": "35.00",
          "child_prices": [{ "max_age": 5, "price": "0" }, { "max_age": 12, "price": "15.00" }],
          "cancellation": [{ "days_before": 3, "nights": 1 }, { "days_before": 0,
          "percent": 100 }] },
        { "code": "SAVER", "name": "Non-refundable", "description": "Breakfast included.",
          "min_advance_days": 3,
          "derived": { "from": "FLEX", "percent": -12, "round_to": "1.00" },
          "cancellation": [{ "percent": 100 }] },
        { "code": "HALF", "name": "Half board",
          "description": "Breakfast and a three-course dinner.",
          "rooms": ["CLASSIC", "SEA", "FAMILY"], "min_nights": 2,
          "derived": { "from": "FLEX", "amount_per_guest": "28.00" },
          "child_prices": [{ "max_age": 12, "price": "12.00" }],
          "cancellation": [{ "days_before": 7, "percent": 30 }] }
      ],
      "promotions": [
        { "code": "EARLY", "name": "Early bird", "percent": 10, "min_advance_days": 60 },
        { "code": "WEEK", "name": "Stay 7, pay 6", "free_nights": { "stay": 7, "free": 1 } },
        { "code": "FRIENDS", "name": "Friends of the house", "group": "members",
          "promo_code": "FRIENDS",
          "amount_per_night": "10.00" }
      ],
      \(priceRules),
      "charges": [
        { "code": "VAT", "name": "VAT", "kind": "tax", "percent": 6, "included": true },
        { "code": "CITY", "name": "City tax", "kind": "tax", "amount": "2.00",
          "per": "guest_night", "min_age": 13,
          "max_nights": 7, "pay_at_property": true },
        { "code": "CLEAN", "name": "Final cleaning", "kind": "fee", "amount": "40.00",
          "per": "stay", "rooms": ["LOFT"] },
        { "code": "CLEANVAT", "name": "Service levy", "kind": "tax", "percent": 1,
          "on": ["CLEAN"], "rooms": ["LOFT"] },
        { "code": "PARK", "name": "Parking", "kind": "fee", "amount": "12.00", "per": "night",
          "optional": true, "stock": 6 }
      ]
    }
    """
  }

  /// They only suggest, so the booking page sells at the loaded prices.
  private var priceRules: String {
    """
    "yield": { "mode": "suggest", "round_to": "1.00", "rules": [
      { "code": "FILLING", "percent": 10, "min_occupancy": 70 },
      { "code": "BUSY", "percent": 10, "min_forecast": 80, "of": "property",
        "max_advance_days": 90 },
      { "code": "LATE", "percent": -10, "below_occupancy": 50, "max_advance_days": 3 },
      { "code": "GAP", "percent": -10, "max_gap_nights": 2, "rooms": ["LOFT"] }
    ] }
    """
  }

  private var face: String {
    """
    "listed": true,
    "description": "Eighteen rooms on the old fishing quay, with a terrace over the water.",
    "contact": { "email": "desk@example.com", "phone": "+351 000 000 000",
      "website": "https://example.com", "street": "1 Quay Road", "postal_code": "0000-001",
      "city": "Porto Exemplo", "country": "PT" },
    "location": { "latitude": 38.44, "longitude": -9.1 }, "check_out_time": "11:00",
    "terms_url": "https://example.com/terms", "privacy_url": "https://example.com/privacy",
    "imprint": "Harbour Hotel is made up, to show what Vacancy does.",
    "payment_instructions": "Pay at the desk, or by transfer with your booking's reference.",
    "logo": \(quoted(.logo)), "images": [\(quoted(.house, .terrace))], "accent_color": "#1f6f8b",
    "amenities": ["wifi", "parking", "breakfast", "restaurant", "lift", "air_conditioning"]
    """
  }

  private func quoted(_ shown: SamplePicture...) -> String {
    shown.compactMap { pictures[$0] }.map { "\"\($0)\"" }.joined(separator: ", ")
  }

  private var rates: String {
    let header =
      "property,room,plan,date,price_1,price_2,"
      + "min_stay_arrival,min_stay_through,stay_lengths,stop_sell,label"
    let nights = SampleBookings.days(around: today).lowerBound..<today + 541
    let lines = nights.flatMap { night in
      Self.lowSeasonPrices.map { room, price in line(for: room, lowSeasonPrice: price, on: night) }
    }
    return ([header] + lines).joined(separator: "\n")
  }

  private func line(for room: String, lowSeasonPrice: Int, on night: Day) -> String {
    let (_, month, day) = night.parts
    let holiday = Self.holidays.first { $0.month == month && $0.day == day }?.name
    let isSaturday = night.weekday == .saturday
    let isWeekend = isSaturday || night.weekday == .friday
    let isSummer = month == 7 || month == 8
    let dayPercent = holiday != nil ? 135 : isWeekend ? 120 : 100
    let price = lowSeasonPrice * Self.monthPercents[month - 1] * dayPercent / 10_000

    let singlePrice = room == "CLASSIC" ? "\(price - 15)" : ""
    let minStayOnArrival = isSummer ? "3" : ""
    let minStayThrough = isSaturday && (5...10).contains(month) ? "2" : ""
    // The loft lets by the week in summer, from Saturdays.
    let weeklyLengths = isSaturday ? "7 14" : "none"
    let lengths = room == "LOFT" && isSummer ? weeklyLengths : ""
    // The whole house closes for painting in November.
    let stopSell = month == 11 && (16...20).contains(day) ? "yes" : ""
    let cells = [
      Self.code, room, "FLEX", "\(night)", singlePrice, "\(price)", minStayOnArrival,
      minStayThrough, lengths, stopSell,
      holiday ?? "",
    ]
    return cells.joined(separator: ",")
  }
}
