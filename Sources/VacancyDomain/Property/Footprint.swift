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
    for room in rooms {
      bytes += room.textFootprint + room.face.footprint + heapBytes(of: room.units)
    }
    bytes += policy.face.footprint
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

extension Face {
  fileprivate var footprint: Int {
    let lines = [contact.email, contact.website, contact.street, termsURL, privacyURL, logo]
    let translated = texts.map { $0.text.utf8.count + $0.translations.footprint }.reduce(0, +)
    return MemoryLayout<Face>.size + translated + heapBytes(of: images + lines.compactMap { $0 })
  }
}

extension RoomFace {
  fileprivate var footprint: Int { heapBytes(of: images) + (address?.utf8.count ?? 0) }
}

private func heapBytes(of texts: [String]) -> Int {
  texts.reduce(0) { bytes, text in bytes + 48 + text.utf8.count }
}
