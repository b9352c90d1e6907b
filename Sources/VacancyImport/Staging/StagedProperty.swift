import VacancyDomain
import VacancyFormats
import VacancyStore

/// One property, and all that an import has staged for it.
final class StagedProperty {
  let property: NamedProperty
  let logs: PropertyLogs
  /// What was stored when it was first named, or `nil` if it did not exist.
  let stored: StoredSettings?
  /// The revision that the author of its edits saw.
  let seenRevision: Int?
  /// The values of that revision, once they have been read.
  var pastValues: PastValues?

  init(_ property: NamedProperty, logs: PropertyLogs, stored: StoredSettings?, seenRevision: Int?) {
    self.property = property
    self.logs = logs
    self.stored = stored
    self.seenRevision = seenRevision
  }

  var key: String { property.code.key }
}
