import Sheets
import VacancyDomain

extension Layout {
  var remedy: Remedy {
    let titles = unplaced.map { header.titles[$0] }.filter { !$0.isEmpty }
    return Remedy(
      option: "column", unplaced: Array(titles.prefix(SheetReading.maxListed)),
      choices: columnChoices)
  }

  /// Whether its rows are surely stays, though it has no references in any language. A list of
  /// weeks to let has arrivals and departures too, but beside prices.
  private var mayMakeReferences: Bool {
    guard header.dialect == .translated else { return false }
    let hasOwnDates = self["check_in"].map { header.names[$0] == "check_in" } ?? false
    let mayHoldPrices = !unplaced.isEmpty || self["total"] != nil
    return !Self.guestKeys.isDisjoint(with: indices.keys) || hasOwnDates || !mayHoldPrices
  }

  /// What the header lacks, if anything.
  var missing: Message? {
    let found = quoted(header.titles.filter { !$0.isEmpty })
    let advice: Message =
      "The header has \(found). Rename a column, or pass --column 'THEIRS=ours'."
    if isBookings {
      let hasEnd = self["check_out"] != nil || self["nights"] != nil
      let hasIdentity = self["reference"] != nil || mayMakeReferences
      let isWhole = hasIdentity && self["check_in"] != nil && hasEnd
      return isWhole
        ? nil
        : """
        A booking sheet needs check_in, check_out or nights, and reference or guest_name. \
        \(advice)
        """
    }
    let valueColumns = indices.keys.filter { !Self.keys.contains($0) }.sorted()
    if header.shape == .wide {
      guard !valueColumns.isEmpty else { return nil }
      return "A wide sheet holds only prices. Move \(listed(valueColumns)) to a sheet of its own."
    }
    let hasDates = ["date", "from", "season", "period"].contains { self[$0] != nil }
    let hasOneEndOnly = (self["from"] == nil) != (self["to"] == nil)
    guard dated.isEmpty, hasDates, !hasOneEndOnly else {
      return
        """
        A rate sheet needs a header with date, from and to, or season, or else a column for \
        each period. A booking sheet needs check_in and check_out. \(advice)
        """
    }
    return valueColumns.isEmpty ? "No column holds a value, such as price. \(advice)" : nil
  }
}
