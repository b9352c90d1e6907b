import Foundation
import Testing
import VacancyDomain

@testable import VacancyChannels

struct DayTableTests {
  private let today = Day(number: 20_000)

  private func randomTable(using random: inout SeededGenerator) -> DayTable {
    var table = DayTable(firstDay: today)
    for id in ["a", "b"] {
      for field in [ChannexField.stopSell, .maxStay, .occupancyRate(1), .occupancyRate(2)] {
        table.set(field, of: id, on: table.days, to: 1)
        for _ in 0..<10 {
          let first = today + Int.random(in: 0..<500, using: &random)
          let days = first..<first + Int.random(in: 1...60, using: &random)
          table.set(field, of: id, on: days, to: Int64.random(in: 0...2, using: &random))
        }
      }
    }
    return table
  }

  @Test(arguments: 1...10 as ClosedRange<UInt64>)
  func sendingTheDifferencesLeavesNone(seed: UInt64) throws {
    var random = SeededGenerator(state: seed)
    let wanted = randomTable(using: &random)
    var accepted = try DayTable(packed: randomTable(using: &random).packed)
    let ranges = wanted.differences(from: accepted)
    accepted.record(ranges)
    #expect(accepted == wanted)

    accepted.forget([ranges[0]])
    #expect(try wanted.differences(from: DayTable(packed: accepted.packed)) == [ranges[0]])
  }

  @Test func aLaterStartKeepsTheDaysThatRemain() {
    var table = DayTable(firstDay: today)
    table.set(.availability, of: "a", on: today - 5..<today + 900, to: 3)
    var wanted = DayTable(firstDay: today + 2)
    wanted.set(.availability, of: "a", on: wanted.days, to: 3)
    #expect(
      wanted.differences(from: table.starting(on: today + 2)).map(\.days) == [
        today + 500..<today + 502
      ])
  }

  @Test func aBodyTakesTheNearestDaysThatFit() throws {
    var random = SeededGenerator(state: 1)
    let ranges = randomTable(using: &random).differences(from: DayTable(firstDay: today))
    let body = UpdateBody(ranges, propertyID: "p", currency: Currency("EUR"), maxBytes: 2000)
    let parsed = try JSONSerialization.jsonObject(with: Data(body.bytes)) as? [String: [Any]]
    #expect((1700...2000).contains(body.bytes.count))
    #expect(parsed?["values"]?.count == body.ranges.count)
    #expect(body.ranges == Array(ranges.prefix(body.ranges.count)))
    #expect(Set(body.ranges.prefix(2).map(\.id)) == ["a", "b"])
  }

  @Test(arguments: [
    #"{"rate_plan_id": "A", "date": "2024-10-05"}"#: 2, #"{"rate_plan_id": "a"}"#: 1,
    #"{"warning": 7}"#: 3,
    #""words""#: 3, #"{"rate_plan_id": "a", "warning": "words"}"#: 1,
  ])
  func aWarningCountsAgainstTheRangesThatItNames(warning: String, takenCount: Int) throws {
    let first = try #require(Day("2024-10-04"))
    let cells = [ValueRange.Cell(field: .stopSell, value: 1)]
    let sent = [
      ValueRange(id: "a", days: first..<first + 2, cells: cells),
      ValueRange(id: "a", days: first + 2..<first + 3, cells: cells),
      ValueRange(id: "b", days: first..<first + 2, cells: cells),
    ]
    let answer = #"{"data": [{"id": "task"}], "meta": {"warnings": [\#(warning)]}}"#
    let receipt = try JSONDecoder.channex.decode(UpdateReceipt.self, from: Data(answer.utf8))
    #expect(receipt.taken(of: sent) == sent.suffix(takenCount))
  }
}
