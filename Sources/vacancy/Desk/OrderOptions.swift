import VacancyDomain
import VacancyShopping

/// The options that say what a booking is for, and how each is read.
extension Option {
  static let overrule = Option(
    "force", value: "REASONS", "Rules to overrule, such as min_stay,stop_sell.")
  static let penalty = Option(
    "penalty", value: "AMOUNT", "The penalty, or the least that is owed, in place of ours.")
  static let preview = Option("dry-run", "Show the booking as it would be, and save nothing.")
  static let yes = Option("yes", "Do not ask before saving.")

  static let ofRoom = [
    Option("plan", value: "CODE", "The rate plan."),
    Option("adults", value: "N", "Adults in the room."),
    Option("child-ages", value: "AGES", "The children's ages, such as 4,9, or none."),
    Option("extras", value: "CODES", "Extras, such as PARK,COT:2, or none."),
    Option(
      "price", value: "AMOUNTS",
      "An agreed price for every night, or one for each, with commas between them."),
  ]

  static let ofGuest = [
    Option("guest", value: "NAME", "The guest's name."),
    Option("email", value: "ADDRESS", "The guest's e-mail address."),
    Option("phone", value: "NUMBER", "The guest's phone number."),
    Option("note", value: "TEXT", "A note about the guest's wishes."),
    Option("country", value: "CODE", "The guest's country, such as PT."),
    Option("address", value: "TEXT", "The guest's postal address."),
  ]

  static let ofDesk = [
    overrule,
    Option("reference", value: "TEXT", "A reference of your own."),
    Option("source", value: "NAME", "Where the booking came from, such as phone."),
    Option("staff-note", value: "TEXT", "A note that only the desk reads."),
    Option("lang", value: "TAG", "The guest's language, such as de."),
    noMail,
  ]
}

extension Arguments {
  /// A room with what the options of `Option.ofRoom` say of it.
  func applyingRoomOptions(to order: RoomOrder) throws(UsageError) -> RoomOrder {
    var order = order
    order.plan = try code("plan") ?? order.plan
    let adults = try number("adults", 1...Limits.guestsInRoom)
    let ages = try list("child-ages", maxCount: Limits.childrenInParty, "ages from 0 to 17") {
      Parameters.integer($0, Limits.childAges)
    }
    order.party = Party(
      adults: adults ?? order.party.adults, childAges: ages ?? order.party.childAges)
    order.extras =
      try list("extras", maxCount: Limits.charges, "codes, each as CODE or CODE:COUNT") {
        Parameters.extra($0)
      }
      ?? order.extras
    let prices = try list("price", maxCount: Stay.maxForcedNights, "amounts such as 95.50") {
      ExactDecimal($0)
    }
    if let prices {
      order.agreedPrices = prices.count == 1 ? .everyNight(prices[0]) : .inTurn(prices)
    }
    return order
  }

  /// The details of `Option.ofGuest` that are given. An empty one clears.
  func statedGuest() throws(UsageError) -> Guest {
    var guest = Guest()
    for (detail, option) in zip(Guest.Detail.allCases, Option.ofGuest) where detail != .country {
      let ifShortEnough = { (text: String) in
        text.unicodeScalars.count <= detail.maxLength ? text : nil
      }
      guest[detail] = try value(
        option.name, ifShortEnough,
        expected: "at most \(detail.maxLength) characters")
    }
    guest.country = try value(
      "country", { $0.isEmpty ? "" : Country.code($0) }, expected: Country.form)
    return guest
  }

  /// `.some(nil)` where it is given as empty.
  func guestLanguage() throws(UsageError) -> Language?? {
    try value(
      "lang", { $0.isEmpty ? .some(nil) : Language($0).map { .some($0) } }, expected: Language.form)
  }

  func deskOptions() throws(UsageError) -> DeskOptions {
    var options = DeskOptions()
    options.force = try overrules()
    options.notifies = !has("no-mail")
    options.reference = try value("reference", Booking.label, expected: Booking.labelForm)
    options.source = try value("source", Booking.label, expected: Booking.labelForm)
    let limit = Booking.maxStaffNoteLength
    options.staffNote = try value(
      "staff-note", { $0.unicodeScalars.count <= limit ? $0 : nil },
      expected: "at most \(limit) characters")
    return options
  }

  func overrules() throws(UsageError) -> Overrules? {
    let codes = Overrules.codes
    let named = try list("force", maxCount: codes.count, "reasons", parse: String.init)
    if let unknown = named?.first(where: { !codes.contains($0) }) {
      let hint = advice(for: unknown, among: codes)
      throw UsageError("--force does not take '\(unknown.excerpt)'.", hint: hint)
    }
    return named.map { Overrules($0) }
  }

  func penalty() throws(UsageError) -> ExactDecimal? {
    try value("penalty", ExactDecimal.init, expected: "an amount such as 95.50")
  }

  func number(_ name: String, _ allowed: ClosedRange<Int>) throws(UsageError) -> Int? {
    let expected =
      "a number from \(allowed.lowerBound) "
      + (allowed.upperBound == .max ? "up" : "to \(allowed.upperBound)")
    return try value(name, { text in Parameters.integer(text[...], allowed) }, expected: expected)
  }

  /// The items of an option, which may be repeated and may have commas. `none` is the empty list.
  private func list<Item>(
    _ name: String, maxCount: Int, _ expected: String, parse: (Substring) -> Item?
  )
    throws(UsageError) -> [Item]?
  {
    guard has(name) else { return nil }
    if self[name] == "none" { return [] }
    let parts = all(name).flatMap { $0.split(separator: ",", omittingEmptySubsequences: false) }
    let items = parts.compactMap(parse)
    guard items.count == parts.count, items.count <= maxCount else {
      throw UsageError("--\(name) takes up to \(maxCount) \(expected), with commas between them.")
    }
    return items
  }
}
