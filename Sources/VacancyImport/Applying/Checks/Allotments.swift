import VacancyDomain
import VacancyFormats
import VacancyStore

extension ImportWriter {
  /// What the plans that a job gives allotments had picked up before it. That is not stored until
  /// they have one, and so is counted from their bookings.
  func earlierPickUp(for plan: WindowPlan) throws -> [RoomsSold] {
    let plans = plan.job.allottedPlans
    guard !plans.isEmpty else { return [] }
    let counted = try session.pickUp(ofPlans: plans, at: plan.job.key, in: plan.context)
    // Only a dry run has not written the job's own bookings by now.
    guard id != nil else { return counted }

    var earlier = StoredMonths(sold: counted)
    for sale in plan.sales {
      guard let holder = sale.holder, plans.contains(holder.plan) else { continue }
      let later =
        earlier.sold[sale.month]?[sale.room] ?? RoomsSold(room: sale.room, month: sale.month)
      earlier.insert(later.adding(sale, sign: -1))
    }
    return earlier.sold.values.flatMap(\.values)
  }
}

extension ImportDiff {
  /// The nights on which one product's allotment is larger than it can be.
  private struct Excess {
    var nights: [Day] = []
    /// The largest that it could be on all of them.
    var rooms = Int.max
  }

  /// Refuses an allotment that is raised beyond the rooms that can be had, and warns of one that
  /// loses its rooms in another way. Takes the records without their echoes.
  mutating func checkAllotments(from before: StoredMonths, to after: StoredMonths) {
    guard let settings = job.after else { return }
    let today = settings.zone.day(at: now)
    // By product.
    var raised: [Int: Excess] = [:]
    var squeezed: [Int: Excess] = [:]
    for month in months where month >= today.month {
      let short = after.shortAllotments(at: settings, in: month, today: today)
      guard !short.isEmpty else { continue }
      let known = shortNights(in: before, month: month, today: today)
      for (product, allotment, rooms) in short {
        let series = settings.series(of: product)
        let earlierSize = before.value(.allotment, of: series, on: allotment.night) ?? 0
        func note(_ excess: inout Excess) {
          excess.nights.append(allotment.night)
          excess.rooms = min(excess.rooms, rooms)
        }
        if allotment.size > earlierSize, job.allottedPlans.contains(series.plan) {
          note(&raised[product.index, default: Excess()])
        } else if known[series]?.contains(allotment.night) != true {
          note(&squeezed[product.index, default: Excess()])
        }
      }
    }

    for product in settings.products {
      if let excess = raised[product.index] {
        let problem = describe(excess, of: settings.series(of: product))
        let advice: Message = "Lower it, or first free some rooms."
        object("allotment_too_large", refusal: problem.then(advice), warning: problem)
      }
      // Of two that share the last rooms, the one that was raised is at fault.
      if raised.isEmpty, let excess = squeezed[product.index] {
        let problem = describe(excess, of: settings.series(of: product))
        outcome.warnings.add("allotment_too_large", problem)
      }
    }
  }

  private func shortNights(in records: StoredMonths, month: Month, today: Day) -> [Series: Set<Day>]
  {
    guard let earlier = job.before else { return [:] }
    var nights: [Series: Set<Day>] = [:]
    for short in records.shortAllotments(at: earlier, in: month, today: today) {
      nights[earlier.series(of: short.product), default: []].insert(short.allotment.night)
    }
    return nights
  }

  private func describe(_ excess: Excess, of series: Series) -> Message {
    """
    \(job.name(of: series)): the allotment is larger than the rooms that can be had on \
    \(listed(days: excess.nights)). There are rooms for at most \(excess.rooms).
    """
  }
}
