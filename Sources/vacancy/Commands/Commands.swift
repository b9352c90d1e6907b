extension Command {
  /// In the order in which help lists them.
  static let all: [Command] = [
    .migrate,
    .databaseStatus, .databaseURL, .databaseStop,
  ]
}
