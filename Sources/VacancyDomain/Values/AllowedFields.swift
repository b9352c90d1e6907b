extension Property {
  /// Which values a series can have under these settings.
  package enum AllowedFields: Sendable {
    case all
    /// Its plan is derived.
    case allButPrices
    /// Its room type or product does not exist.
    case nothing

    package func allows(_ field: Field) -> Bool { self == .all || self == .allButPrices && field.kind != .price }
  }

  package func holding(of series: Series) -> AllowedFields {
    if series == .property { return .all }
    guard let room = rooms.firstIndex(where: { $0.code.key == series.room }) else { return .nothing }
    if series.isInventory { return .all }
    guard let product = products.first(where: { $0.room == room && plans[$0.plan].code.key == series.plan }) else {
      return .nothing
    }
    return product.parent == nil ? .all : .allButPrices
  }

  /// Whether every value that earlier settings could hold, and every room sold, keeps its meaning under these.
  package func keepsAll(of earlier: Property) -> Bool {
    currency == earlier.currency && earlier.rooms.allSatisfy { roomIndex($0.code) != nil }
      && earlier.products.allSatisfy { product in
        let holding = holding(of: earlier.series(of: product))
        return holding == .all || holding == .allButPrices && product.parent != nil
      }
  }
}
