import VacancyDomain

/// All that the mails say, in one language. The arguments are dates, amounts and names, as text.
struct MailWords: Sendable {
  typealias Phrase = @Sendable (String) -> String
  typealias LongPhrase = @Sendable (String, String) -> String

  /// The headings of a guest's mails, and their first sentences.
  struct News: Sendable {
    let confirmed, requested, changed, cancelled, paid, refunded, reminder: String
    let welcome: Phrase
    let heldUntil: Phrase
    let asItStands: String
    let fee: Phrase
    let noFee: String
    let received: Phrase
    let sentBack: Phrase
    let roomsGone: String
    let wasCancelled: String
    /// Takes an amount and a day.
    let pleasePay: LongPhrase
  }

  struct Stay: Sendable {
    let reference, checkIn, checkOut, address: String
    let from: Phrase
    let until: Phrase
    let night, adult, child: Noun
    let open, linkWarning, notYou: String
  }

  struct Money: Sendable {
    let price, total: String
    let includes: Phrase
    let item, owed, paid, balance, credit, payment, dueNow: String
    let dueBy: Phrase
    let dueAtProperty: String
  }

  struct Terms: Sendable {
    let cancellation, free: String
    let freeUntil: Phrase
    let costs: Phrase
    /// Takes a time and an amount.
    let costsFrom: LongPhrase
    let localTimes, terms, privacy: String
  }

  /// For the hotel's own mails.
  struct Desk: Sendable {
    let booked, requested, changed, cancelled, returned, refundFailed: String
    let confirmBy: Phrase
    let wentBack: Phrase
    let stillToReturn: Phrase
    let guest, email, phone, note, source, openConsole: String
    let oversold, oversoldAdvice, failing: String
    /// Takes a connection's name and a time.
    let failingSince: LongPhrase
    let test, testWorks: String
  }

  let news: News
  let stay: Stay
  let money: Money
  let terms: Terms
  let desk: Desk

  /// All but the English ones are model-written, and have not been reviewed by native speakers.
  static func of(_ language: Language) -> MailWords? {
    switch language.primary.tag {
    case "en": english
    case "de": german
    case "fr": french
    case "es": spanish
    case "it": italian
    case "pt": portuguese
    case "nl": dutch
    default: nil
    }
  }
}
