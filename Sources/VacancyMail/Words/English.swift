import VacancyDomain

extension MailWords {
  static let english = MailWords(
    news: News(
      confirmed: "Your booking is confirmed",
      requested: "We have received your request",
      changed: "Your booking has been changed",
      cancelled: "Your booking is cancelled",
      paid: "We have received your payment",
      refunded: "Your money has been returned",
      reminder: "A payment is due soon",
      welcome: { "We look forward to seeing you on \($0)." },
      heldUntil: { "It is not booked until we confirm it. We are holding it for you until \($0)." },
      asItStands: "This is how it stands now.",
      fee: { "The cancellation fee is \($0)." },
      noFee: "There is no fee.",
      received: { "Thank you for your payment of \($0)." },
      sentBack: { "We have returned \($0) to you. It may take a few days to arrive." },
      roomsGone: "We are sorry: your hold had run out, and these dates were no longer available. "
        + "Nothing is booked.",
      wasCancelled: "The booking had been cancelled when your payment reached us.",
      pleasePay: { "Please pay \($0) by \($1)." }),
    stay: Stay(
      reference: "Reference",
      checkIn: "Check-in",
      checkOut: "Check-out",
      address: "Address",
      from: { "from \($0)" },
      until: { "until \($0)" },
      night: Noun("night", "nights"),
      adult: Noun("adult", "adults"),
      child: Noun("child", "children"),
      open: "Open your booking",
      linkWarning: "Anyone with this link can see and cancel the booking.",
      notYou: "If you did not make this booking, you can ignore this mail."),
    money: Money(
      price: "Price",
      total: "Total",
      includes: { "Includes \($0)" },
      item: "Other",
      owed: "Owed",
      paid: "Paid",
      balance: "Balance",
      credit: "To be returned to you",
      payment: "Payment",
      dueNow: "Due now",
      dueBy: { "Due by \($0)" },
      dueAtProperty: "Due at the property"),
    terms: Terms(
      cancellation: "Cancellation",
      free: "Cancellation is free.",
      freeUntil: { "Cancellation is free until \($0)." },
      costs: { "Cancelling costs \($0)." },
      costsFrom: { "From \($0), cancelling costs \($1)." },
      localTimes: "Times are local to the property.",
      terms: "Terms and conditions",
      privacy: "Privacy notice"),
    desk: Desk(
      booked: "New booking",
      requested: "New request",
      changed: "Booking changed",
      cancelled: "Booking cancelled",
      returned: "Payment returned",
      refundFailed: "A refund has failed",
      confirmBy: { "Confirm it by \($0), or it lapses." },
      wentBack: {
        "The guest paid \($0) after the hold had run out or been cancelled. Nothing is "
          + "booked, and the money has gone back."
      },
      stillToReturn: {
        "The refund of \($0) to the guest’s card has failed. The guest has not had the money."
      },
      guest: "Guest",
      email: "E-mail",
      phone: "Phone",
      note: "Note",
      source: "Source",
      openConsole: "Open the console",
      oversold: "Nights are oversold",
      oversoldAdvice:
        "More is sold or blocked than you have on these nights. Move or cancel a booking.",
      failing: "A connection is failing",
      failingSince: {
        "The connection “\($0)” has been failing since \($1). The console shows why."
      },
      test: "Test mail",
      testWorks: "Your mail connection works."))
}
