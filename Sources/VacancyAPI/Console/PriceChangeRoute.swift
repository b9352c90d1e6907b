import VacancyDomain
import VacancyImport
import VacancyJSON
import VacancyOperations

extension Route {
  static let priceChanges = Route(
    "price_changes", .post, "\(property)/price-changes", Operations.workOutPriceChanges,
    lane: .admin, body: .edits, log: .failuresOnly
  ) { call, workOut in
    try call.refuseQuery()
    let changes = try call.body(PriceChangesRequest.read)
    do {
      let (prices, currency) = try await workOut(changes)
      let body = JSONWriter.object { json in json.put("prices", prices.map(currency.format)) }
      return .json(body, mayGzip: true)
    } catch let fault as Fault {
      throw Problem(422, "invalid_price_change", fault.message.text)
    }
  }
}

private enum PriceChangesRequest {
  typealias Change = (price: ExactDecimal, change: ValueChange)

  private static let maxChanges = 100_000
  /// A change is an object of two members, and so is at most the request.
  private static let maxValues = (maxChanges + 1) * 3

  static func read(_ body: [UInt8]) throws -> PriceChanges {
    try JSONOutline(of: body).require(maxItems: maxChanges, in: "changes", maxValues: maxValues)
    return try JSONNode.read(body, as: .strict) { node in
      guard let request = node.object(["changes", "round_to"]) else { return nil }
      let roundTo = request["round_to"]?.decimal()
      let changes = request.required("changes")?.items(1...maxChanges)?.compactMap(change)
      return changes.map { (changes: $0, roundTo: roundTo) }
    }
  }

  private static func change(_ node: JSONNode) -> Change? {
    guard let entry = node.object(["price", "change"]) else { return nil }
    let price = entry.required("price")?.decimal()
    let change = entry.required("change")?.parsed(
      ValueChange.init, expected: "a change in quotes, such as \"+10%\" or \"-15\"")
    guard let price, let change else { return nil }
    return (price, change)
  }
}
