import Testing
import VacancyShopping

@testable import VacancyAPI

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
