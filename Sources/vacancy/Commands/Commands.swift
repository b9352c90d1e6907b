extension Command {
  /// In the order in which help lists them.
  static let all: [Command] = [
    .demo, .migrate, .properties, .import, .imports, .undo,
    .rates, .set,
    .export, .check, .schema, .image,
    .calendar, .quote, .search,
    .run, .recompute, .worker, .serve,
    .backup, .restore, .doctor,
    .addUser, .listUsers, .changeUser, .resetUser, .removeUser,
    .createKey, .listKeys, .revokeKey,
    .addConnection, .listConnections, .changeConnection, .resumeConnection, .syncConnection,
    .connectionTasks, .removeConnection, .resealConnections,
    .bookings,
    .makeBooking, .showBooking, .changeBooking,
    .confirmBooking, .checkIn, .checkOut, .cancelBooking, .markNoShow, .reinstateBooking,
    .recordPayment, .recordRefund, .addItem, .payByCard,
    .bookingLink, .bookingMail, .testMail,
    .roomPlan, .chooseUnit, .cleanUnit, .addOutage, .endOutage,
    .allotments,
    .report, .forecast, .erase,
    .databaseStatus, .databaseURL, .databaseStop,
    .manual, .completions,
  ]
}
