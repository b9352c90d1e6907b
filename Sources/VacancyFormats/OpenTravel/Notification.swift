import Sheets
import VacancyDomain

/// What an OpenTravel notification says about all of its messages.
struct Notification {
  enum Kind: String, CaseIterable {
    case rates = "OTA_HotelRateAmountNotifRQ"
    case availability = "OTA_HotelAvailNotifRQ"
    case inventory = "OTA_HotelInvCountNotifRQ"

    var messageName: String {
      switch self {
      case .rates: "RateAmountMessage"
      case .availability: "AvailStatusMessage"
      case .inventory: "Inventory"
      }
    }

    var listName: String { self == .inventory ? "Inventories" : messageName + "s" }
  }

  /// What a message does to the prices that its nights already have.
  enum Mode: String {
    /// It replaces those for the numbers of guests that it names.
    case delta = "Delta"
    /// It replaces all of them.
    case overlay = "Overlay"
    /// It clears all of them.
    case remove = "Remove"
  }

  let kind: Kind
  let mode: Mode
  private(set) var isCompleteSet = false
  /// Those that it has named so far.
  var properties: Set<Code> = []

  init(_ tag: XMLTag) throws {
    guard let kind = Kind(rawValue: tag.name) else { throw Self.unknown(tag) }
    self.kind = kind
    let root = Element(tag: tag)
    let target = root["Target"] ?? "Production"
    guard target.lowercased() == "production" else {
      throw root.fault(
        "This message is not meant for a live system. To load it, set Target to Production.",
        in: "Target")
    }
    // A message of counts always replaces those of its nights, so to overlay them is the same.
    let understood: [Mode] =
      switch kind {
      case .rates: [.delta, .overlay, .remove]
      case .availability: [.delta]
      case .inventory: [.delta, .overlay]
      }
    guard let mode = Mode(rawValue: root["NotifType"] ?? "Delta"), understood.contains(mode) else {
      throw root.notUnderstood("NotifType")
    }
    self.mode = mode
    // With any other scope, a message might clear other products' prices than those that it names.
    let scope = root["NotifScopeType"] ?? "ProductRate"
    guard mode == .delta || scope == "ProductRate" else {
      throw root.notUnderstood("NotifScopeType")
    }
  }

  /// Takes an element that stands beside the list of messages.
  mutating func readHeading(_ element: Element) throws {
    let isEmptyExtension = element.name == "TPA_Extensions" && element.children.isEmpty
    if element.name == "POS" || isEmptyExtension { return }
    guard element.name == "UniqueID" else { throw element.notUnderstood }
    guard element["Instance"]?.lowercased() == "completeset" else { return }
    guard kind != .rates else {
      throw element.fault("A CompleteSet of rates is not understood.", in: "Instance")
    }
    guard properties.isEmpty else {
      throw element.fault("It must come before \(kind.listName).", in: "Instance")
    }
    isCompleteSet = true
  }

  static func unknown(_ tag: XMLTag?) -> Fault {
    Fault(
      "This XML is none of: \(listed(Kind.allCases.map(\.rawValue))).", value: tag?.name,
      line: tag?.line)
  }
}
