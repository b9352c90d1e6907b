extension Command {
  /// In the order in which help lists them.
  static let all: [Command] = [
    .migrate,
    .export, .check,
    .databaseStatus, .databaseURL, .databaseStop,
  ]
}
