import Postgres
import VacancyDomain

extension Session {
  /// By property, for those that have ever had a code changed.
  package func renamingHistories(of keys: [String]) throws -> [String: RenamingHistory] {
    let rows = try connection.run(
      """
      SELECT property, import, revision, is_undo, data FROM renamings
      WHERE property = ANY (\(keys)) ORDER BY import
      """)
    var histories: [String: RenamingHistory] = [:]
    for row in rows {
      let (key, id, revision, isUndo, data) = try row.decode((String, Int, Int, Bool, Bytea).self)
      let renaming = try Renaming(packed: data.bytes)
      let entry = RenamingHistory.Entry(renaming, importID: id, revision: revision, isUndo: isUndo)
      histories[key, default: RenamingHistory()].entries.append(entry)
    }
    return histories
  }

  package func renamingHistory(of key: String) throws -> RenamingHistory {
    try renamingHistories(of: [key])[key] ?? RenamingHistory()
  }

  package func hasRenaming(ofImport id: Int) throws -> Bool {
    guard try pastImport(id) != nil else { return false }
    let keys = try properties(ofImport: id, keeping: false)
    return try renamingHistories(of: keys).values.contains { $0.renaming(ofImport: id) != nil }
  }

  /// Whether any night has counts or blocks of a room type.
  package func hasInventory(ofRoom room: Code, at key: String) throws -> Bool {
    try connection.run(
      """
      SELECT EXISTS (
        SELECT FROM dated_values WHERE property = \(key) AND room = \(room.key)
          AND num_nonnulls(rooms, out_of_order, overbooking, blocked) > 0)
      """
    ).value()
  }
}

extension PropertyWrite {
  /// Changes the codes in all that a property has but its settings and its bookings, and records
  /// it.
  package func rename(
    _ renaming: Renaming, at key: String, asImport id: Int, revision: Int, isUndo: Bool
  ) throws {
    session.connection.send(
      """
      INSERT INTO renamings (property, import, revision, is_undo, data)
      VALUES (\(key), \(id), \(revision), \(isUndo), \(Bytea(renaming.packed)))
      """)
    let rooms = CodeMap(renaming[.room])
    let plans = CodeMap(renaming[.plan])
    session.renameValues(rooms: rooms, plans: plans, at: key)
    session.connection.send(
      """
      UPDATE api_keys SET room = \(rooms.key(of: "room"))
      WHERE property = \(key) AND \(rooms.has("room"))
      """)
    try session.renameInConnections(rooms: rooms, plans: plans, at: key)
    try session.renameInPastSettings(renaming, at: key)
    noteSettings(of: key)
  }
}

extension Session {
  /// Two codes may change places, so the rows step aside first, under a mark that no code has.
  fileprivate func renameValues(rooms: CodeMap, plans: CodeMap, at key: String) {
    connection.send(
      """
      UPDATE dated_values
      SET room = '>' || \(rooms.key(of: "room")), plan = \(plans.key(of: "plan"))
      WHERE property = \(key) AND (\(rooms.has("room")) OR \(plans.has("plan")))
      """)
    let tablesOfRooms = ["echoes", "yields"]
    for table in tablesOfRooms {
      connection.send(
        """
        UPDATE \(sql: table) SET room = '>' || \(rooms.key(of: "room"))
        WHERE property = \(key) AND \(rooms.has("room"))
        """)
    }
    for table in ["dated_values"] + tablesOfRooms {
      connection.send(
        "UPDATE \(sql: table) SET room = substr(room, 2) WHERE property = \(key) AND room LIKE '>%'"
      )
    }
  }

  fileprivate func renameInConnections(rooms: CodeMap, plans: CodeMap, at key: String) throws {
    // They are found by the keys of their settings, whatever their kind.
    let namesOneRoom: Query = "settings -> 'room' IS NOT NULL"
    let mapsRooms: Query = "settings -> 'rooms' IS NOT NULL"
    // A turn that is under way would go on with the old codes.
    let mapped = try connection.run(
      """
      SELECT name FROM connections WHERE property = \(key) AND (\(namesOneRoom) OR \(mapsRooms))
      ORDER BY name
      """)
    for row in mapped { _ = try interruptConnection(row.value(0), of: key) }

    let ownRoom = rooms.text(of: "settings ->> 'room'")
    replaceSettings("'room', \(ownRoom)", ofConnections: namesOneRoom, at: key)
    let productRoom = rooms.text(of: "split_part(key, '/', 1)")
    let productPlan = plans.text(of: "split_part(key, '/', 2)")
    let mappings: Query = """
      'rooms', (
        SELECT coalesce(jsonb_object_agg(\(rooms.text(of: "key")), value), '{}')
        FROM json_each(settings -> 'rooms')),
      'products', (
        SELECT coalesce(jsonb_object_agg(\(productRoom) || '/' || \(productPlan), value), '{}')
        FROM json_each(settings -> 'products'))
      """
    replaceSettings(mappings, ofConnections: mapsRooms, at: key)
  }

  /// `members` are keys and values in turn. They are worked out first, since Citus refuses to build
  /// JSON in an UPDATE.
  private func replaceSettings(_ members: Query, ofConnections isWanted: Query, at key: String) {
    connection.send(
      """
      WITH renamed AS MATERIALIZED (
        SELECT name, (settings::jsonb || jsonb_build_object(\(members)))::json AS settings
        FROM connections WHERE property = \(key) AND \(isWanted))
      UPDATE connections SET settings = renamed.settings FROM renamed
      WHERE property = \(key) AND connections.name = renamed.name
      """)
  }
}

/// The new codes of one kind, as expressions in SQL.
private struct CodeMap {
  private let oldKeys: [String]
  private let newCodes: [Code]

  init(_ codes: [String: Code]) {
    oldKeys = Array(codes.keys)
    newCodes = Array(codes.values)
  }

  func has(_ column: String) -> Query { "\(sql: column) = ANY (\(oldKeys))" }

  /// The key that a column is to have.
  func key(of column: String) -> Query { replacing(column, by: newCodes.map(\.key)) }

  /// The code that an expression is to have, as the settings spell it.
  func text(of expression: String) -> Query { replacing(expression, by: newCodes.map(\.text)) }

  private func replacing(_ old: String, by new: [String]) -> Query {
    "coalesce((\(new))[array_position(\(oldKeys), lower(\(sql: old) COLLATE \"C\"))], \(sql: old))"
  }
}
