import Sheets
import VacancyDomain

/// Reads OpenTravel notifications, bare or in a SOAP envelope, with one of their messages in memory
/// at a time.
final class OpenTravelReader {
  private static let maxMessageBytes = 16 << 20

  let intake: Intake
  /// What can be judged only once all of a notification is in.
  var singleRooms = SingleRooms()
  var planLimits = PlanLimits()
  var planTerms = PlanTerms()

  /// The notification that is being read, and the property of its list of messages that is open.
  private var notification: Notification?
  private var property: NamedProperty?
  private var hasReadAny = false
  /// The element that is being gathered, then its open descendants.
  private var open: [Element] = []
  private var gatheredBytes = 0
  /// How much of the file has been read since the last message ended.
  private var bytesSinceMessage = 0

  private init(_ intake: Intake) { self.intake = intake }

  static func read(_ file: ImportFile, into intake: Intake) throws {
    let reader = OpenTravelReader(intake)
    let source = try file.markup(encoding: intake.options.encoding)
    try XMLStream.read(reader.counting(source)) { event in
      if case .start(let tag) = event { try reader.start(tag) }
      if case .end = event { try reader.end() }
    }
    guard reader.hasReadAny else { throw Notification.unknown(nil) }
  }

  /// White space and comments take time too, though nothing of them is gathered.
  private func counting(_ source: ByteSource) -> ByteSource {
    ByteSource { [self] in
      guard bytesSinceMessage <= Self.maxMessageBytes else { throw Self.longMessage(line: nil) }
      let chunk = try source.next()
      bytesSinceMessage += chunk.count
      return chunk
    }
  }

  private static func longMessage(line: Int?) -> Fault {
    .final("One message is over the limit of 16 MiB. Split it.", line: line)
  }

  private func start(_ tag: XMLTag) throws {
    if open.isEmpty, notification == nil, tag.name != "Header" {
      if tag.name == "Envelope" || tag.name == "Body" { return }
      notification = try Notification(tag)
      hasReadAny = true
    } else if open.isEmpty, property == nil, tag.name == notification?.kind.listName {
      try startList(Element(tag: tag))
    } else {
      try gather(tag)
    }
  }

  private func gather(_ tag: XMLTag) throws {
    if open.isEmpty { gatheredBytes = 0 }
    gatheredBytes += tag.name.utf8.count + 16
    for (name, value) in tag.attributes { gatheredBytes += name.utf8.count + value.utf8.count + 4 }
    guard gatheredBytes <= Self.maxMessageBytes else { throw Self.longMessage(line: tag.line) }
    open.append(Element(tag: tag))
  }

  private func end() throws {
    if let element = open.popLast() {
      if open.isEmpty { try read(element) } else { open[open.count - 1].children.append(element) }
    } else if property != nil {
      property = nil
    } else if let finished = notification.take() {
      try singleRooms.finish(isCompleteSet: finished.isCompleteSet, into: intake)
      try planLimits.finish(into: intake)
      try planTerms.finish(into: intake)
    }
  }

  /// Takes a whole element. One that is outside any notification is a SOAP header, and says nothing
  /// of what sells.
  private func read(_ element: Element) throws {
    bytesSinceMessage = 0
    guard let current = notification else { return }
    guard let property else {
      try notification?.readHeading(element)
      return
    }
    try intake.row(line: element.tag.line) {
      guard element.name == current.kind.messageName else { throw element.notUnderstood }
      switch current.kind {
      case .rates: try readRates(element, of: property, as: current.mode)
      case .availability: try readAvailability(element, of: property)
      case .inventory: try readInventory(element, of: property)
      }
    }
  }

  private func startList(_ list: Element) throws {
    // A name counts only where nothing else tells the property.
    let name = intake.options.property == nil ? list["HotelName"] : nil
    let property = try intake.property(list["HotelCode"] ?? name)
    self.property = property
    let isFirstList = notification?.properties.insert(property.code).inserted == true
    if isFirstList, notification?.isCompleteSet == true { try leaveNoRoom(at: property) }
  }

  /// It closes nights far beyond the horizon, or they would open one by one as the horizon moves.
  private func leaveNoRoom(at property: NamedProperty) throws {
    let today = property.settings.zone.day(at: intake.now)
    let nights = try Dates(
      from: max(today, Dates.earliest), to: openEndedNights(around: today).upperBound - 1)
    // The messages that follow win over this.
    try intake.addition {
      try intake.setRoomsLeft(0, of: intake.rooms("*", of: property), on: nights)
    }
    intake.note(
      "complete_set",
      "A CompleteSet: no room is left on the nights that it omits, up to \(nights.last).")
  }
}
