import Foundation
import Telemetry
import VacancyDomain
import VacancyStore

extension Option {
  static let backupFolder = Option(
    "backup-dir", value: "DIR",
    "Where nightly backups are: VACANCY_BACKUP_DIR, or backups in VACANCY_DATA_DIR.")
}

/// The backups that `vacancy run` makes. It touches no file but those that it has named.
struct BackupFolder: Sendable {
  /// Each is the end of a file's name.
  enum Occasion: String {
    case nightly = ".backup"
    case upgrade = "-before-upgrade.backup"
  }

  private static let upgradesKept = 3

  let path: String

  init(_ arguments: Arguments) throws {
    let given = arguments[Option.backupFolder.name] ?? Environment["VACANCY_BACKUP_DIR"]
    guard given != "" else { throw UsageError("--backup-dir takes a folder.") }
    path = given ?? "\(Environment.dataFolder)/backups"
  }

  /// Oldest first. One that a wrong clock has dated in the future does not count.
  func backups(_ occasion: Occasion) -> [(file: BackupFile, madeAt: Instant)] {
    names.sorted().compactMap { name in
      guard let (time, ending) = Self.parse(name), ending == occasion.rawValue, time <= .real
      else { return nil }
      return (BackupFile(path: "\(path)/\(name)"), time)
    }
  }

  /// Makes a backup, and only then deletes those that it makes too many.
  func add(
    _ occasion: Occasion, of database: Database, secretKeys: [String], keeping nights: Int,
    isStopping: @escaping () -> Bool = { false }
  ) throws {
    let start = ContinuousClock.now
    try create()
    removeAbandonedDrafts()
    let stamp = Instant(seconds: Instant.real.seconds).description.filter { !"-:".contains($0) }
    let file = BackupFile(path: "\(path)/vacancy-\(stamp)\(occasion.rawValue)")
    try file.write(database, secretKeys: secretKeys, isStopping: isStopping)
    rotate(keeping: nights)
    let elapsed = ContinuousClock.now - start
    Log.info("backed_up", ["file": file.path, "bytes": file.size, "ms": elapsed.milliseconds])
  }

  private var names: [String] { (try? FileManager.default.contentsOfDirectory(atPath: path)) ?? [] }

  private static func parse(_ name: String) -> (time: Instant, ending: String)? {
    let form = /vacancy-(\d{4})(\d\d)(\d\dT\d\d)(\d\d)(\d\dZ)(.*)/
    guard
      let (_, year, month, dayAndHour, minute, second, ending) = name.wholeMatch(of: form)?.output,
      let time = Instant("\(year)-\(month)-\(dayAndHour):\(minute):\(second)")
    else { return nil }
    return (time, String(ending))
  }

  private func create() throws {
    let parent = URL(filePath: path).deletingLastPathComponent()
    try? FileManager.default.createDirectory(at: parent, withIntermediateDirectories: true)
    guard mkdir(path, 0o700) == 0 || errno == EEXIST else {
      throw BackupError(cannot: "create", path)
    }
  }

  /// A process that was killed has left them.
  private func removeAbandonedDrafts() {
    for name in names where Self.parse(name)?.ending.hasSuffix(BackupFile.draftSuffix) == true {
      unlink("\(path)/\(name)")
    }
  }

  /// Those made before upgrades are counted apart, or an upgrade that fails at every start would
  /// push out all the nights. They go with the nights around them, since they hold guests too.
  private func rotate(keeping nights: Int) {
    let pastNights = backups(.nightly).dropLast(nights)
    let upgrades = backups(.upgrade)
    let pastUpgrades = upgrades.filter { upgrade in
      pastNights.contains { $0.madeAt > upgrade.madeAt }
    }
    for (file, _) in pastNights + pastUpgrades + upgrades.dropLast(Self.upgradesKept) {
      unlink(file.path)
    }
  }
}

extension Instant {
  /// By the machine's clock, whatever `VACANCY_NOW` says.
  static var real: Instant { RulesClock().now }
}
