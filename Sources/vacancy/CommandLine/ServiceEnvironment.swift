import Foundation

/// On a machine that the Debian package has set up, `sudo vacancy …` means the hotel that it serves.
enum ServiceEnvironment {
  private static let file = "/etc/vacancy/environment"
  private static let enabledUnit = "/etc/systemd/system/multi-user.target.wants/vacancy.service"

  /// Takes over the service's variables, unless the caller has named a database.
  static func adopt() throws {
    guard Environment["DATABASE_URL"] == nil, Environment["VACANCY_DATA_DIR"] == nil else { return }
    guard geteuid() == 0, FileManager.default.fileExists(atPath: enabledUnit) else { return }
    let padding = CharacterSet(charactersIn: " \t\"'")
    for line in try String(contentsOfFile: file, encoding: .utf8).split(whereSeparator: \.isNewline)
    {
      let parts = line.split(separator: "=", maxSplits: 1).map {
        $0.trimmingCharacters(in: padding)
      }
      guard parts.count == 2, !parts[0].hasPrefix("#"), Environment[parts[0]] == nil else {
        continue
      }
      setenv(parts[0], parts[1], 1)
    }
  }
}
