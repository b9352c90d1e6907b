import VacancyDomain
import VacancyJSON
import VacancyOperations

extension Command {
  static let recordPayment = Command(
    name: "booking payment", operands: "PROPERTY BOOKING AMOUNT", summary: "Record a payment.",
    details: "BOOKING is its reference or its id. --method is required.",
    options: [.method, .entryReference, .noMail, .preview, .json],
    example: "vacancy booking payment harbour K7M2QX9P 90 --method transfer"
  ) { arguments in
    guard let method = try arguments.choice("method", Transaction.Method.self) else {
      throw UsageError("--method is required.")
    }
    var order = EntryOrder(
      .transaction(method, refunds: nil), amount: try arguments.amount(),
      text: try arguments.entryText(arguments["reference"]))
    order.notifies = !arguments.has("no-mail")
    try TerminalDesk(arguments).enter(order, by: Operations.addTransaction)
  }

  static let recordRefund = Command(
    name: "booking refund", operands: "PROPERTY BOOKING AMOUNT",
    summary: "Record a refund, or have Stripe make one.",
    details: """
      It needs --payment or --method. With a --payment that came through Stripe, `vacancy worker`
      sends the money back to the card.
      """,
    options: [
      Option("payment", value: "N", "The payment that it returns, as `booking show` numbers it."),
      .method, .entryReference, .noMail, .preview, .yes, .json,
    ], example: "vacancy booking refund harbour K7M2QX9P 40 --payment 1"
  ) { arguments in
    let method = try arguments.choice("method", Transaction.Method.self)
    let payment = try arguments.number("payment", 1...Int.max)
    guard method != nil || payment != nil else { throw UsageError("Give --payment or --method.") }
    var order = EntryOrder(
      .transaction(method, refunds: payment), amount: try arguments.amount().negated,
      text: try arguments.entryText(arguments["reference"]))
    order.notifies = !arguments.has("no-mail")
    try TerminalDesk(arguments).enter(order, by: Operations.addTransaction, asking: "Refund it?")
  }

  static let addItem = Command(
    name: "booking item", operands: "PROPERTY BOOKING AMOUNT NAME",
    summary: "Add something that was sold beside the rooms.",
    details: "An AMOUNT below zero is an allowance.",
    options: [Option("allowance", "Take the amount off what is owed."), .preview, .json],
    example: "vacancy booking item harbour K7M2QX9P 12.50 Bar"
  ) { arguments in
    let amount = try arguments.amount(mayBeNegative: true)
    let turnsSign = arguments.has("allowance") && amount.units > 0
    let order = EntryOrder(
      .item, amount: turnsSign ? amount.negated : amount,
      text: try arguments.entryText(arguments.operands[3]))
    try TerminalDesk(arguments).enter(order, by: Operations.addItem)
  }

  static let payByCard = Command(
    name: "booking pay", operands: "PROPERTY BOOKING",
    summary: "Print the address at which the guest can pay by card.",
    details: "The page is Stripe's, and lasts about 30 minutes.",
    options: [Option("amount", value: "AMOUNT", "More than is due, up to the balance."), .json],
    example: "vacancy booking pay harbour K7M2QX9P"
  ) { arguments in
    var order = PaymentOrder()
    order.amount = try arguments.value("amount", ExactDecimal.init, expected: Arguments.amountForm)
    let desk = try TerminalDesk(arguments)
    let card = try desk.perform(Operations.pay, (order, false), booking: desk.namedBooking().id)
    guard arguments.wantsJSON else { return Terminal.show((card.url ?? "").printable) }
    Terminal.show(json: Answer.cardSession(for: card.ask, at: card.url, until: card.expiresAt))
  }
}

extension Option {
  fileprivate static let method = Option(
    "method", value: Transaction.Method.allCases.map(\.rawValue).joined(separator: "|"),
    "How the money came or went.")
  fileprivate static let entryReference = Option(
    "reference", value: "TEXT", "Such as the number of a receipt.")
}

extension Arguments {
  fileprivate static let amountForm = "an amount such as 95.50"

  /// The third operand. Where the command says which way the money goes, it has no sign.
  fileprivate func amount(mayBeNegative: Bool = false) throws(UsageError) -> ExactDecimal {
    guard let amount = ExactDecimal(operands[2]),
      amount.units > 0 || mayBeNegative && amount.units < 0
    else {
      throw UsageError("AMOUNT takes \(Self.amountForm), not '\(operands[2].excerpt)'.")
    }
    return amount
  }

  fileprivate func entryText(_ text: String?) throws(UsageError) -> String? {
    guard text?.unicodeScalars.count ?? 0 <= Entry.maxTextLength else {
      throw UsageError("A reference or a name has at most \(Entry.maxTextLength) characters.")
    }
    return text
  }
}

extension ExactDecimal {
  fileprivate var negated: ExactDecimal { ExactDecimal(units: -units, decimals: decimals) }
}

extension TerminalDesk {
  fileprivate func enter(
    _ order: EntryOrder, by operation: Operations.Operation<NewEntry, ShownBooking>,
    asking question: String? = nil
  ) throws {
    let id = try namedBooking().id
    try write(asking: question) {
      try perform(operation, NewEntry(order, options: $0), booking: id)
    }
  }
}
