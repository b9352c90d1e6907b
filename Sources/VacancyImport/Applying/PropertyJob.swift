import VacancyDomain
import VacancyStore

/// All that an import, or an undo, does to one property.
final class PropertyJob {
  enum Source {
    case files(StagedProperty, labels: [String])
    case undo(Int)
  }

  let key: String
  let source: Source
  /// `nil` where the property does not exist.
  let before: Property?
  let after: Property?
  let changesSettings: Bool
  /// The property's revision once it is written.
  let revision: Int

  /// The changes to rooms sold.
  var tally = SalesTally()
  var changesBookings = false
  /// Lapsed holds that are still counted as held, before and after.
  var lapsed: (before: [Booking], after: [Booking]) = ([], [])

  init(_ key: String, from source: Source, before: Property?, after: Property?, changesSettings: Bool, revision: Int) {
    self.key = key
    self.source = source
    self.before = before
    self.after = after
    self.changesSettings = changesSettings
    self.revision = revision
  }

  var code: String { (after ?? before)?.code.text ?? key }

  /// Whether stored values or rooms sold may have no place under the new settings.
  var mayLoseValues: Bool { changesSettings && before.map { after?.keepsAll(of: $0) != true } ?? false }

  /// A series with its codes as the settings spell them.
  func codes(of series: Series) -> Series {
    let both = [after, before].compactMap { $0 }
    let room = both.lazy.flatMap(\.rooms).first { $0.code.key == series.room }?.code.text
    let plan = both.lazy.flatMap(\.plans).first { $0.code.key == series.plan }?.code.text
    return Series(room: room ?? series.room, plan: plan ?? series.plan, feed: series.feed)
  }

  func name(of series: Series) -> String { codes(of: series).name(in: code) }

  /// A rule that it would break. It is laid at the property file, if there is one.
  func fault(_ message: String, key: String? = nil) -> Fault {
    var fault = Fault(message)
    if case .files(let staged, _) = source, case .file(let name) = staged.origin {
      (fault.file, fault.column) = (name, key)
    }
    return fault
  }
}

extension Series {
  /// Such as `harbour DBL FLEX`.
  func name(in property: String) -> String {
    [property, room, plan, feed.isEmpty ? "" : "feed \(feed)"].filter { !$0.isEmpty }.joined(separator: " ")
  }
}
