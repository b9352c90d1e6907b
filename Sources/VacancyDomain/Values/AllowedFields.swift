extension Property {
  /// Which values a series can have under these settings.
  package enum AllowedFields: Sendable {
    case all
    /// Its plan is derived.
    case allButPrices
    /// Its room type or product does not exist.
    case nothing

    package func allows(_ field: Field) -> Bool {
      switch self {
      case .all: true
      case .allButPrices: field.kind != .price
      case .nothing: false
      }
    }
  }

  package func allowedFields(of series: Series) -> AllowedFields {
    if series == .property { return .all }
    guard let room = rooms.firstIndex(where: { $0.code.key == series.room }) else {
      return .nothing
    }
    if series.isInventory { return .all }
    guard let plan = plans.firstIndex(where: { $0.code.key == series.plan }) else {
      return .nothing
    }
    guard let product = product(room: room, plan: plan) else { return .nothing }
    return product.parent == nil ? .all : .allButPrices
  }

  /// Whether every value that earlier settings could hold, and every room sold, keeps its meaning
  /// under these.
  package func keepsAll(of earlier: Property) -> Bool {
    guard currency == earlier.currency else { return false }
    guard earlier.rooms.allSatisfy({ roomIndex($0.code) != nil }) else { return false }
    return earlier.products.allSatisfy { product in
      switch allowedFields(of: earlier.series(of: product)) {
      case .all: true
      // A product that was derived already had no prices to lose.
      case .allButPrices: product.parent != nil
      case .nothing: false
      }
    }
  }
}
