extension Property {
  /// About how many bytes the settings take in memory.
  package var footprint: Int {
    var bytes =
      1500 + products.footprint + parentsFirst.footprint + loadedProducts.footprint
      + supplements.footprint
    bytes += rooms.footprint + plans.footprint + 400 * promotions.all.count
    for season in seasons {
      bytes += 100 + 40 * season.ranges.count + season.translatedNames.footprint
    }
    for room in rooms { bytes += room.textFootprint }
    for plan in plans {
      bytes += 200 * (1 + plan.bySeason.count) + plan.rooms.footprint + plan.textFootprint
    }
    for charge in charges { bytes += 400 + charge.textFootprint }
    for terms in chargeTermsByRoom { bytes += terms.footprint }
    return bytes
  }
}

extension Described {
  fileprivate var textFootprint: Int {
    (description?.utf8.count ?? 0) + translatedNames.footprint + translatedDescriptions.footprint
  }
}
