import Sheets

/// Holds what has been read until it is applied, in memory up to a bound and in a temporary file
/// beyond it.
final class Spool {
  private let capacity: Int
  private var file: ScratchFile?
  private var held = 0
  /// A way to empty each log that holds something in memory.
  private var spills: [(ScratchFile) throws -> Void] = []

  init(capacity: Int) { self.capacity = capacity }

  /// Called between rows, so that no record is cut in two.
  @inline(__always)
  func makeRoom() throws { if held > capacity { try spill() } }

  private func spill() throws {
    let file = try file ?? ScratchFile()
    self.file = file
    for spill in spills { try spill(file) }
    spills = []
    held = 0
  }

  /// Elements in the order in which they were added.
  struct Log<Element: BitwiseCopyable> {
    var recent: [Element] = []
    fileprivate var spilled: [(file: ScratchFile, offset: Int, count: Int)] = []

    var count: Int { spilled.reduce(recent.count) { $0 + $1.count } }

    func forEachChunk(_ body: ([Element]) throws -> Void) throws {
      for (file, offset, count) in spilled { try body(file.read(count, at: offset)) }
      try body(recent)
    }

    mutating func spill(to file: ScratchFile) throws {
      spilled.append((file, file.size, recent.count))
      try recent.withUnsafeBytes(file.append)
      recent = []
    }
  }

  /// Notes a log that was empty in memory, and is about to be added to.
  func watch(_ spill: @escaping (ScratchFile) throws -> Void) { spills.append(spill) }

  @inline(__always)
  func note(bytes: Int) { held += bytes }
}
