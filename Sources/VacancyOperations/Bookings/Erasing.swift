import VacancyDomain
import VacancyStore

extension Operations {
  package static let eraseGuests = Operation(for: .granted(.administer)) {
    (context, request: (scope: ErasureScope, isDryRun: Bool)) in
    let clerk = context.principal.clerk
    return try await context.backend.write(at: context.key, isDryRun: request.isDryRun) { desk in
      try desk.eraseGuests(in: request.scope, by: clerk)
    }
  }
}
