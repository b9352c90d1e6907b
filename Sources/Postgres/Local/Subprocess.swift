import Foundation

/// Runs another program to its end.
///
/// `Foundation.Process` is of no use here: it waits for a descriptor that the server which `pg_ctl`
/// starts keeps open.
enum Subprocess {
  /// Returns whether it succeeded, and what it printed. It inherits none of the caller's
  /// environment but `PATH`.
  static func run(_ arguments: [String]) throws -> (succeeded: Bool, output: String) {
    guard let capture = tmpfile() else {
      throw LocalClusterError("cannot make a temporary file: \(errorText())")
    }
    defer { fclose(capture) }

    var actions = posix_spawn_file_actions_t()
    posix_spawn_file_actions_init(&actions)
    defer { posix_spawn_file_actions_destroy(&actions) }
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
    for stream in [STDOUT_FILENO, STDERR_FILENO] {
      posix_spawn_file_actions_adddup2(&actions, fileno(capture), stream)
    }
    posix_spawn_file_actions_addclose(&actions, fileno(capture))

    // The caller may have blocked the signals that the server is stopped with.
    var attributes = posix_spawnattr_t()
    var noSignals = sigset_t()
    posix_spawnattr_init(&attributes)
    defer { posix_spawnattr_destroy(&attributes) }
    sigemptyset(&noSignals)
    posix_spawnattr_setsigmask(&attributes, &noSignals)
    posix_spawnattr_setflags(&attributes, Int16(POSIX_SPAWN_SETSIGMASK))

    // Copies that live until the child has its own.
    let path = ProcessInfo.processInfo.environment["PATH"] ?? "/usr/bin:/bin"
    let words = (["env", "--chdir=/"] + arguments).map { strdup($0) }
    let environment = (["PATH=\(path)", "LC_ALL=C"] as [String]).map { strdup($0) }
    defer { for text in words + environment { free(text) } }
    var child: pid_t = 0
    let failure = posix_spawnp(
      &child, "env", &actions, &attributes, words + [nil], environment + [nil])
    guard failure == 0 else {
      throw LocalClusterError("cannot run \(arguments[0]): \(errorText(failure))")
    }
    var status: Int32 = 0
    while waitpid(child, &status, 0) < 0 && errno == EINTR {}

    let file = FileHandle(fileDescriptor: fileno(capture))
    try file.seek(toOffset: 0)
    return (status == 0, String(decoding: try file.readToEnd() ?? Data(), as: UTF8.self))
  }
}

func errorText(_ code: Int32 = errno) -> String { String(cString: strerror(code)) }
