import VacancyDomain
import VacancyStore

/// An operation that changes the subject's booking. All of them share dry runs, the check of
/// revisions, the write queue and the answer, and differ only in their details.
package typealias BookingStep<Details> = Operations.Operation<
  (details: Details, options: WriteOptions), ShownBooking
>

/// What any write of a booking may ask for.
package struct WriteOptions: Sendable {
  /// That of the answer.
  package var language: Language?
  package var isDryRun = false
  /// If given, a change is refused unless the booking is still at one of these.
  package var revisions: [Int]?
  /// The total that a dry run showed, and that the caller has agreed to.
  package var agreedTotal: ExactDecimal?

  package init() {}
}

extension Operations {
  package static let changeBooking = life(nil, for: .granted(.book))
  package static let confirmBooking = life(.confirm, for: .grantedOrToken(.book))
  package static let cancelBooking = life(.cancel, for: .grantedOrToken(.book))
  package static let checkIn = life(.checkIn, for: .granted(.desk))
  package static let checkOut = life(.checkOut, for: .granted(.desk))
  package static let markNoShow = life(.noShow, for: .granted(.desk))
  package static let reinstateBooking = life(.reinstate, for: .granted(.desk))

  /// Declares a step by the change that its details stand for.
  static func step<Details>(
    for access: Access, _ change: @escaping @Sendable (Context, Details) throws -> BookingChange
  ) -> BookingStep<Details> {
    Operation(for: access) { context, request in
      try await context.apply(change(context, request.details), request.options)
    }
  }

  /// A change that takes this step in a booking's life, and no other.
  private static func life(
    _ lifeStep: BookingChange.Step?, for access: Access
  ) -> BookingStep<BookingChange> {
    step(for: access) { (context, details: BookingChange) in
      var change = details
      change.step = lifeStep
      if context.principal.token != nil { try context.requireOpenToGuests(change) }
      return change
    }
  }
}

extension Context {
  /// Changes the subject's booking, once earlier writes are done.
  func apply(_ change: BookingChange, _ options: WriteOptions) async throws -> ShownBooking {
    try principal.require(.desk, for: change.privilege)
    var change = change
    change.expectedTotal = options.agreedTotal ?? change.expectedTotal
    let target = BookingTarget(bookingID, by: principal.clerk, ifAt: options.revisions)
    let receipt = try await backend.write(at: key, isDryRun: options.isDryRun) { [change] desk in
      try desk.apply(change, to: target)
    }
    return show(receipt, options)
  }

  fileprivate func requireOpenToGuests(_ change: BookingChange) throws {
    guard let step = change.step else { return }
    let property = try property()
    let isBareRequest = step == .confirm && property.policy.takesRequests && change.guest == nil
    guard principal.clerk.mayAsk(for: step, at: property), !isBareRequest else {
      throw Denial.forbidden("This property confirms its bookings itself.")
    }
  }
}
