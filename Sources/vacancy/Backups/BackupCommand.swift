import Foundation
import VacancyChannels
import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyStore

extension Command {
  static let backup = Command(
    name: "backup", operands: "FILE", summary: "Write all data, and the secret key, to one file.",
    details: """
      It is of one moment, and guests can book meanwhile. Only its owner can read FILE, and an
      earlier backup of that name stays until the new one is whole. With - it goes to standard
      output. It is not encrypted, so keep it as safe as the server.
      """,
    options: [Option("without-key", "Leave the secret key out, to keep it apart."), .json],
    example: "vacancy backup /mnt/safe/hotel.backup"
  ) { arguments in
    let path = arguments.operands[0]
    let isPiped = path == "-"
    guard !isPiped || (isatty(STDOUT_FILENO) == 0 && !arguments.wantsJSON) else {
      throw UsageError("With -, standard output takes the backup alone. Send it to a file or pipe.")
    }
    let file = isPiped ? nil : BackupFile(path: path)
    let termination = Termination()
    Thread.detachNewThread {
      termination.wait()
      file?.discardDraft()
      Terminal.say("vacancy: Interrupted, so no backup was made.")
      _exit(1)
    }
    let database = try Environment.existingDatabase()
    let keys = arguments.has("without-key") ? [] : try Environment.openingKeys()
    let contents =
      try file?.write(database, secretKeys: keys)
      ?? BackupWriter(to: STDOUT_FILENO, named: "the output", secretKeys: keys).write(database)
    // The backup is good even if its schema is too old for either of these.
    try? database.session { try $0.noteSuccess(of: .backup) }
    let sealed = try? database.session { session in
      try SealedSecrets(in: session, keys: keys.first.map { SecretKeys($0, spare: keys.last) })
    }

    if let file, arguments.wantsJSON {
      Terminal.show(
        json: JSONWriter.object { json in
          json.put("file", file.path)
          json.put("bytes", file.size)
          json.put("properties", contents.propertyCount)
          json.put("bookings", contents.bookingCount)
          json.put("holds_secret_key", !keys.isEmpty)
        })
    } else {
      let tell = isPiped ? Terminal.say(_:) : Terminal.show(_:)
      let destination = file.map { " to \($0.path.printable)" } ?? ""
      tell("Backed up \(contents.summary)\(destination).")
      tell(
        keys.isEmpty
          ? "It holds guests' details, but no secret key. Keep a copy of VACANCY_SECRET_KEY too."
          : "It holds guests' details and the secret key, which opens your connections. Guard it.")
    }
    if let unopened = sealed?.unopened, !unopened.isEmpty, !arguments.has("without-key") {
      Terminal.say(
        "No key in it opens \(unopened.briefList). Back up with the servers' VACANCY_SECRET_KEY.")
    }
  }
}

extension [String] {
  /// The first few, and how many more there are.
  var briefList: String { Wording.listed(map(\.printable), maxCount: 3) }
}
