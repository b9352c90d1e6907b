import Sheets
import Testing
import VacancyDomain

@testable import VacancyFormats

@Suite struct ReaderTests {
  @Test(arguments: [
    "room,from,to,price\nDBL,2027-03-13,2027-03-14,90.50\n",
    "Zimmer;von;bis;Preis\nDouble;13.03.2027;14.03.2027;90,50 €\n",
    "Period,Double\n13 - 14 March 2027,90.50\n",
    "Room,13.03.-14.03.2027\nDouble,90.50\n",
    "<table><tr><td>room<td>from<td>to<td>price<tr><td>DBL<td>3/13/27<td>3/14/27<td>90.5</table>",
    """
    {"values": [{"room_type_id": "DBL", "date_from": "2027-03-13", "date_to": "2027-03-14",
    "rate": 9050}]}
    """,
    """
    <OTA_HotelRateAmountNotifRQ><RateAmountMessages><RateAmountMessage>
    <StatusApplicationControl InvTypeCode="DBL" Start="2027-03-13" End="2027-03-14"/>
    <Rates><Rate><BaseByGuestAmts><BaseByGuestAmt AmountAfterTax="90.50"/></BaseByGuestAmts></Rate>
    </Rates></RateAmountMessage></RateAmountMessages></OTA_HotelRateAmountNotifRQ>
    """,
  ])
  func everyFormatStatesTheSamePrice(text: String) throws {
    #expect(try Recorder(reading: text).values == ["dbl flex price_2 2027-03-13 2027-03-14 9050"])
  }

  @Test(arguments: [
    ("stop_sell", "ja", "dbl flex stop_sell", 1),
    ("min_stay", "3", "dbl flex min_stay_arrival", 3),
    ("available", "no", "dbl flex stop_sell", 1),
    ("available", "3", "dbl rooms_left", 3),
    ("price_per_person", "45", "dbl flex price_2", 9000),
  ])
  func aColumnSetsItsField(column: String, cell: String, target: String, value: Int) throws {
    let values = try Recorder(reading: "room,date,\(column)\nDBL,2027-03-13,\(cell)\n").values
    #expect(values == ["\(target) 2027-03-13 2027-03-13 \(value)"])
  }

  @Test func aLaterRowSettlesTheOrderOfDates() throws {
    let sheet = "room,date,price\nDBL,04/03/2027,90\nDBL,13/03/2027,90\n"
    #expect(try Recorder(reading: sheet).values[0].contains("2027-03-04"))
  }

  @Test func aBookingSheetStatesItsFacts() throws {
    let sheet = """
      reference,room,check_in,nights,status,total,guest_name
      R1,Suite,2027-03-13,2,Storniert,"1,200.50",Guest One

      """
    let booking = try #require(Recorder(reading: sheet).bookings.first)
    #expect(booking.reference == "R1")
    #expect(booking.status == .cancelled)
    #expect(booking.guest.name == "Guest One")
    #expect(booking.rooms.map(\.room.text) == ["STE"])
    #expect(booking.rooms.map(\.nights.count) == [2])
    #expect(booking.rooms.map(\.total) == [120_050])
  }

  @Test func aRepeatingEventBlocksEachOfItsNights() throws {
    let calendar = """
      BEGIN:VCALENDAR
      BEGIN:VEVENT
      DTSTART;VALUE=DATE:20270313
      DURATION:P2D
      RRULE:FREQ=WEEKLY;COUNT=3
      EXDATE;VALUE=DATE:20270320
      END:VEVENT
      END:VCALENDAR
      """
    let values = try Recorder(reading: calendar, options: [("feed", "ota"), ("room", "STE")]).values
    let nights = ["2027-03-13 2027-03-14", "2027-03-27 2027-03-28"]
    #expect(values == nights.map { "ste feed ota blocked \($0) 1" })
  }

  @Test(arguments: [
    ("room,date,price\nDBL,04/03/2027,90\n", 2, "dates"),
    ("room,date,price\nDBL,2027-03-13,\"1,234\"\n", 2, "decimal"),
    ("room,date,price\nDBL,2027-03-13,90\nLoft,2027-03-13,90\n", 3, "value"),
    ("room,date,prcie\nDBL,2027-03-13,90\n", 1, "column"),
    ("Period,Double\n13 - 14 March,90\n", 2, "year"),
  ])
  func aFaultNamesItsLineAndTheOptionThatSettlesIt(sheet: String, line: Int, option: String) {
    let refusal = #expect(throws: ImportRefusal.self) { try Recorder(reading: sheet) }
    #expect(refusal?.faults.map(\.line) == [line])
    #expect(refusal?.faults.map(\.remedy?.option) == [option])
  }

  @Test func aFaultIsACodeWithArguments() throws {
    let sheet = "room,from,to,price\nDBL,2027-03-14,2027-03-13,90\n"
    let refusal = #expect(throws: ImportRefusal.self) { try Recorder(reading: sheet) }
    let phrase = try #require(refusal?.faults.first?.message.phrases.first)
    #expect(
      phrase.template == "It ends on {0}, before it starts on {1}. Swap or correct the dates.")
    #expect(phrase.arguments == [.text("2027-03-13"), .text("2027-03-14")])
    #expect(phrase.code == "it_ends_on_before_93d74f8e")
  }

  @Test(arguments: [
    ("01.07.–31.08.2027", ["2027-07-01 2027-08-31"]),
    ("20 Dec - 6 Jan", ["2027-12-20 2028-01-06"]),
    ("July 1-15", ["2027-07-01 2027-07-15"]),
    ("1 tot en met 3 mei", ["2027-05-01 2027-05-03"]),
    ("June/September", ["2027-06-01 2027-06-30", "2027-09-01 2027-09-30"]),
    ("mid July", []),
  ])
  func periodsAreReadAsPriceListsWriteThem(text: String, expected: [String]) {
    let periods = PeriodParser.periods(in: text) ?? []
    let nights = periods.compactMap { $0.nights(order: .dmy, startingIn: 2027) }
    #expect(nights.map { "\($0.lowerBound) \($0.upperBound)" } == expected)
  }
}
