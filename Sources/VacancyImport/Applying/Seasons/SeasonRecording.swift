import VacancyDomain
import VacancyStore

extension ImportWriter {
  /// Records what a job does to the values of its property's seasons, and gives it the nights that
  /// change season.
  func settleSeasons(for job: PropertyJob) throws {
    let hasRecords = keysWithSeasonValues.contains(job.key)
    if case .files(let staged, _) = job.source, staged.property.seasonSteps.isEmpty,
      !job.changesSettings
    {
      return
    }
    let stored = hasRecords ? try seasonValues(of: job, asOfImport: .max) : SeasonValues()

    var change: (before: Property, after: Property)?
    if job.changesSettings, let before = job.before, let after = job.after {
      change = (before, after)
    }

    // What the nights hold now, and what the seasons are to hold. Only an undo parts the two.
    var onNights = stored
    var values = stored
    if case .undo(let undone) = job.source, hasRecords {
      var earlier = try seasonValues(of: job, asOfImport: undone - 1)
      var left = try seasonValues(of: job, asOfImport: undone)
      // What is stored has followed the settings since.
      if let then = try session.settingsLeft(byImport: undone, of: job.key), let now = job.before {
        earlier.follow(from: then, to: now)
        left.follow(from: then, to: now)
      }
      values.restore(earlier, replacedBy: left)
    }
    if let (before, after) = change {
      onNights.follow(from: before, to: after)
      values.follow(from: before, to: after)
      job.seasonMove = SeasonMove(
        from: before, to: after, leaving: onNights, entering: values, now: now)
    } else if case .undo(let undone) = job.source, values != stored, let current = job.after,
      let earlier = try session.settingsLeft(byImport: undone, of: job.key)
    {
      job.seasonMove = SeasonMove(
        undoing: stored, to: values, madeUnder: earlier, at: current, now: now)
    }

    if case .files(let staged, let labels) = job.source {
      values.load(staged.property, labels: labels, asImport: id ?? Provenance.nobody)
    }
    values.keepWhatFits(job.after)
    if let id, values != stored {
      session.store(seasonValues: values.packed, of: job.key, asImport: id)
    }
  }

  private func seasonValues(of job: PropertyJob, asOfImport id: Int) throws -> SeasonValues {
    guard let record = try session.seasonRecord(of: job.key, asOfImport: id) else {
      return SeasonValues()
    }
    return try SeasonValues(
      packed: record.data, renamedBy: job.renamings.renamings(afterImport: record.importID))
  }
}
