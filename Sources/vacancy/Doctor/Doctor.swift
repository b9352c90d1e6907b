import Postgres
import VacancyChannels
import VacancyDomain
import VacancyOperations
import VacancyStore

/// Examines an installation, and changes nothing in it.
struct Doctor {
  /// A worker leaves word every 15 seconds.
  private static let maxSilentSeconds = 60
  /// A night, the hour that summer time moves it, and the time that the work takes.
  static let maxSecondsBetweenNights = 26 * 3600

  let database: Database
  let policy: ConnectionPolicy
  let folder: BackupFolder

  func schema() -> Diagnosis {
    do {
      try database.checkSchema()
      return .ok("The database answers, and its schema is up to date.")
    } catch SchemaError.tooOld(let found, let needed) {
      return .failed(
        "The schema is at version \(found), and this program needs \(needed).",
        "Start `vacancy run`, or take a backup and run `vacancy migrate`.")
    } catch SchemaError.tooNew(let found, let known) {
      return .failed(
        "The schema is at version \(found), and this program knows \(known).", "Upgrade Vacancy.")
    } catch {
      return .failed(
        "The database cannot be used: \(error)", "Start PostgreSQL, and check DATABASE_URL.")
    }
  }

  func worker() throws -> Diagnosis {
    let start = "Start `vacancy run` or `vacancy worker`. Until then no mail goes out."
    guard let silence = try secondsSinceSuccess(of: .worker) else {
      return .failed("No worker has run.", start)
    }
    guard silence <= Self.maxSilentSeconds else {
      return .failed("A worker last ran \(ago(seconds: silence)).", start)
    }
    let grids = try database.session { try $0.gridHealth() }
    guard grids.failingProperties == 0 else {
      let properties = counted(grids.failingProperties, "property", plural: "properties")
      return .failed(
        "The calendars of \(properties) cannot be built.", "`vacancy recompute` says why.")
    }
    guard grids.oldestUnbuiltChange <= Self.maxSilentSeconds else {
      return .warning(
        "Calendars lack a change that was made \(ago(seconds: grids.oldestUnbuiltChange)).",
        "If that lasts, read the worker's log, and restart it.")
    }
    return .ok("A worker was running \(ago(seconds: silence)).")
  }

  func batch() throws -> Diagnosis {
    if let failure = try database.session({ try $0.record(of: .batch) }).failure {
      return .failed("It has failed: \(failure)", "Mend that, and run `vacancy recompute`.")
    }
    let remedy = "Start `vacancy run`, or run `vacancy recompute` each night."
    guard let age = try secondsSinceSuccess(of: .batch) else {
      return .warning("It has not run yet.", remedy)
    }
    let detail = "It last ran \(ago(seconds: age))."
    return age <= Self.maxSecondsBetweenNights ? .ok(detail) : .failed(detail, remedy)
  }

  func secretKey() throws -> Diagnosis {
    let sealed = try database.session { try SealedSecrets(in: $0, keys: policy.keys) }
    guard let main = try Environment.secretKeys().main else {
      return .failed(
        "VACANCY_SECRET_KEY is not set. Mail, cards, channels and authenticators need it.",
        sealed.count == 0
          ? "Set it to what `openssl rand -hex 32` prints, and restart."
          : "Set it to the key that the servers have.")
    }
    guard sealed.unopened.isEmpty else {
      return .failed(
        "It does not open \(sealed.unopened.briefList).",
        "Set the former key as VACANCY_SPARE_SECRET_KEY, and run `vacancy connections reseal`.")
    }
    let byMain = try database.session { try SealedSecrets(in: $0, keys: SecretKeys(main)) }
    guard byMain.unopened.isEmpty else {
      return .warning(
        "Only the spare key opens \(byMain.unopened.briefList).",
        "Run `vacancy connections reseal`.")
    }
    guard sealed.count > 0 else { return .ok("It is set, and nothing is sealed yet.") }
    return .ok("It opens all that is sealed: \(counted(sealed.count, "secret")).")
  }

  func mail() throws -> Diagnosis {
    let (keys, all) = try database.session { try ($0.propertyKeys(), $0.connections(of: nil)) }
    let mailers = all.filter { $0.connection.kind == BookingMail.via }
    func test(_ mailer: ListedConnection) -> String {
      "`vacancy mail test \(mailer.connection.property)`"
    }
    if let failing = mailers.first(where: { $0.status.state != .ok }) {
      return .failed(
        "The mail of \(failing.connection.property) fails: "
          + (failing.status.lastError?.sentence ?? ""),
        "Mend its mail server's settings in the console, then run \(test(failing)).")
    }
    let connected = Set(mailers.map(\.connection.property))
    let silent = keys.filter { !connected.contains($0) }
    guard !keys.isEmpty, silent.isEmpty else {
      return .warning(
        keys.isEmpty ? "There is no property yet." : "Guests of \(silent.briefList) get no mail.",
        "Open the console at /admin, and connect the property's mail server.")
    }
    if let untried = mailers.first(where: { $0.status.lastSuccess == nil }) {
      return .warning(
        "No mail of \(untried.connection.property) has been sent yet.", "Run \(test(untried)).")
    }
    return .ok("Each property's mail server took its last mail.")
  }

  func cards() throws -> Diagnosis {
    let all = try database.session { try $0.connections(of: nil) }.map(\.connection)
    let onTrial = try all.filter { try $0.takesTestCards() }.map(\.property)
    guard onTrial.isEmpty else {
      return .warning(
        "Test cards confirm real bookings at \(onTrial.briefList).",
        "In the console, under Settings, replace Stripe's test key with a live one.")
    }
    return .ok("No property has a test key from Stripe.")
  }

  /// By the database's clock. `nil` if it never has succeeded.
  func secondsSinceSuccess(of chore: Chore) throws -> Int? {
    let (record, now) = try database.session { try ($0.record(of: chore), $0.now()) }
    return record.succeededAt.map { now.seconds - $0.seconds }
  }
}
