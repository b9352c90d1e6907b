import VacancyDomain

/// Reads the promotions of a property file, and those that a booking keeps.
struct PromotionReader {
  let currency: Currency
  var language = Language.english
  var rooms: [Code] = []
  var plans: [Code] = []

  func promotion(_ entry: JSONObject, _ code: Code) -> Promotion {
    // A promotion with a fault is never used. Reading goes on only so that its other faults are
    // found.
    var promotion = Promotion(code: code, discount: discount(entry) ?? .amountPerNight(0))
    if let name = entry["name"]?.translatedText(in: language) {
      promotion.name = name.text
      promotion.translatedNames = name.translations
    }
    if entry.node.reading.dialect == .stored, let kept = entry["names"]?.textsByLanguage() {
      promotion.translatedNames = Translations(kept)
    }
    promotion.group = entry["group"]?.text() ?? promotion.group
    promotion.promoCode = entry["promo_code"]?.promoCode()
    promotion.rooms = entry["rooms"]?.codes(among: rooms)
    promotion.plans = entry["plans"]?.codes(among: plans)
    promotion.bookingPeriod = entry.period(from: "book_from", to: "book_to")
    promotion.terms.stayPeriod = entry.period(from: "stay_from", to: "stay_to")
    promotion.terms.conditions = entry.conditions(
      promotion.terms.conditions, longest: PropertyFile.maxDays)
    promotion.terms.arrivalDays = entry["arrival_days"]?.weekdays() ?? .all
    promotion.terms.stayDays = entry["stay_days"]?.weekdays() ?? .all
    return promotion
  }

  private func discount(_ entry: JSONObject) -> Promotion.Discount? {
    guard
      let (kind, value) = entry.one(of: [
        "percent", "amount_per_night", "amount_per_stay", "free_nights",
      ])
    else {
      return nil
    }
    if kind == "percent" { return value.percent().map { .percent($0) } }
    if kind == "amount_per_night" { return value.price(in: currency).map { .amountPerNight($0) } }
    if kind == "amount_per_stay" { return value.price(in: currency).map { .amountPerStay($0) } }
    guard let nights = value.object(Shape.freeNights.keys) else { return nil }
    let stay = nights.required("stay")?.integer(Stay.allowedNights)
    let free = nights.required("free")?.integer(1...(stay ?? Stay.maxNights))
    guard let stay, let free else { return nil }
    return .freeNights(stay: stay, free: free)
  }
}
