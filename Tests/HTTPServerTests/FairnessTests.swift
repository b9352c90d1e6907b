import Foundation
import HTTPServer
import Testing

extension Wrapper {
  struct FairQueues {
    private typealias Item = (name: String, share: Share)

    private var queue = FairQueue<Item>(capacity: 100)

    /// Returns the names of the items that lost their places.
    @discardableResult
    private mutating func add(
      _ name: String, times: Int = 1, at subject: String = "inn", from client: String? = nil,
      kind: Int = 0,
      milliseconds: Int = 1
    ) -> [String] {
      let share = Share(subject: subject, client: client ?? name, kind: kind)
      return (0..<times).compactMap { _ in
        queue.add((name, share), for: share, cost: .milliseconds(milliseconds))?.name
      }
    }

    private mutating func serve(_ count: Int, overrun: (String) -> Duration = { _ in .zero })
      -> [String]
    {
      (0..<count).compactMap { _ in
        guard let item = queue.take() else { return nil }
        queue.finish(item.share, overrun: overrun(item.name))
        return item.name
      }
    }

    @Test mutating func aNewcomerPassesABacklog() {
      add("flood", times: 90)
      _ = serve(5)
      add("guest")
      #expect(serve(3).contains("guest"))
    }

    @Test mutating func sharesGetEqualTimeAndNotEqualTurns() {
      add("dear", times: 10, at: "palace", milliseconds: 10)
      add("cheap", times: 90)
      #expect(serve(55).count { $0 == "dear" } == 5)
    }

    @Test mutating func workThatTakesLongerThanItSaidIsPaidForAfterwards() {
      add("slow", times: 10, at: "palace")
      add("quick", times: 90)
      let served = serve(50) { name in name == "slow" ? .milliseconds(9) : .zero }
      #expect(served.count { $0 == "slow" } == 5)
    }

    @Test(arguments: ["subjects", "kinds", "clients"])
    mutating func aFloodGainsNothingByUsingMore(of what: String) {
      for _ in 0..<3 {
        for number in 0..<20 {
          add(
            "flood", at: what == "subjects" ? "palace \(number)" : "palace",
            from: what == "clients" ? "\(number)" : "one", kind: what == "kinds" ? number : 0)
        }
      }
      add("guest", times: 30)
      #expect(serve(40).count { $0 == "guest" } >= 20)
    }

    @Test mutating func aFullQueueTurnsAwayTheGreatestBacklog() {
      #expect(add("flood", times: 101) == ["flood"])
      #expect(add("guest", times: 3) == ["flood", "flood", "flood"])
      #expect(add("flood") == ["flood"])
      #expect(serve(200).count { $0 == "guest" } == 3)
      #expect(queue.count == 0)
    }

    @Test mutating func dearWorkComesDueAmongEndlessCheapWork() {
      add("dear", at: "palace", milliseconds: 50)
      let served = (0..<52).flatMap { _ in
        add("cheap")
        return serve(1)
      }
      #expect(served.contains("dear"))
    }
  }

  struct Lanes {
    private let started = DispatchSemaphore(value: 0)
    private let release = DispatchSemaphore(value: 0)

    @Sendable private func block() {
      started.signal()
      release.wait()
    }

    private func starts() -> Bool { started.wait(timeout: .now() + 60) == .success }

    @Test(arguments: [Share(subject: "a", client: 2), Share(subject: "b", client: 1)])
    func oneSubjectOrClientLeavesAThreadToOthers(second: Share) {
      let lane = Lane(
        "test", threads: 2, capacity: 9, longestWait: .seconds(600), maxPerSubject: 1,
        maxPerClient: 1)
      lane.run(for: Share(subject: "a", client: 1), block)
      #expect(starts())
      lane.run(for: second, block)
      lane.run(for: Share(subject: "c", client: 3)) { started.signal() }
      #expect(starts() && lane.waitingCount == 1)
      for _ in 0..<2 { release.signal() }
      #expect(starts())
    }

    @Test func workThatLosesItsPlaceIsRefusedAndNeverDone() {
      let lane = Lane("test", threads: 1, capacity: 2, longestWait: .seconds(600))
      let flood = Share(subject: "a", client: 1)
      lane.run(for: flood, block)
      #expect(starts())
      lane.run(for: flood) { started.signal() }
      let refused = DispatchSemaphore(value: 0)
      lane.submit(for: flood) {
        Issue.record("Refused work was done.")
      } orElse: {
        refused.signal()
      }
      lane.run(for: Share(subject: "b", client: 2)) { started.signal() }
      #expect(refused.wait(timeout: .now()) == .success)
      release.signal()
      #expect(starts() && starts())
    }
  }
}
