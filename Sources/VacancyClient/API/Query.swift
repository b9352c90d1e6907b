/// The parameters of an address. Those that are nil are left out.
typealias Query = [String: String?]

func + (left: Query, right: Query) -> Query {
  left.merging(right) { _, later in later }
}

extension Stay {
  var query: Query { ["check_in": checkIn.description, "check_out": checkOut.description] }
}

extension ClosedRange<Day> {
  var query: Query { ["from": lowerBound.description, "to": upperBound.description] }
}
