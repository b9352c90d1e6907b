import Foundation
import Testing
import VacancyDomain

@testable import VacancyJSON

private func property(_ text: String) throws -> Property {
  try PropertyFile.read(text.utf8) { $0 == "UTC" ? ZoneRules(name: $0, periods: []) : nil }
}

private func faults(_ text: String) -> [String] {
  do { _ = try property(text) } catch { return (error as? JSONRefusal)?.faults.map(\.path) ?? [] }
  return []
}

private let head =
  #""code": "inn", "time_zone": "UTC", "currency": "EUR", "rooms": [{"code": "DBL", "count": 1}]"#

@Suite struct WriterTests {
  @Test func anyTextSurvivesBeingWritten() throws {
    let text =
      String(String.UnicodeScalarView((0..<0x250).compactMap(Unicode.Scalar.init))) + #"\":{[,"#
      + "春🏨"
    let bytes = JSONWriter.object(capacity: 1) { $0.put("texts", [text, "", text]) }
    for form in [Data(bytes), Data(JSONWriter.indented(bytes).utf8)] {
      #expect(
        try JSONDecoder().decode([String: [String]].self, from: form) == [
          "texts": [text, "", text]
        ])
    }
  }

  @Test(arguments: ["JPY", "EUR", "KWD", "CLF"])
  func amountsAreWrittenAsTheDomainFormatsThem(code: String) {
    let currency = Currency(code)!
    let powers = sequence(first: Money(1)) { $0 < 1 << 100 ? 10 * $0 : nil }
    for amount in powers.flatMap({ [$0 - 1, $0, -$0] }) + [Money(Int64.min), Money(Int64.max)] {
      let written = JSONWriter.object { $0.put("a", Amount(amount, currency)) }
      #expect(String(decoding: written, as: UTF8.self) == #"{"a":"\#(currency.format(amount))"}"#)
    }
  }
}

@Suite struct PropertyFileTests {
  @Test func moneyIsReadExactlyWithOrWithoutQuotes() throws {
    let read = try property(
      """
      { \(head), // Comments and trailing commas are fine.
        "plans": [{"code": "BAR"}, {"code": "UP", \
      "derived": {"from": "bar", "amount": 1.15, "round_to": "0.05"},},], }
      """)
    #expect(read.plans[1].derivation?.adjustment.amount == 115)
    #expect(read.plans[1].derivation?.adjustment.roundTo == 5)
  }

  @Test func everyFaultIsFoundInOneReading() {
    let file = """
      { \(head), "name": "A", "name": "B", "horizon_days": "many", "colour": 1,
        "plans": [{"code": "A", "derived": {"from": "B"}}, \
      {"code": "B", "derived": {"from": "A", "percent": 1e999}}] }
      """
    #expect(
      Set(faults(file)) == [
        "name", "horizon_days", "colour", "plans[0].derived.from", "plans[1].derived.from",
        "plans[1].derived.percent",
      ])
  }

  @Test(arguments: [
    "", "[", "null", "{\"code\": \"\\ud800\"}", "{\"\\ud800\": 1}", "{\"code\": 1e999}",
  ])
  func whatIsNoPropertyIsRefused(text: String) { #expect(!faults(text).isEmpty) }

  @Test func deepNestingIsRefused() {
    #expect(!faults(String(repeating: "[", count: 9000)).isEmpty)
  }
}

@Suite struct BookingDocumentTests {
  /// Schema 0004 has bookings in this form, which the migration must read.
  static let stored = """
    {"currency":"EUR","total":"196.00","penalty":"90.00","minimum_penalty":"45.00",\
    "history":[{"status":"confirmed","at":"2027-01-04T09:00:00.120Z"},\
    {"status":"cancelled","at":"2027-02-28T10:00:00Z"}],\
    "promo_code":"Friends","left_on":"2027-03-02",\
    "rooms":[{"room":"DBL","plan":"FLEX","adults":2,"child_ages":[4,9],\
    "check_in":"2027-03-01","check_out":"2027-03-03","count":1,"rooms_left":7,\
    "nights":[{"date":"2027-03-01","price":"100.00","discount":"10.00"},\
    {"date":"2027-03-02","price":"100.00","discount":"10.00"}],\
    "promotions":[{"code":"EARLY","name":"Early bird","amount":"20.00"}],\
    "charges":[{"code":"CITY","name":"City tax","kind":"tax",\
    "included":false,"pay_at_property":true,"amount":"16.00"}],\
    "room_total":"180.00","room_and_fees":"180.00",\
    "total":"196.00","due_now":"180.00","due_at_property":"16.00",\
    "cancellation":[{"from":"2027-02-27T15:00:00Z","penalty":"90.00"}],\
    "terms":{"booked_on":"2027-01-04","promotions":[{"code":"EARLY",\
    "name":"Early bird","percent":10,"min_advance_days":30}],\
    "check_in_time":"15:00","cancellation":[{"days_before":2,"nights":1}]}}]}
    """

  @Test func aStoredBookingIsReadWhole() throws {
    var booking = try BookingDocument.read(
      Self.stored, id: "1", reference: "A", status: .cancelled, zone: nil)
    booking.inferRates(at: nil)
    #expect((booking.total, booking.penalty) == (19_600, 9000))
    #expect(booking.rooms[0].bill.charges.map(\.byNight) == [[800, 800]])
    #expect(
      try BookingFormat.unpack(
        BookingFormat.pack(booking), id: "1", reference: "A", status: .cancelled) == booking)
  }

  @Test func aDocumentThatLacksAPriceIsRefused() {
    let damaged = Self.stored.replacing(#""room_total":"180.00","#, with: "")
    #expect(throws: JSONRefusal.self) {
      try BookingDocument.read(damaged, id: "1", reference: "A", status: .confirmed, zone: nil)
    }
  }
}
