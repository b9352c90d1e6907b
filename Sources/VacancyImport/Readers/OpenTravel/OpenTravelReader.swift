import VacancyDomain

/// Reads an OpenTravel notification, bare or in a SOAP envelope, with one of its messages in memory at a time.
final class OpenTravelReader {
  private enum Kind: String, CaseIterable {
    case rates = "OTA_HotelRateAmountNotifRQ"
    case availability = "OTA_HotelAvailNotifRQ"
    case inventory = "OTA_HotelInvCountNotifRQ"

    var message: String {
      switch self {
      case .rates: "RateAmountMessage"
      case .availability: "AvailStatusMessage"
      case .inventory: "Inventory"
      }
    }

    var list: String { self == .inventory ? "Inventories" : message + "s" }
  }

  private static let maxMessageBytes = 16 << 20

  let intake: Intake
  var singleRooms = SingleRooms()

  private var kind: Kind?
  private var hasReadAny = false
  private var isCompleteSet = false
  /// The properties of this notification so far, and that of the list that is open.
  private var named: Set<Code> = []
  private var property: StagedProperty?
  /// The element that is being gathered, then its open descendants.
  private var open: [Element] = []
  private var gathered = 0

  private init(_ intake: Intake) { self.intake = intake }

  static func read(_ file: ImportFile, into intake: Intake) throws {
    let encoding = try intake.options.encoding ?? XMLInput.declaredEncoding(in: file.bytes().next())
    let reader = OpenTravelReader(intake)
    try XMLStream.read(file.text(encoding: encoding)) { event in
      if case .start(let tag) = event { try reader.start(tag) }
      if case .end = event { try reader.end() }
    }
    guard reader.hasReadAny else { throw unknown(nil) }
  }

  private func start(_ tag: XMLTag) throws {
    if open.isEmpty, kind == nil, tag.name != "Header" {
      if tag.name == "Envelope" || tag.name == "Body" { return }
      guard let kind = Kind(rawValue: tag.name) else { throw Self.unknown(tag) }
      if tag["NotifType"] ?? "Delta" != "Delta" { throw Element(tag: tag).notUnderstood("NotifType") }
      (self.kind, hasReadAny, isCompleteSet, named) = (kind, true, false, [])
    } else if open.isEmpty, property == nil, tag.name == kind?.list {
      try startList(Element(tag: tag))
    } else {
      let size = tag.attributes.reduce(tag.name.utf8.count + 16) { $0 + $1.key.utf8.count + $1.value.utf8.count + 4 }
      gathered = (open.isEmpty ? 0 : gathered) + size
      guard gathered <= Self.maxMessageBytes else {
        throw Fault.final("One message is over the limit of 16 MiB. Split it.", line: tag.line)
      }
      open.append(Element(tag: tag))
    }
  }

  private func end() throws {
    guard let element = open.popLast() else {
      if property.take() == nil, kind.take() != nil { try singleRooms.finish(into: intake) }
      return
    }
    guard open.isEmpty else { return open[open.count - 1].children.append(element) }
    guard let kind else { return }
    guard let property else { return try readHeading(element, of: kind) }
    try intake.row(line: element.tag.line) {
      guard element.name == kind.message else { throw element.notUnderstood }
      switch kind {
      case .rates: try readRates(element, of: property)
      case .availability: try readAvailability(element, of: property)
      case .inventory: try readInventory(element, of: property)
      }
    }
  }

  /// What a notification holds beside its list of messages.
  private func readHeading(_ element: Element, of kind: Kind) throws {
    if element.name == "POS" || element.name == "TPA_Extensions" && element.children.isEmpty { return }
    guard element.name == "UniqueID" else { throw element.notUnderstood }
    guard element["Instance"]?.lowercased() == "completeset" else { return }
    guard kind != .rates else { throw element.fault("A CompleteSet of rates is not understood.", in: "Instance") }
    guard named.isEmpty else { throw element.fault("It must come before \(kind.list).", in: "Instance") }
    isCompleteSet = true
  }

  private func startList(_ list: Element) throws {
    let property = try intake.property(list["HotelCode"] ?? (intake.options.property == nil ? list["HotelName"] : nil))
    self.property = property
    guard named.insert(property.code).inserted, isCompleteSet else { return }
    let clock = property.settings.clock(at: intake.now)
    let nights = try Dates(from: max(clock.today, Dates.earliest), to: min(clock.lastDay, Dates.latest))
    // The messages that follow win over this.
    try intake.addition { try intake.setRoomsLeft(0, of: intake.rooms("*", of: property), on: nights) }
    intake.note("complete_set", "A CompleteSet: no room is left on the nights that it omits, up to \(nights.last).")
  }

  private static func unknown(_ tag: XMLTag?) -> Fault {
    Fault("This XML is none of: \(listed(Kind.allCases.map(\.rawValue))).", value: tag?.name, line: tag?.line)
  }
}
