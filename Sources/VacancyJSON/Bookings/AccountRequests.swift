import VacancyDomain

/// The bodies of the account's routes.
extension BookingRequest {
  package static func transaction(_ body: [UInt8]) throws -> EntryOrder {
    try JSONNode.read(body, as: .strict) { node in
      guard let request = node.object(["amount", "method", "reference", "refunds", "notify"]) else {
        return nil
      }
      let amount = request.required("amount")?.decimal()
      let refunds = request["refunds"]?.integer(1...Int(Int32.max))
      let given = request["refunds"] == nil ? request.required("method") : request["method"]
      let names = Transaction.Method.allCases.map(\.rawValue).joined(separator: ", ")
      let method = given?.parsed(Transaction.Method.init(rawValue:), expected: "one of: \(names)")
      let reference = request["reference"]?.text(limit: Entry.maxTextLength)
      let notifies = request["notify"]?.bool() ?? true
      guard let amount else { return nil }
      var order = EntryOrder(
        .transaction(method, refunds: refunds), amount: amount, text: reference)
      order.notifies = notifies
      return order
    }
  }

  /// The body may be empty.
  package static func payment(_ body: [UInt8]) throws -> PaymentOrder {
    guard !body.isEmpty else { return PaymentOrder() }
    return try JSONNode.read(body, as: .strict) { node in
      guard let request = node.object(["amount", "guest", "accept_terms"]) else { return nil }
      var order = PaymentOrder()
      order.amount = request["amount"]?.decimal()
      order.guest = request["guest"].flatMap(guest)
      order.acceptsTerms = request["accept_terms"]?.bool() ?? false
      return order
    }
  }

  package static func item(_ body: [UInt8]) throws -> EntryOrder {
    try JSONNode.read(body, as: .strict) { node in
      guard let request = node.object(["name", "amount"]) else { return nil }
      let name = request.required("name")?.text(limit: Entry.maxTextLength)
      let amount = request.required("amount")?.decimal()
      return amount.map { EntryOrder(.item, amount: $0, text: name) }
    }
  }
}
