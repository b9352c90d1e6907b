import CSodium
import VacancyDomain

/// Gives references to the rows of a list that has none.
///
/// Each is made of who stays, in what and when, so a row gets the same one wherever it stands and
/// whatever else in it changes. Stored bookings have them, so the way they are made must not
/// change.
struct MadeReferences {
  /// How many rows have had each, by its hash, so that a long list takes little memory.
  private var counts: [Int: Int] = [:]

  /// By property.
  private var renamings: [String: RenamingHistory] = [:]

  mutating func reference(
    for facts: BookingFacts, at property: NamedProperty, in catalog: any Catalog
  ) throws -> String {
    let history = try history(of: property, in: catalog)
    let guest = facts.guest
    let who = guest.name?.nonEmpty ?? guest.email?.nonEmpty ?? guest.phone ?? ""
    let stays = facts.rooms.map { room in
      // A room type that gets a new code is still the same.
      let key = history.firstKey(ofRoom: room.room.key)
      return "\(key) \(room.nights.lowerBound) \(room.nights.upperBound)"
    }
    let text = ([Vocabulary.key(who)] + stays.distinct.sorted()).joined(separator: "\n")
    let reference = "stay-" + Self.digest(of: text)

    // Two rows that are alike are two rooms.
    let key = [property.code.key, reference].hashValue
    let count = counts[key, default: 0] + 1
    counts[key] = count
    return count == 1 ? reference : "\(reference)-\(count)"
  }

  /// The first six bytes of a 16-byte BLAKE2b hash, in hexadecimal.
  private static func digest(of text: String) -> String {
    var hash = [UInt8](repeating: 0, count: 16)
    crypto_generichash(&hash, hash.count, text, UInt64(text.utf8.count), nil, 0)
    return hash.prefix(6).map { ($0 < 16 ? "0" : "") + String($0, radix: 16) }.joined()
  }

  private mutating func history(of property: NamedProperty, in catalog: any Catalog) throws
    -> RenamingHistory
  {
    let key = property.code.key
    if let known = renamings[key] { return known }
    var history = try catalog.renamingHistory(of: key)
    if let stored = property.storedSettings {
      // This very import may bring a new code.
      let asked = history.renaming(askedBy: property.moves, in: property.settings, of: stored)
      let pending = RenamingHistory.Entry(asked, importID: .max, revision: .max, isUndo: false)
      history.entries.append(pending)
    }
    renamings[key] = history
    return history
  }
}
