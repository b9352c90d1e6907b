import Foundation
import HTTPServer
import Telemetry
import Testing
import VacancyShopping

@testable import VacancyAPI
@testable import VacancyStore

@Suite struct ByteCacheTests {
  @Test func aFloodKeepsToTheBudgetAndSparesWhatIsInUse() {
    var cache = ByteCache<Int, Int>(capacity: 100)
    cache.store(0, size: 10, for: 0)
    for key in 1...1000 {
      #expect(cache.read(0) == 0)
      cache.store(key, size: 10, for: key)
      #expect(cache.size <= 100)
    }
    #expect(cache.peek(1) == nil)
    #expect(cache.peek(1000) == 1000)
  }

  @Test func anEntryThatGrowsIsCountedOnce() {
    var cache = ByteCache<String, Int>(capacity: 100)
    cache.store(1, size: 40, for: "a")
    cache.store(2, size: 60, for: "a")
    #expect((cache.size, cache.peek("a")) == (60, 2))
    cache.store(3, size: 101, for: "a")
    #expect((cache.size, cache.peek("a")) == (0, nil))
  }
}

@Suite struct MinuteCounterTests {
  @Test func aKeyWaitsOutItsMinuteAndOthersDoNot() {
    var counter = MinuteCounter<String>(limit: 2)
    let start = ContinuousClock.now
    let events = [("a", 0), ("a", 10), ("a", 20), ("b", 20), ("a", 60)]
    let waits = events.map { key, second in counter.add(key, at: start + .seconds(second)) }
    #expect(waits == [nil, nil, 40, nil, nil])
  }
}

@Suite struct MemoTests {
  @Test func aValueIsMadeAgainEachDay() {
    let memo = Memo<Int>(capacity: 10)
    let midnight = Date(timeIntervalSince1970: 86_400 * 20_000)
    let values = [0, 86_399, 86_400, 86_401].map { second in
      memo.value(for: "zone", at: midnight + Double(second)) { second }
    }
    #expect(values == [0, 0, 86_400, 86_400])
  }
}

@Suite struct LogThrottleTests {
  @Test func eachKindIsLoggedOnceASecondWithACountOfTheRest() {
    let throttle = LogThrottle()
    let start = Uptime.now
    let lines = [("a", 0), ("a", 1), ("b", 2), ("a", 999), ("a", 1000), ("a", 3000)]
    let skipped = lines.map { kind, delay in throttle.admit(kind, at: start + .milliseconds(delay))
    }
    #expect(skipped == [0, nil, 0, nil, 2, 0])
  }
}

@Suite struct LanesTests {
  @Test func aBurstOfOutdatedMonthsIsQueuedWhileTheThreadsAreBusy() {
    let lane = Lanes().refreshes
    let gate = DispatchSemaphore(value: 0)
    for _ in 0..<1000 {
      lane.submit {
        gate.wait()
      } orElse: {
        Issue.record("A month was refused.")
      }
    }
    for _ in 0..<1000 { gate.signal() }
  }
}
