import Sheets
import VacancyDomain
import VacancyFormats
import VacancyStore

extension ImportWriter {
  /// Settings that take a unit away, or give it to another room type, would turn out the stays that
  /// are fixed there. They are refused unless they are forced.
  func checkUnits(for job: PropertyJob) throws {
    guard job.changesSettings, let before = job.before else { return }
    guard before.hasUnits || job.after?.hasUnits == true else { return }
    changed[job.key, default: PropertyChange()].units = UnitChange(after: job.after)
    guard let after = job.after else { return }

    let kept = UnitDirectory(after)
    let lost = UnitDirectory(before).all.filter { kept[$0.name]?.room != $0.room }
    let inUse = try session.unitsInUse(among: lost, at: job.key, today: after.zone.day(at: now))
    guard !inUse.isEmpty else { return }
    let names = inUse.prefix(10).joined(separator: ", ")
    guard !isForced, !job.isForced else {
      return outcome.warnings.add(
        "unit_removed",
        """
        \(job.code): stays that were fixed in \(names) get other units. An outage holds only \
        while some room type has its unit.
        """)
    }
    let refusal: Message = """
      \(job.code) would lose units that have fixed stays or outages to come: \(names). First move \
      those stays, and end the outages.
      """
    outcome.refuse(job.source.placing(.forcible(refusal), key: "rooms"))
  }
}

/// New settings, or none, for a property that has or had units.
struct UnitChange {
  let after: Property?
}
