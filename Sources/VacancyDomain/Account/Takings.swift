/// What one booking's transactions add to reports. It is stored beside the booking, as its
/// `SalesSummary` is, so that a report decodes no booking.
package struct Takings: BookingSummary, Sendable {
  struct Sum {
    let day: Day
    let method: Transaction.Method
    let currency: String
    let amount: Money
  }

  /// Money is paid for a whole booking, and counts under its first room.
  let room: String
  let plan: String?
  let source: String
  let country: String?
  let bookedOn: Day
  let sums: [Sum]
}

extension Takings {
  /// `nil` for a booking with no transaction.
  package init?(of booking: Booking) {
    guard !booking.account.transactions.isEmpty else { return nil }
    let sums = booking.account.transactions.map {
      Sum(
        day: $0.entry.day, method: $0.method, currency: $0.entry.currency.code,
        amount: $0.entry.amount)
    }
    self.init(
      room: booking.rooms[0].room.text, plan: booking.rooms[0].plan?.text, source: booking.source,
      country: booking.guest?.country, bookedOn: booking.bookedOn, sums: sums)
  }

  package var firstDay: Day? { sums.map(\.day).min() }
  package var lastDay: Day? { sums.map(\.day).max() }

  /// It tells its own length, so that many can come as one value.
  package var packed: [UInt8] {
    var packer = Packer(capacity: 64)
    packer.put(room)
    packer.put(plan)
    packer.put(source)
    packer.put(country)
    packer.put(bookedOn)
    packer.put(sums) { packer, sum in
      packer.put(sum.day)
      packer.put(choice: sum.method)
      packer.put(sum.currency)
      packer.put(signed: sum.amount)
    }
    return packer.bytes
  }

  package init(from packed: inout Unpacker) throws {
    try self.init(
      room: packed.requiredText(), plan: packed.text(), source: packed.requiredText(),
      country: packed.text(), bookedOn: packed.day(),
      sums: packed.list {
        try Sum(
          day: $0.day(), method: $0.choice(), currency: $0.requiredText(), amount: $0.signed())
      })
  }
}
