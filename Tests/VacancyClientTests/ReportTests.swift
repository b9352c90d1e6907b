import Foundation
import Testing

@testable import VacancyClient

@Suite struct ReportTests {
  /// The decoder rewrites snake case in the names of fields, and must not do so in a hotel's codes.
  @Test func aChargeKeepsACodeWithAnUnderscore() throws {
    let json = """
      {"capacity": 5, "sold": 1, "blocked": 0, "allotted": 0, "revenue": "100.00",
      "guest_nights": 2,
       "guest_arrivals": 2, "cancelled": 0, "penalties": "0.00", "net_revenue": "100.00",
       "charges": {"city_tax": "4.00"}, "received": {}}
      """
    let figures = try JSONDecoder.api.decode(Report.Figures.self, from: Data(json.utf8))
    #expect(figures.charges == ["city_tax": Amount("4.00")!])
  }
}
