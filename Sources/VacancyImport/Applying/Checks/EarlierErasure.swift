import Sheets
import VacancyDomain
import VacancyFormats
import VacancyStore

extension ImportWriter {
  /// The setting can be taken back, but not what the next nightly batch does by it.
  func checkEarlierErasure(in job: PropertyJob) throws {
    guard job.changesSettings, let before = job.before, let after = job.after else { return }
    let formerMonths = before.policy.eraseGuestsAfterMonths ?? .max
    guard let months = after.policy.eraseGuestsAfterMonths, months < formerMonths else { return }
    let count = try session.countGuestsTooOld(for: after, at: now)
    guard count > 0 else { return }
    let loss: Message = """
      \(job.code): the guests' details of \(count: count, "booking") will be erased for good \
      within a day, since they are kept for only \(count: months, "month").
      """
    if isForced || job.isForced {
      outcome.warnings.add("guests_erased", loss)
    } else {
      outcome.refuse(job.source.placing(.forcible(loss)))
    }
  }
}
