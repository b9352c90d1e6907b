import Foundation
import Postgres
import VacancyChannels
import VacancyDomain
import VacancyJSON
import VacancyOperations
import VacancyStore

extension Command {
  static let restore = Command(
    name: "restore", operands: "FILE", summary: "Load a backup into a database that holds no data.",
    details: """
      It restores all or nothing, and migrates the backup of an earlier release. What is sealed is
      sealed again with this machine's secret key. With - it reads standard input. Stop the
      installation that the backup came from first, or both will send mail and talk to channels.
      """,
    options: [.json], example: "vacancy restore /mnt/safe/hotel.backup"
  ) { arguments in
    let backup = try BackupReader(path: arguments.operands[0])
    let database = try Environment.unmigratedDatabase()
    var unopened: [String] = []
    let passedOver: [String]
    do {
      passedOver = try database.restore(from: backup) { session in
        unopened = try reseal(in: session, from: backup.header.secretKeys)
      }
    } catch let error as PostgresError where !error.isOutage {
      try backup.requireNoDamage()
      throw error
    }

    let madeAt = Instant(seconds: backup.header.madeAt)
    if arguments.wantsJSON {
      Terminal.show(
        json: JSONWriter.object { json in
          json.put("made_at", madeAt.description)
          json.put("properties", backup.contents.propertyCount)
          json.put("bookings", backup.contents.bookingCount)
          json.put("unopened", unopened)
        })
    } else {
      Terminal.show("Restored \(backup.contents.summary), as they were at \(madeAt).")
      Terminal.show("Repeat what was done since: bookings, erasures, and removing staff or keys.")
    }
    if !passedOver.isEmpty {
      Terminal.say("Passed over tables that are not Vacancy's: \(passedOver.briefList).")
    }
    if !unopened.isEmpty {
      Terminal.say(
        "No key here opens \(unopened.briefList). Set the former one as "
          + "VACANCY_SPARE_SECRET_KEY, and run `vacancy connections reseal`.")
    }
  }

  /// Moves what the backup's keys open to this machine's key. Returns what no key opens.
  private static func reseal(in session: Session, from formerKeys: [String]) throws -> [String] {
    let (main, spare) = try Environment.secretKeys()
    guard let main else {
      let sealed = try SealedSecrets(in: session, keys: nil)
      guard sealed.count > 0, !formerKeys.isEmpty else { return sealed.unopened }
      throw UsageError(
        "The backup has sealed secrets, so nothing was restored. Set VACANCY_SECRET_KEY to the key "
          + "that the servers will use. A new one will do: `openssl rand -hex 32` makes one.")
    }
    for former in formerKeys where former != main {
      try SecretKeys(main, spare: former).resealAll(in: session)
    }
    return try SealedSecrets(in: session, keys: SecretKeys(main, spare: spare)).unopened
  }
}
