/// New codes for some of a property's room types, plans and charges.
///
/// It only ever exchanges codes: whatever is left over under a code that is taken moves to one that
/// is given up. So no two things ever merge, and `reversed` takes a renaming back exactly.
package struct Renaming: Hashable, Sendable {
  /// The raw values are the lists of the property file. Stored renamings depend on the order.
  package enum Kind: String, CaseIterable, Sendable {
    case room = "rooms"
    case plan = "plans"
    case charge = "charges"

    package var noun: String { self == .room ? "room type" : String(rawValue.dropLast()) }
  }

  package struct Move: Hashable, Sendable {
    package let kind: Kind
    package let old: Code
    package let new: Code

    package init(_ kind: Kind, from old: Code, to new: Code) {
      self.kind = kind
      self.old = old
      self.new = new
    }
  }

  /// Those that were asked for. No two of a kind share an old code, or a new one.
  package let moves: [Move]
  /// By kind and old key, with the exchanges that `moves` imply.
  private var newCodes: [Kind: [String: Code]] = [:]

  package init(_ moves: [Move] = []) {
    self.moves = moves
    for move in moves { newCodes[move.kind, default: [:]][move.old.key] = move.new }
    for last in displacing {
      var first = last
      while let earlier = moves.first(where: { $0.kind == last.kind && $0.new == first.old }) {
        first = earlier
      }
      newCodes[last.kind, default: [:]][last.new.key] = first.old
    }
  }

  package var isEmpty: Bool { moves.isEmpty }

  package var reversed: Renaming { Renaming(moves.map { Move($0.kind, from: $0.new, to: $0.old) }) }

  /// The moves to a code that no other move frees.
  package var displacing: [Move] {
    moves.filter { move in !moves.contains { $0.kind == move.kind && $0.old == move.new } }
  }

  /// The new codes of one kind, by the keys of the old.
  package subscript(kind: Kind) -> [String: Code] { newCodes[kind] ?? [:] }

  package func room(_ code: Code) -> Code { self[.room][code.key] ?? code }
  package func plan(_ code: Code) -> Code { self[.plan][code.key] ?? code }
  package func charge(_ code: Code) -> Code { self[.charge][code.key] ?? code }

  package func series(_ series: Series) -> Series {
    Series(
      room: self[.room][series.room]?.key ?? series.room,
      plan: self[.plan][series.plan]?.key ?? series.plan,
      feed: series.feed)
  }
}

extension Renaming {
  package init(packed bytes: [UInt8]) throws {
    var packed = Unpacker(bytes)
    self.init(try packed.list { try Move($0.choice(), from: $0.code(), to: $0.code()) })
  }

  package var packed: [UInt8] {
    var packer = Packer()
    packer.put(moves) { packer, move in
      packer.put(choice: move.kind)
      packer.put(move.old)
      packer.put(move.new)
    }
    return packer.bytes
  }
}
