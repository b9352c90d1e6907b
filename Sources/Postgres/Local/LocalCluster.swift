import Foundation

package struct LocalClusterError: Error, CustomStringConvertible {
  package let description: String

  init(_ description: String) { self.description = description }
}

/// A PostgreSQL server that lives in one folder, and listens only on a socket that its owner alone can reach.
package struct LocalCluster: Sendable {
  /// A socket's whole path must fit in 107 bytes.
  private static let longestSocketFolder = 107 - "/.s.PGSQL.5432".count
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
        throw LocalClusterError("there is no user 'postgres' to run the database as. Install the postgresql package.")
      }
      account = (entry.pw_uid, entry.pw_gid)
    } else {
      account = nil
    }
    // Both libpq and the server would split a path at a comma.
    let fits = home.utf8.count <= Self.longestSocketFolder && !home.contains(",") && !home.contains("\"")
    let stamp = folder.utf8.reduce(UInt64(0)) { $0 &* 1_000_003 &+ UInt64($1) }
    socketFolder = fits ? home : "/tmp/postgres-\(geteuid())-\(String(stamp, radix: 36))"
  }

  package var url: String {
    let plain = CharacterSet(charactersIn: "a"..."z").union(.init(charactersIn: "A"..."Z"))
      .union(.init(charactersIn: "0123456789/._-"))
    return
      "postgresql://postgres@/postgres?host=\(socketFolder.addingPercentEncoding(withAllowedCharacters: plain) ?? "")"
      + "&port=5432"
  }

  private var data: String { "\(home)/data" }
  package var exists: Bool { FileManager.default.fileExists(atPath: "\(data)/PG_VERSION") }
  package var isRunning: Bool { get throws { try exists && run("pg_ctl", ["status"]).succeeded } }

  /// Creates it if need be, and returns once it takes connections. Any number of processes may call this at once.
  package func start() throws {
    if isPrivate(socketFolder), (try? Connection(ConnectionSettings(url: url, applicationName: "probe"))) != nil {
      return
    }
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

  /// Builds it under another name, so that a creation that is cut short leaves nothing that looks like a database.
  private func create() throws {
    if let account, try !Subprocess.run(asOwner(["test", "-w", home])).succeeded {
      // A folder with nothing else in it is the database's own. Any other is left as it is.
      if (try? FileManager.default.contentsOfDirectory(atPath: folder)) == ["postgres"] {
        chown(folder, account.user, account.group)
      }
      guard try Subprocess.run(asOwner(["test", "-w", home])).succeeded else {
        throw LocalClusterError(
          "for root the database runs as 'postgres', who cannot enter \(folder). Choose a folder that it can reach.")
      }
    }
    let unfinished = "\(data).new"
    try? FileManager.default.removeItem(atPath: unfinished)
    try require("initdb", ["-D", unfinished, "-U", "postgres", "--auth=trust", "--encoding=UTF8", "--locale=C"])
    try FileManager.default.moveItem(atPath: unfinished, toPath: data)
  }

  private func isPrivate(_ path: String) -> Bool {
    var status = stat()
    return lstat(path, &status) == 0 && status.st_mode & (S_IFMT | 0o077) == S_IFDIR
      && status.st_uid == account?.user ?? geteuid()
  }

  private func makePrivate(_ path: String) throws {
    if mkdir(path, 0o700) == 0 {
      if let account { chown(path, account.user, account.group) }
    } else if errno != EEXIST {
      throw LocalClusterError("cannot create \(path): \(errorText())")
    }
    guard isPrivate(path) else { throw LocalClusterError("\(path) belongs to another user, or is open to others.") }
  }

  private func whileLocked(_ body: () throws -> Void) throws {
    try? FileManager.default.createDirectory(atPath: folder, withIntermediateDirectories: true)
    let descriptor = open(folder, O_RDONLY | O_DIRECTORY | O_CLOEXEC)
    guard descriptor >= 0 else { throw LocalClusterError("cannot create or open \(folder): \(errorText())") }
    defer { close(descriptor) }
    guard flock(descriptor, LOCK_EX) == 0 else { throw LocalClusterError("cannot lock \(folder): \(errorText())") }
    try body()
  }

  private func require(_ program: String, _ arguments: [String]) throws {
    let (succeeded, output) = try run(program, arguments)
    guard !succeeded else { return }
    let said = output.split(whereSeparator: \.isNewline).suffix(3).joined(separator: " ")
    throw LocalClusterError("\(program) failed: \(said) (Is the postgresql package installed? See also \(home)/log.)")
  }

  /// Debian keeps each version's programs apart. Data must be run by the version that created it.
  private func run(_ program: String, _ arguments: [String]) throws -> (succeeded: Bool, output: String) {
    let created = (try? String(contentsOfFile: "\(data)/PG_VERSION", encoding: .utf8)).flatMap { Int($0.dropLast()) }
    let installed = ((try? FileManager.default.contentsOfDirectory(atPath: Self.debianPrograms)) ?? []).compactMap(
      Int.init)
    let paths = (created.map { [$0] } ?? installed.sorted(by: >)).map { "\(Self.debianPrograms)/\($0)/bin/\(program)" }
    // pg_ctl would pass a path among its arguments through a shell.
    let place = ["env", "--chdir=\(home)", "PGDATA=\(data)"]
    let path = paths.first(where: FileManager.default.isExecutableFile) ?? program
    return try Subprocess.run(asOwner(place + [path] + arguments))
  }

  private func asOwner(_ command: [String]) -> [String] {
    account.map { ["setpriv", "--reuid=\($0.user)", "--regid=\($0.group)", "--init-groups"] + command } ?? command
  }
}
