import Testing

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
    let (counter, start) = (MinuteCounter<String>(limit: 2), ContinuousClock.now)
    let wait = { (key: String, seconds: Int) in counter.wait(for: key, counting: true, at: start + .seconds(seconds)) }
    #expect([wait("a", 0), wait("a", 10), wait("a", 20), wait("b", 20), wait("a", 60)] == [nil, nil, 40, nil, nil])
  }
}
