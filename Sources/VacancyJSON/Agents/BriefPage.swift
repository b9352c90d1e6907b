/// An answer for an agent, which pays for each word. It takes entries until it is full, and then
/// says how many it has left out, and the cursor that leads to them.
struct BriefPage {
  /// Where an entry goes. The entries of one section must be added in a row.
  enum Section: Equatable {
    /// Its members are the answer's own.
    case top
    /// It is an object in a list.
    case list(String)
    /// Its members join those of an object.
    case object(String)
  }

  /// What the entries may weigh. With the note on what is left out and the protocol's own members,
  /// that stays under 2 KB.
  private static let maxWeight = 1480

  private let cursor: Int
  private let heading: [UInt8]
  private var sections: [(section: Section, entries: [[UInt8]])] = []
  private var weight: Int
  private var offered = 0
  /// The number of the first entry that did not fit.
  private var next: Int?

  /// `cursor` is how many entries earlier pages had. The heading is on every page.
  init(from cursor: Int, heading members: (inout JSONWriter) -> Void) {
    self.cursor = cursor
    heading = JSONWriter.object(members)
    weight = Self.weight(of: heading)
  }

  /// A page takes its first entry whatever that weighs, so that paging always gets on.
  mutating func add(to section: Section, _ members: (inout JSONWriter) -> Void) {
    defer { offered += 1 }
    guard offered >= cursor, next == nil else { return }
    let entry = JSONWriter.object(members)
    let opensSection = sections.last?.section != section
    weight += Self.weight(of: entry) + (opensSection ? section.weight : 0)
    guard weight <= Self.maxWeight || sections.isEmpty else {
      next = offered
      return
    }
    if opensSection { sections.append((section, [])) }
    sections[sections.count - 1].entries.append(entry)
  }

  /// `noun` names the entries that have been left out, and `advice` says how to get them.
  func bytes(of noun: (one: String, many: String), advice: String = "give cursor") -> [UInt8] {
    JSONWriter.object(capacity: 1024) { json in
      json.put(membersOf: heading)
      for (section, entries) in sections { section.write(entries, to: &json) }
      guard let next else { return }
      let count = offered - next
      json.put("left_out", "\(count) more \(count == 1 ? noun.one : noun.many): \(advice).")
      json.put("next", String(next))
    }
  }

  /// An answer is sent twice: as it is, and in a string, where some bytes need an escape.
  private static func weight(of json: [UInt8]) -> Int {
    2 * json.count + json.count { $0 == UInt8(ascii: "\"") || $0 == UInt8(ascii: "\\") }
  }
}

extension BriefPage.Section {
  /// That of its name, with the quotes and brackets.
  fileprivate var weight: Int {
    switch self {
    case .top: 0
    case .list(let name), .object(let name): 2 * (name.utf8.count + 7)
    }
  }

  fileprivate func write(_ entries: [[UInt8]], to json: inout JSONWriter) {
    switch self {
    case .top:
      for entry in entries { json.put(membersOf: entry) }
    case .list(let name):
      json.key(named: name)
      entries.map(RawJSON.init).write(to: &json)
    case .object(let name):
      json.key(named: name)
      json.object { json in
        for entry in entries { json.put(membersOf: entry) }
      }
    }
  }
}
