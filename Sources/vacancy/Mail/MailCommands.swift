import HTTPClient
import VacancyChannels
import VacancyDomain
import VacancyOperations

extension Option {
  static let noMail = Option("no-mail", "Do not write to the guest about it.")
}

extension Command {
  static let bookingLink = Command(
    name: "booking link", operands: "PROPERTY BOOKING",
    summary: "Make a link that opens a booking for its guest.",
    details: "Whoever has it can see and cancel the booking. It needs VACANCY_PUBLIC_URL.",
    example: "vacancy booking link harbour K7M2QX9P"
  ) { arguments in
    let desk = try TerminalDesk(arguments)
    Terminal.show(try desk.perform(Operations.makeLink, (), booking: desk.namedBooking().id))
  }

  static let bookingMail = Command(
    name: "booking mail", operands: "PROPERTY BOOKING",
    summary: "Send the guest their confirmation again.",
    details: "For a request, or a cancelled booking, it sends that mail instead.",
    example: "vacancy booking mail harbour K7M2QX9P"
  ) { arguments in
    let desk = try TerminalDesk(arguments)
    _ = try desk.perform(Operations.mailAgain, nil, booking: desk.namedBooking().id)
    Terminal.show("The mail is queued. `vacancy worker` sends it.")
  }

  static let testMail = Command(
    name: "mail test", operands: "PROPERTY", summary: "Send a test mail, and say what came of it.",
    options: [Option("to", value: "ADDRESS", "Its recipient, in place of the property's own.")],
    example: "vacancy mail test harbour"
  ) { arguments in
    let recipient = try arguments.value("to", MailAddress.init, expected: MailAddress.form)
    let address = try arguments.perform(Operations.sendTestMail, TestMail(to: recipient, in: nil))
    Terminal.show("The mail server has taken a test mail to \(address).")
  }
}
