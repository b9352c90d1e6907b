import Foundation
import Postgres

/// A row's `troubles`, which give the facts of the sentences in its other columns.
///
/// The sentences alone say what is wrong now: an admin's change clears only them, and an earlier
/// release writes only them.
struct StoredTroubles: PostgresCodable {
  private let entries: [Trouble]

  init(_ first: Trouble?, and others: [Trouble] = []) {
    entries = [first].compactMap(\.self) + others
  }

  func trouble(saying sentence: String) -> Trouble {
    entries.first { $0.sentence == sentence } ?? Trouble(.other, sentence)
  }

  static var postgresType: PostgresType { [String].postgresType }

  func encode(to wire: inout WireWriter) {
    let documents = entries.compactMap { try? JSONEncoder().encode($0) }
    documents.map { String(decoding: $0, as: UTF8.self) }.encode(to: &wire)
  }

  /// An entry with a code that only a later release knows is passed over.
  init(from wire: inout WireReader) throws {
    entries = try [String](from: &wire).compactMap { document in
      try? JSONDecoder().decode(Trouble.self, from: Data(document.utf8))
    }
  }
}
