import VacancyDomain
import VacancyStore

/// Gives references to the rows of a list that has none.
///
/// Each is made of who stays, in what and when, so a row gets the same one wherever it stands and
/// whatever else in it changes. Stored bookings have them, so the way they are made must not change.
struct MadeReferences {
  /// How many rows have had each, by its hash, so that a long list takes little memory.
  private var counts: [Int: Int] = [:]

  mutating func reference(for facts: BookingFacts, at property: Code) -> String {
    let guest = facts.guest
    let who = guest.name?.nonEmpty ?? guest.email?.nonEmpty ?? guest.phone ?? ""
    let stays = facts.rooms.map { "\($0.room.key) \($0.nights.lowerBound) \($0.nights.upperBound)" }
    let text = ([Vocabulary.key(who)] + stays.distinct.sorted()).joined(separator: "\n")
    let digest = Secrets.hash(Array(text.utf8), length: 16)
    let reference = "stay-" + Secrets.hex(Array(digest.prefix(6)))

    // Two rows that are alike are two rooms.
    let key = [property.key, reference].hashValue
    let count = counts[key, default: 0] + 1
    counts[key] = count
    return count == 1 ? reference : "\(reference)-\(count)"
  }
}
