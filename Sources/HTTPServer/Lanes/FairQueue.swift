/// A bounded queue that gives each share the same working time, however many items it sends and
/// whatever they cost.
///
/// This is self-clocked fair queueing. Each share has a line, whose first item is due when the
/// queue's clock has moved on by that item's cost, times the size of the share's crowd. The item
/// that is due first is taken, and sets the clock. So cheap work passes dear work, and a newcomer
/// passes a backlog, yet all of it comes due in the end.
package struct FairQueue<Item> {
  private struct Entry {
    let item: Item
    /// In seconds.
    let cost: Double
    /// Counts up, so that the earlier of two that are due together goes first.
    let number: Int
  }

  /// It lasts while any of its items waits or is being worked on.
  private final class Line {
    let share: Share
    var entries: [Entry] = []
    var unfinished = 0
    var crowd = 1
    /// By the queue's clock, when the first entry's wait began.
    var start = 0.0

    init(_ share: Share) { self.share = share }

    var due: (time: Double, number: Int)? {
      entries.first.map { (start + $0.cost * Double(crowd), $0.number) }
    }
    var backlog: Int { entries.count * crowd }
  }

  private let capacity: Int
  private var lines: [Share: Line] = [:]
  private var crowds = Crowds()
  private var clock = 0.0
  private var lastNumber = 0
  /// How many items are waiting.
  package private(set) var count = 0

  package init(capacity: Int) { self.capacity = capacity }

  /// The item of this share that has waited longest.
  package func first(of share: Share) -> Item? { lines[share]?.entries.first?.item }

  /// Adds an item. If the queue is then too long, it returns the one that must go: the last of the
  /// greatest backlog.
  package mutating func add(_ item: Item, for share: Share, cost: Duration) -> Item? {
    let line = lines[share] ?? openLine(for: share)
    if line.entries.isEmpty { line.start = max(line.start, clock) }
    lastNumber += 1
    line.entries.append(Entry(item: item, cost: cost / .seconds(1), number: lastNumber))
    line.crowd = crowds.size(around: share)
    count += 1
    guard count > capacity else { return nil }

    var greediest = line
    for other in lines.values where other.backlog > greediest.backlog { greediest = other }
    count -= 1
    defer { closeIfIdle(greediest) }
    return greediest.entries.popLast()?.item
  }

  /// Takes the item that is due first, of those that are first in their lines and allowed. It must
  /// be `finish`ed.
  package mutating func take(where isAllowed: (Item) -> Bool = { _ in true }) -> Item? {
    var next: (line: Line, due: (time: Double, number: Int))?
    for line in lines.values {
      guard let due = line.due else { continue }
      if let next, next.due < due { continue }
      if isAllowed(line.entries[0].item) { next = (line, due) }
    }
    guard let (line, due) = next else { return nil }
    clock = max(clock, due.time)
    line.start = clock
    line.crowd = crowds.size(around: line.share)
    line.unfinished += 1
    count -= 1
    return line.entries.removeFirst().item
  }

  /// Ends the work on an item. Its share pays for any time that it took beyond its cost.
  package mutating func finish(_ share: Share, overrun: Duration = .zero) {
    guard let line = lines[share] else { return }
    line.start += max(0, overrun / .seconds(1)) * Double(line.crowd)
    line.unfinished -= 1
    closeIfIdle(line)
  }

  /// Removes the waiting items that pass a test, and returns them.
  package mutating func removeAll(where isRemoved: (Item) -> Bool) -> [Item] {
    var removed: [Item] = []
    for line in lines.values {
      var kept: [Entry] = []
      for entry in line.entries {
        if isRemoved(entry.item) { removed.append(entry.item) } else { kept.append(entry) }
      }
      line.entries = kept
      closeIfIdle(line)
    }
    count -= removed.count
    return removed
  }

  private mutating func openLine(for share: Share) -> Line {
    let line = Line(share)
    lines[share] = line
    crowds.insert(share)
    return line
  }

  private mutating func closeIfIdle(_ line: Line) {
    guard line.entries.isEmpty, line.unfinished == 0 else { return }
    lines[line.share] = nil
    crowds.remove(line.share)
    // A clock that ran on for ever would lose the precision to tell small costs apart.
    if lines.isEmpty { clock = 0 }
  }
}
