/// What to do where a sheet and the desk disagree. A channel has nobody to ask.
package enum Resolution: Sendable { case refuse, keepOurs, takeTheirs }

/// A sheet and the desk disagree, and nobody has said which is right.
package struct Disagreement: Error {
  package struct Point: Sendable {
    /// Its column in a sheet.
    package let field: String
    /// A whole sentence.
    package let problem: Message
  }

  package let points: [Point]
}

/// Compares a statement with what its writer stated last, and makes a change of only the
/// differences.
struct Comparison {
  let booking: Booking
  let facts: BookingFacts
  let occasion: Occasion
  /// Set for a row of our own export of this very booking.
  let stamp: ExportStamp?
  /// What the writer stated last or, if nothing, the booking as it was first.
  let earlier: Statement
  /// What the writer will have stated after this.
  var remembered: Statement
  var change = BookingChange()
  var news: News

  private let writerKey: String
  private let resolution: Resolution
  private var unsettled: [Disagreement.Point] = []

  init(of facts: BookingFacts, with booking: Booking, resolution: Resolution, on occasion: Occasion)
  {
    self.booking = booking
    self.facts = facts
    self.resolution = resolution
    self.occasion = occasion
    let stamp = facts.stamp.flatMap { $0.bookingID == booking.id ? $0 : nil }
    let key = stamp.map { "export \($0.revision)" } ?? facts.writer.key
    self.stamp = stamp
    writerKey = key
    let last = booking.outside[key]
    if let stamp {
      earlier = Statement(exported: facts, stamp: stamp, loadedAs: last, of: booking)
    } else {
      earlier = last ?? booking.outside.original ?? Statement(describing: booking)
    }
    remembered = earlier
    news = News(outside: booking.outside)
    news.isOurEdit = stamp != nil
    news.opensPast = resolution == .takeTheirs || !booking.wasCheckedInByDesk
  }

  /// `nil` if the statement tells nothing new.
  mutating func finish(grids: GridSource) throws -> BookingChange? {
    let keepsRooms = compareDetails()
    if !keepsRooms { try compareRooms(grids: grids) }
    guard unsettled.isEmpty else { throw Disagreement(points: unsettled) }

    news.outside.learn(facts.allNumbers.filter { !$0.system.isEmpty && !booking.isKnown(as: $0) })
    if remembered != earlier { news.outside[writerKey] = remembered }
    guard news.outside != booking.outside || remembered != earlier else { return nil }
    change.news = news
    return change
  }

  // MARK: One field

  /// One field's value as it is stated, as it was stated before, and as it is here.
  struct Values {
    let stated: Digest?
    let earlier: Digest?
    let ours: Digest?
    /// Whether the desk was the last to write it.
    let isOfDesk: Bool
    var isEmptyHere = false
    /// Both values in words, unless they could tell who the guest is.
    var words: () -> (ours: String, stated: String)? = { nil }
  }

  /// Whether a field is to take the value that is stated.
  mutating func takes(_ field: String, _ values: Values) -> Bool {
    guard let stated = values.stated, stated != values.earlier, stated != values.ours else {
      return false
    }
    guard values.earlier != nil else {
      if values.isEmptyHere || resolution == .takeTheirs { return true }
      list(
        """
        \(facts.writer.name) gives another \(field) than the booking \
        had\(Self.aside(values.words())), and it is not known which is newer.
        """)
      return false
    }
    if values.ours == values.earlier || !values.isOfDesk { return true }
    return prevails(in: field, values.words())
  }

  /// Settles a field that both the writer and the desk have changed, to different values.
  mutating func prevails(in field: String, _ words: (ours: String, stated: String)? = nil) -> Bool {
    guard occasion.clerk.role == .channel else {
      return askWhoIsRight(field, "Both this and the desk have changed it\(Self.aside(words)).")
    }
    list(
      """
      \(facts.writer.name) and the desk both changed \(field + Self.aside(words)). \
      The channel's was taken.
      """)
    return true
  }

  private static func aside(_ words: (ours: String, stated: String)?) -> String {
    guard let words else { return "" }
    let both: Message = "(ours: \(words.ours.excerpt); theirs: \(words.stated.excerpt))"
    return " " + both.text
  }

  /// Settles news that would sell an occupied room or alter the past. A channel's is only listed.
  mutating func overrides(_ field: String, because deed: Message) -> Bool {
    guard occasion.clerk.role == .channel else { return askWhoIsRight(field, "It \(deed).") }
    list("\(facts.writer.name) \(deed), and that was not applied.")
    return false
  }

  private mutating func askWhoIsRight(_ field: String, _ problem: Message) -> Bool {
    if resolution == .refuse {
      unsettled.append(Disagreement.Point(field: field, problem: problem))
    }
    return resolution == .takeTheirs
  }

  private mutating func list(_ conflict: Message) {
    if resolution != .keepOurs { news.outside.note(conflict: conflict.text) }
  }
}

extension Booking {
  /// The change that a statement asks for, or `nil` if it tells nothing new. Throws `Disagreement`.
  package func change(
    statedBy facts: BookingFacts, resolution: Resolution, on occasion: Occasion, grids: GridSource
  )
    throws -> BookingChange?
  {
    var comparison = Comparison(of: facts, with: self, resolution: resolution, on: occasion)
    return try comparison.finish(grids: grids)
  }

  /// History that a sheet has loaded is the sheet's to correct. An entry with no origin may be the
  /// desk's.
  fileprivate var wasCheckedInByDesk: Bool {
    guard let arrival = history.firstIndex(where: \.status.hasArrived) else { return false }
    return history[arrival].origin == .desk || history[arrival].origin == nil && arrival > 0
  }
}
