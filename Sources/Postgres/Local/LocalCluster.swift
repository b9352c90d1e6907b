import Foundation

package struct LocalClusterError: Error, CustomStringConvertible {
  package let description: String

  init(_ description: String) { self.description = description }
}

/// A PostgreSQL server that lives in one folder, and listens only on a socket that its owner alone
/// can reach.
package struct LocalCluster: Sendable {
  /// A socket's whole path must fit in 107 bytes.
  private static let maxSocketFolderLength = 107 - "/.s.PGSQL.5432".count
  private static let debianPrograms = "/usr/lib/postgresql"

  package let folder: String
  private let home: String
  private let socketFolder: String
  /// PostgreSQL refuses to run as root, so for root it runs as `postgres`.
  private let account: (user: uid_t, group: gid_t)?

  package init(folder path: String) throws {
    folder = URL(filePath: path).standardizedFileURL.path
    home = "\(folder)/postgres"
    if geteuid() == 0 {
      guard let entry = getpwnam("postgres")?.pointee else {
        throw LocalClusterError(
          "there is no user 'postgres' to run the database as. Install the postgresql package.")
      }
      account = (entry.pw_uid, entry.pw_gid)
    } else {
      account = nil
    }
    // Both libpq and the server would split a path at a comma.
    let fits =
      home.utf8.count <= Self.maxSocketFolderLength && !home.contains(",") && !home.contains("\"")
    let folderHash = folder.utf8.reduce(UInt64(0)) { $0 &* 1_000_003 &+ UInt64($1) }
    socketFolder = fits ? home : "/tmp/postgres-\(geteuid())-\(String(folderHash, radix: 36))"
  }

  package var url: String {
    let plain = CharacterSet(
      charactersIn: "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789/._-")
    let host = socketFolder.addingPercentEncoding(withAllowedCharacters: plain) ?? ""
    return "postgresql://postgres@/postgres?host=\(host)&port=5432"
  }

  private var data: String { "\(home)/data" }
  package var exists: Bool { FileManager.default.fileExists(atPath: "\(data)/PG_VERSION") }
  package var isRunning: Bool { get throws { try exists && run("pg_ctl", ["status"]).succeeded } }

  /// Creates it if need be, and returns once it takes connections. Any number of processes may call
  /// this at once.
  package func start() throws {
    if takesConnections { return }
    try whileLocked {
      for path in Set([home, socketFolder]) { try makePrivate(path) }
      if !exists { try create() }
      guard try !isRunning else { return }
      let socket = "'\(socketFolder.replacing("'", with: "'\\''"))'"
      let options = "-c listen_addresses= -p 5432 -k \(socket)"
      try require("pg_ctl", ["start", "--wait", "--timeout=300", "-l", "log", "-o", options])
    }
  }

  /// Returns whether it was running.
  @discardableResult
  package func stop() throws -> Bool {
    guard try isRunning else { return false }
    try whileLocked { try require("pg_ctl", ["stop", "--wait", "--mode=fast"]) }
    if socketFolder != home { rmdir(socketFolder) }
    return true
  }

  private var takesConnections: Bool {
    guard isPrivate(socketFolder) else { return false }
    return (try? Connection(ConnectionSettings(url: url, applicationName: "probe"))) != nil
  }

  /// Builds it under another name, so that a creation that is cut short leaves nothing that looks
  /// like a database.
  private func create() throws {
    if let account, try !Subprocess.run(asOwner(["test", "-w", home])).succeeded {
      // A folder with nothing else in it is the database's own. Any other is left as it is.
      if (try? FileManager.default.contentsOfDirectory(atPath: folder)) == ["postgres"] {
        chown(folder, account.user, account.group)
      }
      guard try Subprocess.run(asOwner(["test", "-w", home])).succeeded else {
        throw LocalClusterError(
          "for root the database runs as 'postgres', who cannot enter \(folder). "
            + "Choose a folder that it can reach.")
      }
    }
    let unfinished = "\(data).new"
    try? FileManager.default.removeItem(atPath: unfinished)
    try require(
      "initdb",
      ["-D", unfinished, "-U", "postgres", "--auth=trust", "--encoding=UTF8", "--locale=C"])
    try FileManager.default.moveItem(atPath: unfinished, toPath: data)
  }

  /// Whether a path is a folder of the cluster's owner, which nobody else may enter.
  private func isPrivate(_ path: String) -> Bool {
    var status = stat()
    guard lstat(path, &status) == 0 else { return false }
    let isFolder = status.st_mode & S_IFMT == S_IFDIR
    let isClosedToOthers = status.st_mode & (S_IRWXG | S_IRWXO) == 0
    let owner = account?.user ?? geteuid()
    return isFolder && isClosedToOthers && status.st_uid == owner
  }

  private func makePrivate(_ path: String) throws {
    if mkdir(path, 0o700) == 0 {
      if let account { chown(path, account.user, account.group) }
    } else if errno != EEXIST {
      throw LocalClusterError("cannot create \(path): \(errorText())")
    }
    guard isPrivate(path) else {
      throw LocalClusterError("\(path) belongs to another user, or is open to others.")
    }
  }

  private func whileLocked(_ body: () throws -> Void) throws {
    try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    let descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard descriptor >= 0 else {
      throw LocalClusterError("cannot create or open \(folder): \(errorText())")
    }
    defer { close(descriptor) }
    guard flock(descriptor, LOCK_EX) == 0 else {
      throw LocalClusterError("cannot lock \(folder): \(errorText())")
    }
    try body()
  }

  private func require(_ program: String, _ arguments: [String]) throws {
    let (succeeded, output) = try run(program, arguments)
    guard !succeeded else { return }
    let lastLines = output.split(whereSeparator: \.isNewline).suffix(3).joined(separator: " ")
    throw LocalClusterError(
      "\(program) failed: \(lastLines) (Is the postgresql package installed? See also \(home)/log.)"
    )
  }

  private func run(
    _ program: String, _ arguments: [String]
  ) throws -> (succeeded: Bool, output: String) {
    // The data folder goes in the environment, since pg_ctl would pass a path among its arguments
    // through a shell.
    let environment = ["env", "--chdir=\(home)", "PGDATA=\(data)"]
    return try Subprocess.run(asOwner(environment + [path(of: program)] + arguments))
  }

  /// Debian keeps each version's programs apart. Data must be run by the version that created it,
  /// and a new cluster gets the latest. Elsewhere the programs are looked for on the `PATH`.
  private func path(of program: String) -> String {
    let versions = dataVersion.map { [$0] } ?? Self.installedVersions.sorted(by: >)
    let paths = versions.map { version in "\(Self.debianPrograms)/\(version)/bin/\(program)" }
    return paths.first(where: FileManager.default.isExecutableFile) ?? program
  }

  private var dataVersion: Int? {
    guard let line = try? String(contentsOfFile: "\(data)/PG_VERSION", encoding: .utf8) else {
      return nil
    }
    return Int(line.trimmingCharacters(in: .newlines))
  }

  private static var installedVersions: [Int] {
    let folders = try? FileManager.default.contentsOfDirectory(atPath: debianPrograms)
    return folders?.compactMap(Int.init) ?? []
  }

  private func asOwner(_ command: [String]) -> [String] {
    guard let account else { return command }
    return ["setpriv", "--reuid=\(account.user)", "--regid=\(account.group)", "--init-groups"]
      + command
  }
}
