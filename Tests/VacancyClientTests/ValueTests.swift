import Foundation
import Testing

@testable import VacancyClient

func day(_ text: String) -> Day { Day(text)! }
func month(_ text: String) -> Month { Month(text)! }
func stay(_ checkIn: String, _ checkOut: String) -> Stay {
  Stay(checkIn: day(checkIn), checkOut: day(checkOut))!
}

@Suite struct ValueTests {
  @Test(arguments: [
    "", "2027-3-01", "2027-03-1", "2027-02-29", "2027-13-01", "2027-00-10", "2027-03-00",
    "2027/03/01", "2027-03-+1",
    "2027-03-01T00:00:00Z", "0000-01-01", "-027-03-01", "٢٠٢٧-٠٣-٠١",
  ])
  func onlyRealDaysAreRead(text: String) {
    #expect(Day(text) == nil)
  }

  @Test func daysFollowOneAnotherThroughALeapYear() {
    let days = day("2027-12-31")...day("2029-01-01")
    #expect(days.count == 368)
    #expect(days.allSatisfy { Day($0.description) == $0 && $0.month.days.contains($0) })
    #expect(month("2028-02").days.count == 29)
    #expect(day("2027-03-01").weekday == .monday)
    #expect(day("1969-12-28").weekday == .sunday)
  }

  @Test func anInstantIsADayOnlyInSomeZone() throws {
    let instant = day("2027-03-01").utcDate.addingTimeInterval(10.5 * 3600)
    #expect(
      Day(instant, in: try #require(TimeZone(secondsFromGMT: 14 * 3600))) == day("2027-03-02"))
    #expect(
      Day(instant, in: try #require(TimeZone(secondsFromGMT: -11 * 3600))) == day("2027-02-28"))
  }

  @Test(arguments: [
    (Int.min, false), (0, false), (1, true), (30, true), (31, false), (Int.max, false),
  ])
  func aStayHasOneToThirtyNights(nights: Int, allowed: Bool) {
    #expect((Stay(checkIn: day("2027-03-01"), nights: nights) != nil) == allowed)
  }

  @Test(arguments: [
    ("120.50", "0.50", "121.00"), ("12000", "500", "12500"), ("35.500", "0.005", "35.505"),
    ("0.00", "0.00", "0.00"),
    ("90071992547409.93", "0.01", "90071992547409.94"),
  ])
  func amountsAddExactlyAndKeepTheirDigits(left: String, right: String, sum: String) throws {
    #expect(try (#require(Amount(left)) + #require(Amount(right))).description == sum)
  }

  @Test(arguments: ["", ".", "1.", ".5", "1,00", "1e3", "NaN", "1.2.3", "12 ", "-", "--1", "1-"])
  func onlyPlainDecimalsAreAmounts(text: String) {
    #expect(Amount(text) == nil)
  }

  @Test(arguments: [("-0.50", "0.50"), ("1200", "-1200"), ("0.00", "0.00")])
  func anAmountChangesItsSign(text: String, negated: String) throws {
    #expect(try (-#require(Amount(text))).description == negated)
  }

  @Test func usersTextStaysTextInAnAddress() throws {
    let api = APIClient(baseURL: try #require(URL(string: "https://example.com/hotels")))
    let url = try api.url(["properties", "../a?b"], query: ["promo_code": "A+B&c=é", "room": nil])
    #expect(
      url.absoluteString
        == "https://example.com/hotels/v1/properties/%2E%2E%2Fa%3Fb?promo_code=A%2BB%26c%3D%C3%A9")
  }

  @Test func newFieldsAndCodesAreTolerated() throws {
    let json = #"{"status": "waitlisted", "at": "2027-03-01T10:00:00.250Z", "by": "someone"}"#
    let event = try JSONDecoder.api.decode(Booking.Event.self, from: Data(json.utf8))
    #expect(event.status.rawValue == "waitlisted")
    #expect(event.at == day("2027-03-01").utcDate.addingTimeInterval(36_000.25))
  }
}
