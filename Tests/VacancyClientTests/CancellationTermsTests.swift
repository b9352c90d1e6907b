import Foundation
import Testing

@testable import VacancyClient

@Suite struct CancellationTermsTests {
  private let steps = [
    Offer.CancellationStep(from: nil, penalty: Amount("0.00")!),
    Offer.CancellationStep(from: day("2027-03-01").utcDate, penalty: Amount("0.00")!),
    Offer.CancellationStep(from: day("2027-03-05").utcDate, penalty: Amount("50.00")!),
    Offer.CancellationStep(from: day("2027-03-08").utcDate, penalty: Amount("200.00")!),
  ]

  @Test(
    arguments: [
      ("2027-02-01", nil, "2027-03-05"), ("2027-03-04", nil, "2027-03-05"),
      ("2027-03-05", "50.00", "2027-03-08"),
      ("2027-03-09", "200.00", nil),
    ] as [(String, String?, String?)])
  func termsNameOnlyATimeThatIsStillToCome(today: String, penalty: String?, until: String?) {
    let terms = CancellationTerms(steps, at: day(today).utcDate)
    #expect(terms.penalty?.description == penalty)
    #expect(terms.until == until.map { day($0).utcDate })
  }

  @Test func withNoStepsCancellingIsAlwaysFree() {
    let terms = CancellationTerms([], at: day("2027-03-01").utcDate)
    #expect(terms.penalty == nil && terms.until == nil)
  }
}
