import Foundation
import VacancyDomain
import VacancyStore

extension Doctor {
  /// Where Debian's PostgreSQL keeps its data.
  private static let systemDatabases = "/var/lib/postgresql"
  private static let leastFreeBytes = 200 << 20
  private static let ampleFreeBytes = 2 << 30

  func backup() throws -> Diagnosis {
    if let failure = try database.session({ try $0.record(of: .backup) }).failure {
      return .failed(
        "The nightly backup fails: \(failure)",
        "Mend that. `vacancy run` tries again within 15 minutes, and when it starts.")
    }
    let newest = folder.backups(.nightly).last
    let ages = [
      try secondsSinceSuccess(of: .backup),
      newest.map { Instant.real.seconds - $0.madeAt.seconds },
    ]
    let remedy = "Start `vacancy run`, or run `vacancy backup FILE` each night."
    guard let age = ages.compactMap(\.self).min() else {
      let holdsData = try database.session { try $0.holdsData() }
      return holdsData
        ? .warning("No backup has been made.", remedy) : .ok("There is nothing to back up yet.")
    }
    let detail = "The last was made \(ago(seconds: age))."
    guard age <= Self.maxSecondsBetweenNights else { return .failed(detail, remedy) }
    return .ok(newest == nil ? detail : "\(detail) Keep a copy of \(folder.path) elsewhere.")
  }

  /// Judges the fullest of the disks on this machine that the backups and the database lie on.
  func disk() -> Diagnosis {
    var paths = [folder.path]
    if Environment["DATABASE_URL"] == nil {
      paths.append(Environment.dataFolder)
    } else if FileManager.default.fileExists(atPath: Self.systemDatabases) {
      paths.append(Self.systemDatabases)
    }
    let disks = paths.map { (path: $0, free: Self.freeBytes(at: $0)) }
    let fullest = disks.min { $0.free < $1.free } ?? disks[0]
    let detail = "\(fullest.free >> 20) MB are free for \(fullest.path)."
    let backupSize = folder.backups(.nightly).last?.file.size ?? 0
    let remedy = "Free some space, or keep fewer backups. On a full disk, no booking can be made."
    if fullest.free < Self.leastFreeBytes + backupSize { return .failed(detail, remedy) }
    if fullest.free < Self.ampleFreeBytes + 2 * backupSize { return .warning(detail, remedy) }
    return .ok(detail)
  }

  /// A folder that is still to be made will be on the disk of the nearest one above it.
  private static func freeBytes(at path: String) -> Int {
    var place = URL(filePath: path).standardizedFileURL
    var disk = statvfs()
    while statvfs(place.path, &disk) != 0, place.path != "/" { place.deleteLastPathComponent() }
    return Int(clamping: disk.f_bavail * disk.f_frsize)
  }
}
