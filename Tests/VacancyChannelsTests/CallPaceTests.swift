import Testing
import VacancyDomain

@testable import VacancyChannels

/// A generator that gives the same numbers for the same seed.
struct SeededGenerator: RandomNumberGenerator {
  var state: UInt64

  mutating func next() -> UInt64 {
    state = state &* 6_364_136_223_846_793_005 &+ 1_442_695_040_888_963_407
    return state ^ (state >> 32)
  }
}

struct CallPaceTests {
  @Test(arguments: 1...20 as ClosedRange<UInt64>)
  func noMinuteHasOverTenCallsAndNoChangeWaitsOverEightSeconds(seed: UInt64) {
    var random = SeededGenerator(state: seed)
    var calls: [Instant] = []
    var now = Instant(seconds: 0)
    for _ in 0..<200 {
      let changedAt = now.adding(seconds: [0, 0, 0, 1, 5, 40].randomElement(using: &random) ?? 0)
      now = max(changedAt, CallPace.nextCall(after: calls) ?? changedAt)
      calls.insert(now, at: 0)
      #expect(now - changedAt <= .seconds(8))
      #expect(calls.count { now - $0 <= .seconds(60) } <= 10)
    }
  }

  @Test func threeCallsMayGoAtOnce() throws {
    let now = Instant(seconds: 1000)
    #expect(try #require(CallPace.nextCall(after: [now, now])) <= now)
    #expect(CallPace.nextCall(after: [now, now, now]) == now.adding(seconds: 5))
  }
}
