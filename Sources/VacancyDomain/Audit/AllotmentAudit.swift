extension Audit {
  /// A lower count, a calendar's block or a channel's booking can take rooms that were kept.
  func findShortAllotments(in counted: StoredMonths, into findings: inout Findings) {
    let today = clock.today
    for month in counted.pages.keys.sorted() where month >= today.month {
      for short in counted.shortAllotments(at: property, in: month, today: today) {
        let finding = finding(
          .allotmentTooLarge, short.product, field: .allotment,
          "The allotment is \(short.allotment.size), and there are rooms for \(short.rooms).",
          remedy: "Free some rooms, or lower the allotment and tell the group.")
        findings.add(finding, on: [short.allotment.night])
      }
    }
  }
}
