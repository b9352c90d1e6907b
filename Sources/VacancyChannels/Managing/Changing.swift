import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyStore

extension Connections {
  /// Takes the JSON of a request, which has only the keys to change.
  package func change(
    _ name: String, of code: String, by json: [UInt8], as dialect: JSONNode.Dialect
  ) throws
    -> SavedConnection
  {
    let property = try database.session { try $0.property(code) }
    let key = property.code.key
    let found = try find(name, of: code).connection
    func changed(_ stored: StoredConnection) throws -> (
      ConnectionRequest.Earlier, ConnectionRequest
    ) {
      let earlier = try ConnectionRequest.Earlier(
        connection: stored, settings: stored.readSettings(),
        secrets: stored.secrets(openedWith: policy.keys))
      var new = try ConnectionRequest.read(
        json, as: dialect, for: property, rule: policy.rule, changing: earlier)
      new.keepFeed(of: stored)
      return (earlier, new)
    }
    // The request is laid over the connection again once that is locked, so that no other change is
    // lost.
    func save(in session: Session) throws -> SavedConnection {
      guard let stored = try session.interruptConnection(found.name, of: key) else {
        throw ConnectionRefusal.unknown(name)
      }
      let (earlier, new) = try changed(stored)
      try admit(new, formerName: stored.name, at: key, in: session)
      try replace(earlier, by: new, in: session)
      return SavedConnection(
        listed: try find(new.name.key, of: key, in: session), secret: new.newSecret)
    }

    // No fetch would ever again free the room type that a calendar leaves.
    let (earlier, new) = try changed(found)
    if let calendar = earlier.settings as? CalendarSettings,
      calendar.room != (new.settings as? CalendarSettings)?.room,
      let saved = try clearBlocks(of: found, settings: calendar, alongWith: save)
    {
      return saved
    }
    return try database.write(to: key, timeout: lockTimeout) { try save(in: $0.session) }
  }

  /// Returns whether a worker now has rooms to close at Channex. It works even after an undo has
  /// removed the property.
  @discardableResult
  package func remove(_ name: String, of code: String, closesRooms: Bool, clearsBlocks: Bool) throws
    -> Bool
  {
    guard let key = Code(code)?.key else { throw UnknownProperty(code) }
    let all = try database.session { try $0.connections(of: key) }.map(\.connection)
    let named = all.filter { $0.title == Code(name)?.key }
    let standing = named.first { $0.removal == nil }
    // Removing one again, and not to be closed, gives up a closing that cannot succeed.
    let closing = closesRooms ? nil : named.first { $0.removal?.closesRooms == true }
    guard let found = standing ?? closing else { throw ConnectionRefusal.unknown(name) }

    if clearsBlocks, let calendar = try found.readSettings() as? CalendarSettings {
      let isRemoved = try clearBlocks(of: found, settings: calendar) {
        try $0.removeConnection(found.name, of: key)
      }
      if isRemoved == true { return false }
    }
    return try database.write { session in
      guard let stored = try session.interruptConnection(found.name, of: key) else {
        throw ConnectionRefusal.unknown(name)
      }
      let channex = stored.removal == nil ? try stored.readSettings() as? ChannexSettings : nil
      if let channex {
        session.retireConnection(
          stored.name, of: key, as: channex.nameOnceRemoved, closesRooms: closesRooms)
      }
      _ = try session.removeConnection(stored.name, of: key)
      return channex != nil && closesRooms
    }
  }

  private func replace(
    _ earlier: ConnectionRequest.Earlier, by new: ConnectionRequest, in session: Session
  ) throws {
    let key = earlier.connection.property
    let formerName = earlier.connection.name
    let name = new.name.key
    let left = (earlier.settings as? ChannexSettings)?.nameOnceRemoved
    let hasLeftChannexProperty = left != (new.settings as? ChannexSettings)?.nameOnceRemoved
    if hasLeftChannexProperty, let left {
      session.retireConnection(formerName, of: key, as: left, closesRooms: true)
    }
    if name != formerName { try session.renameConnection(formerName, of: key, to: name) }
    if hasLeftChannexProperty { try cancelClosing(for: new, at: key, in: session) }

    let stored = try new.stored(at: key, keys: policy.keys)
    session.update(
      stored, eventPatterns: new.eventPatterns, isRotated: new.newSecret != nil,
      clearsWarnings: new.kind.turns?.warningsLast == .untilChanged)
    if new.secrets.url != earlier.secrets.url {
      session.noteNewAddress(ofConnection: name, of: key)
    }
    session.hasten(name, of: key, as: new.kind)
  }

  /// `write` shares the import's transaction, so that no fetch brings the blocks back. With no
  /// block to take, nothing is written and the result is `nil`.
  private func clearBlocks<Value>(
    of connection: StoredConnection, settings: CalendarSettings,
    alongWith write: @escaping (Session) throws -> Value
  ) throws -> Value? {
    // Blocks go when their room type or their property does.
    let property = try database.session {
      try $0.properties([connection.property])[connection.property]
    }
    guard property?.roomIndex(settings.room) != nil else { return nil }
    var written: Value?
    var importer = Importer(database, now: now, who: who)
    importer.skipsUnchanged = true
    importer.lockTimeout = lockTimeout
    importer.whenLocked = { written = try write($0) }
    let report = try settings.clearBlocks(of: connection, with: importer)
    return report.id == nil ? nil : written
  }
}

extension ConnectionRequest {
  fileprivate mutating func keepFeed(of earlier: StoredConnection) {
    guard var calendar = settings as? CalendarSettings else { return }
    let feed = calendar.feedKey(ofConnection: earlier.name)
    calendar.feed = feed == name.key ? nil : Code(feed)
    settings = calendar
  }
}
