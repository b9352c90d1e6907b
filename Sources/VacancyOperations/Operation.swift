/// All that a caller can do. Each subject adds its operations in an extension.
package enum Operations {
  /// One thing that a caller can do, and who may. Routes and commands only translate to and from
  /// it. It is nested because Foundation has an `Operation` too.
  package struct Operation<Request, Answer>: Sendable {
    /// It may block, and it may `await`, but never inside a transaction.
    typealias Work = @Sendable (Context, Request) async throws -> Answer

    package let access: Access
    private let work: Work

    init(for access: Access, _ work: @escaping Work) {
      self.access = access
      self.work = work
    }

    /// The only way to the work. It throws unless the caller may do this to the context's subject,
    /// which it decides without the request. It blocks.
    package func permit(in context: Context) throws -> Permit<Request, Answer> {
      Permit(context: try access.admit(context), work: work)
    }
  }
}

/// An operation that one caller has been let in to.
package struct Permit<Request, Answer>: Sendable {
  package let context: Context
  fileprivate let work: Operations.Operation<Request, Answer>.Work

  package func callAsFunction(_ request: Request) async throws -> Answer {
    try await work(context, request)
  }

  package func callAsFunction() async throws -> Answer where Request == Void {
    try await work(context, ())
  }
}
