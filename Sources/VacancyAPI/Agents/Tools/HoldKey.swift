import VacancyDomain
import VacancyJSON
import VacancyStore

/// What a repeated `hold_stay` is known by.
///
/// Whoever repeats a hold gets its link, and many guests share an assistant's address. So the key
/// must be random, which one that a model makes up is not. A quote hands it out instead, with check
/// digits that tell it from a made-up one.
struct HoldKey {
  private static let randomBytes = 10
  private static let checkBytes = 2

  let text: String

  init() { text = Self.checked(Secrets.hex(Secrets.random(count: Self.randomBytes))) }

  init?(_ text: String) {
    let random = String(text.prefix(2 * Self.randomBytes))
    guard text == Self.checked(random) else { return nil }
    self.text = text
  }

  /// One quote may lead to holds of several of its offers, and those are no repeats.
  func idempotencyKey(for order: Order) -> String {
    "\(text) \(Secrets.hex(Secrets.hash(BookingRequest.fingerprint(of: order))))"
  }

  private static func checked(_ random: String) -> String {
    random + Secrets.hex(Array(Secrets.hash(Array(random.utf8)).prefix(checkBytes)))
  }
}
