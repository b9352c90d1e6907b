import Foundation
import VacancyClient

/// Payments, refunds, a card and the guest's mail.
func keepAccounts(at desk: PropertyClient, guest app: PropertyClient) async throws -> [String:
  String?]
{
  let guest = Guest(name: "Guest One", email: "guest@example.com")
  let rooms = [RoomRequest(room: "DBL", plan: "FLEX")]
  let hold = try await app.book(
    BookingRequest(stay: april, rooms: rooms, hold: true), idempotencyKey: UUID())
  let id = hold.id
  let unpaid = try await problem { try await app.confirm(id, guest: guest, token: hold.token) }
  let confirmed = try await desk.confirm(id, guest: guest, acceptTerms: true)
  let card = try await app.pay(id, token: hold.token)
  var owing = BookingFilter()
  owing.balance = .due
  let due = try await desk.bookings(owing).bookings

  let key = UUID()
  let sum = Amount("250.00")!
  _ = try await desk.withoutMail.recordPayment(id, sum, by: .cash, idempotencyKey: key)
  let paid = try await desk.withoutMail.recordPayment(id, sum, by: .cash, idempotencyKey: key)
  let payment = paid.transactions[0]
  _ = try await desk.withoutMail.refund(id, Amount("30")!, of: payment.id, idempotencyKey: UUID())
  _ = try await desk.recordRefund(id, Amount("0.50")!, by: .transfer, idempotencyKey: UUID())
  let allowed = try await desk.addItem(
    id, name: "Goodwill", amount: -Amount("2.00")!, idempotencyKey: UUID())
  let today = Day("2047-03-04")!
  let received = try await desk.report(today...today, asOf: today).total.received

  let dryMail = try await problem { try await desk.dryRun.mailAgain(id) }
  let mailed = try await desk.mailAgain(id)
  let preview = try await desk.previewMail(.confirmed, about: id)
  return [
    "unpaid": "\(unpaid?.code == .paymentRequired)",
    "confirmed": "\(confirmed.due) \(confirmed.acceptedTerms != nil) \(due.map(\.id) == [id])",
    "card": "\(confirmed.actions.contains(.pay)) \(card.amount) \(card.url != nil)",
    "paid": "\(paid.paid) \(paid.balance) \(payment.method) \(payment.refundable!)",
    "entries": "\(allowed.transactions.map(\.amount)) \(allowed.items[0].amount)",
    "received": "\(received["cash"]!) \(received["transfer"]!)",
    "mails": "\(dryMail!.code) \(mailed.mails.map(\.kind))",
    "preview": "\(preview.text.contains(confirmed.reference))",
    "link": try await desk.guestLink(id).host(),
    "test": try await desk.sendTestMail(to: "desk@example.com"),
  ]
}
