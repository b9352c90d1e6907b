/// The commands of one subject: a section of docs/commands.md.
struct CommandTopic: Sendable {
  let title: String
  let commands: [Command]

  init(_ title: String, _ commands: [Command]) {
    self.title = title
    self.commands = commands
  }
}

extension Command {
  /// In the order in which help lists them.
  static var all: [Command] { topics.flatMap(\.commands) }

  static let topics: [CommandTopic] = [
    CommandTopic("Looking around", [.demo, .properties, .calendar, .quote, .search]),
    CommandTopic(
      "Settings and rates",
      [.import, .imports, .undo, .rates, .set, .export, .check, .schema, .image]),
    CommandTopic(
      "Bookings",
      [
        .bookings, .makeBooking, .showBooking, .changeBooking, .confirmBooking,
        .checkIn, .checkOut, .cancelBooking, .markNoShow, .reinstateBooking, .erase,
      ]),
    CommandTopic(
      "Payments and mail",
      [.recordPayment, .recordRefund, .addItem, .payByCard, .bookingLink, .bookingMail, .testMail]),
    CommandTopic(
      "Rooms", [.roomPlan, .chooseUnit, .cleanUnit, .addOutage, .endOutage, .allotments]),
    CommandTopic("Reports", [.report, .forecast]),
    CommandTopic(
      "Staff and keys",
      [
        .addUser, .listUsers, .changeUser, .resetUser, .removeUser,
        .createKey, .listKeys, .revokeKey,
      ]),
    CommandTopic(
      "Connections",
      [
        .addConnection, .listConnections, .changeConnection, .resumeConnection, .syncConnection,
        .connectionTasks, .removeConnection, .resealConnections,
      ]),
    CommandTopic(
      "Running an installation",
      [
        .run, .serve, .worker, .recompute, .migrate, .backup, .restore, .doctor,
        .databaseStatus, .databaseURL, .databaseStop, .manual, .completions,
      ]),
  ]
}
