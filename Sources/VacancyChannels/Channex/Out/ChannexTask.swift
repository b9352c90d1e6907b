import Foundation
import VacancyDomain
import VacancyJSON
import VacancyStore

/// What Channex made of one call. Its certification form asks for the id.
package struct ChannexTask: Codable, Sendable {
  static let maxKept = 50

  package let id: String
  package let route: String
  package let isFullSync: Bool
  /// Since 1970.
  let seconds: Int

  package var time: Instant { Instant(seconds: seconds) }

  package func write(to json: inout JSONWriter) {
    json.put("id", id)
    json.put("route", route)
    json.put("at", time)
    json.put("full_sync", isFullSync)
  }

  func storedText() throws -> String {
    String(decoding: try JSONEncoder().encode(self), as: UTF8.self)
  }
}

extension ListedConnection {
  /// Newest first.
  package func channexTasks() throws -> [ChannexTask] {
    try tasks.map { try JSONDecoder().decode(ChannexTask.self, from: Data($0.utf8)) }
  }
}
