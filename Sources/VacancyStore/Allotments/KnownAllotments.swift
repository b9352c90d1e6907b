import VacancyDomain

/// What a server has read of a property's allotments. They change only with its rates, so a booking
/// need not read them again. It always reads their pick-up.
struct KnownAllotments: Sendable {
  /// The `stockKey` of each product that has an allotment on any night.
  let holders: Set<String>
  private var pages: [Month: [SeriesMonth]] = [:]

  init(holders: Set<String>) { self.holders = holders }

  /// Whether the inventory of these months can be read without its allotments.
  func covers(_ months: [Month]) -> Bool {
    holders.isEmpty || months.allSatisfy { pages[$0] != nil }
  }

  /// Gives an inventory the allotments that are known, and learns those of its other months.
  mutating func exchangePages(of months: [Month], with inventory: inout StoredMonths) {
    guard !holders.isEmpty else { return }
    for month in months {
      if let known = pages[month] {
        for page in known { inventory.insert(page) }
      } else {
        pages[month] = (inventory.pages[month] ?? [:]).values.filter { $0.has(.allotment) }
      }
    }
  }

  /// About how many bytes it takes in memory.
  var footprint: Int {
    pages.values.reduce(0) { bytes, ofMonth in bytes + 64 + 800 * ofMonth.count }
  }
}
