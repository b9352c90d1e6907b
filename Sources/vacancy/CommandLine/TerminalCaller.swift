import Dispatch
import VacancyChannels
import VacancyDomain
import VacancyOperations
import VacancyShopping
import VacancyStore

/// Does operations as whoever runs the command.
struct TerminalCaller: SoleCallerBackend {
  let database: Database
  let grids: GridLoader
  private let principal = Principal(terminalUser: Environment.user)

  init(on known: Database? = nil) throws {
    let clock = try Environment.clock()
    let replica = Environment["DATABASE_READ_URL"].map { url in
      Environment.connect(to: url, connections: 1, allowsStandby: true)
    }
    database = try known ?? Environment.database()
    grids = GridLoader(database, replica: replica, clock: clock)
  }

  /// The time by the rules' clock.
  var now: Instant { grids.clock.now }

  func connectionPolicy() throws -> ConnectionPolicy { try Environment.connectionPolicy() }

  func show(progress: String) { Terminal.progress(progress) }

  /// Does an operation, at one property or at all, and waits for its answer.
  func perform<Request, Answer>(
    _ operation: Operations.Operation<Request, Answer>, _ request: Request,
    at property: String? = nil, booking: String? = nil
  ) throws -> Answer {
    let code = try property.map { text in
      guard let code = Code(text) else { throw UnknownProperty(text) }
      return code
    }
    let context = Context(principal, on: Subject(property: code, booking: booking), using: self)
    return try Wait { try await context.perform(operation, request) }.result()
  }
}

extension Arguments {
  /// Does an operation at the property that the first operand names or, with no operand, at all.
  func perform<Request, Answer>(
    _ operation: Operations.Operation<Request, Answer>, _ request: Request
  ) throws -> Answer {
    try TerminalCaller().perform(operation, request, at: operand(0))
  }
}

/// Blocks a thread until some `async` work is done.
///
/// Unchecked because that thread touches nothing while the work runs.
final class Wait<Value>: @unchecked Sendable {
  private let work: () async throws -> Value
  private var outcome: Result<Value, any Error> = .failure(CancellationError())

  init(for work: @escaping () async throws -> Value) { self.work = work }

  func result() throws -> Value {
    let done = DispatchSemaphore(value: 0)
    Task {
      do { outcome = .success(try await work()) } catch { outcome = .failure(error) }
      done.signal()
    }
    done.wait()
    return try outcome.get()
  }
}
