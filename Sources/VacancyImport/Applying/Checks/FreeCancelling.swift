import VacancyDomain
import VacancyFormats

extension ImportWriter {
  /// A derived plan takes its parent's prices and none of its terms, which is easily overlooked.
  /// It may also be meant, so only the settings that bring it about are warned of.
  func warnOfFreeCancelling(in job: PropertyJob) {
    guard job.changesSettings, !job.isUndo, let after = job.after else { return }
    let known = Set(job.before?.plansFreerThanTheirParents.map(\.plan.key) ?? [])
    for (plan, parent) in after.plansFreerThanTheirParents where !known.contains(plan.key) {
      outcome.warnings.add(
        "cancels_free",
        """
        \(job.code): the plan \(plan) can be cancelled for free, though it follows \(parent), \
        which cannot. Unless that is meant, give it cancellation steps of its own.
        """)
    }
  }
}

extension Property {
  fileprivate var plansFreerThanTheirParents: [(plan: Code, parent: Code)] {
    plans.compactMap { plan in
      guard let parent = plans.first(where: { $0.code == plan.derivation?.parent }) else {
        return nil
      }
      return parent.hasCancellationSteps && !plan.hasCancellationSteps
        ? (plan.code, parent.code) : nil
    }
  }
}

extension RatePlan {
  fileprivate var hasCancellationSteps: Bool {
    !cancellation.isEmpty || bySeason.contains { $0.cancellation?.isEmpty == false }
  }
}
