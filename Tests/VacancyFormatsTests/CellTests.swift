import Sheets
import Testing
import VacancyDomain

@testable import VacancyFormats

private func withCell<Value>(_ text: String, _ body: (Cell) throws -> Value) throws -> Value {
  let row = SheetRow()
  try row.append(text)
  return try withExtendedLifetime(row) { try body(row[0]) }
}

@Suite struct CellTests {
  @Test(arguments: [
    "2027-03-13", "2027/3/13", "20270313", "13.03.2027", "3/13/27", "13-Mar-27", "13 März 2027",
    "Mar 13, 2027",
    "Sat 13th of March 2027", "2027-03-13T00:00:00.000Z", "2027-03-13 15:30",
    "3/13/2027 12:00:00 AM",
    "\u{A0}2027-03-13 ",
  ])
  func aDayHasManySpellings(text: String) throws {
    var conventions = Conventions(ImportOptions(), serialEpoch: nil)
    #expect(try withCell(text) { try conventions.day($0) } == Day("2027-03-13"))
  }

  @Test(arguments: [
    "13/13/2027", "March 2027", "13 Mar", "46459", "2027-03", "2027-03-13-1", "13 jui 2027",
    "2027-0a-13",
  ])
  func whatIsNotOneDayIsRefused(text: String) throws {
    #expect(try withCell(text) { DateText($0.bytes) == nil })
  }

  @Test(arguments: [
    ("1234567.5", "1234567.5"), ("1,234,567.50", "1234567.50"), ("1.234.567", "1234567"),
    ("12,34,567", "1234567"),
    ("1\u{202F}234,5 €", "1234.5"), ("€ 0,125", "0.125"), (".5", "0.5"), ("-$5", "-5"),
    ("€−5", "-5"), ("120,-", "120"),
    ("(1.50)", "-1.50"), ("$5 eur", "5"),
  ])
  func anAmountHasManySpellings(text: String, value: String) throws {
    var conventions = Conventions(ImportOptions(), serialEpoch: nil)
    #expect(
      try withCell(text) { try conventions.amount($0, in: Currency("EUR")!) }.description == value)
  }

  @Test(arguments: [
    "1,2,3", "1.234,567.8", "12 34", "1,23.5", "10-20", "5%", "5k", "US$5", "5-", "1..2", "(5",
    "--5",
  ])
  func whatIsNotOneAmountIsRefused(text: String) {
    var conventions = Conventions(ImportOptions(), serialEpoch: nil)
    #expect(throws: Fault.self) {
      try withCell(text) { try conventions.amount($0, in: Currency("EUR")!) }
    }
  }

  @Test(arguments: [
    ("fri sat", 0x30), ("Mon-Thu", 0x0F), ("sa,su", 0x60), ("Fridays to Mon.", 0x71),
    ("tues/thurs", 0x0A),
  ])
  func weekdays(text: String, bits: Int) throws { #expect(try Weekdays(text).rawValue == bits) }

  @Test(arguments: ["s", "mon-", "-", "1 2", "mon-fri-sun"])
  func whatIsNotWeekdaysIsRefused(text: String) {
    #expect(throws: Fault.self) { try Weekdays(text) }
  }

  @Test(arguments: [
    ("prcie", "price"), ("Stop Sel", "stop_sell"), ("dates", nil), ("hotels", nil),
    ("labelled", nil),
  ])
  func nearMisses(name: String, known: String?) {
    #expect(Vocabulary.rates.nearMiss(name, present: ["property"]) == known)
  }
}
