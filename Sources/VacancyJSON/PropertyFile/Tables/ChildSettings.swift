import VacancyDomain

extension ValueForm<[ChildBand]> {
  /// Youngest first.
  static let childBands = list(of: StatedBand.form, count: 0...Limits.childAges.count) {
    band, node, earlier in
    guard earlier.contains(where: { $0.maxAge == band.maxAge }) else { return }
    node.fault(
      "overlaps an earlier band, which also ends at \(band.maxAge). Give each its own max_age.",
      in: "max_age")
  }
  .converted({ bands, _ in bands.sorted { $0.maxAge < $1.maxAge } }, back: { $0 })
}

private struct StatedBand {
  var maxAge: Int?
  var price: Price?
  var percent: Percent?

  static let table = SettingTable(
    blank: StatedBand(), oneOf: ["price", "percent"],
    [
      .optional("max_age", \.maxAge, .integer(Limits.childAges), "The oldest child in the band.")
        .required,
      .optional("price", \.price, .money, "What a child pays for a night."),
      .optional(
        "percent", \.percent, .share,
        "A share of one standard guest's price or, if derived, of amount_per_guest."),
    ])

  static let form = ValueForm.object(table).converted(
    { stated, _ -> ChildBand? in
      let cost = stated.percent.map(ChildBand.Cost.percent) ?? .price(stated.price ?? 0)
      return stated.maxAge.map { ChildBand(maxAge: $0, cost: cost) }
    },
    back: { band in
      switch band.cost {
      case .price(let price): StatedBand(maxAge: band.maxAge, price: price)
      case .percent(let percent): StatedBand(maxAge: band.maxAge, percent: percent)
      }
    })
}
