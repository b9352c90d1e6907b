import Sheets
import VacancyDomain

/// Gathers a notification's plan terms, and then writes those into the settings that fit there.
///
/// A term fits if it is the same for every room type of its plan, on every night on sale.
/// Supplements may also differ from season to season. Where a term only repeats what the settings
/// say, it may cover any nights.
struct PlanTerms {
  private struct Subject: Hashable {
    let property: String
    let plan: Int
    let key: String
  }

  private struct Statements {
    let property: NamedProperty
    /// The first that states it, for a refusal.
    let element: Element
    let attribute: String?
    /// By room type, the runs of nights in the order of the messages.
    var runs: [Int: [(dates: Dates, term: PlanTerm)]] = [:]

    /// A later message wins over an earlier.
    func terms(ofRoom room: Int, on nights: Range<Day>) -> [Day: PlanTerm] {
      var terms: [Day: PlanTerm] = [:]
      for (dates, term) in runs[room] ?? [] {
        for day in dates.eachDay where nights.contains(day) { terms[day] = term }
      }
      return terms
    }
  }

  private static let maxEntries = 1_000_000

  private var subjects: [Subject: Statements] = [:]
  private var entryCount = 0

  mutating func add(
    _ term: PlanTerm, of target: ProductTarget, on dates: Dates, from element: Element,
    attribute: String?
  )
    throws
  {
    entryCount += target.products.count
    guard entryCount <= Self.maxEntries else {
      throw Fault.final(
        "The file is over the limit of a million supplements and booking offsets. Split it.")
    }
    let first = Statements(
      property: target.property, element: Element(tag: element.tag), attribute: attribute)
    for product in target.products {
      let subject = Subject(property: target.property.code.key, plan: product.plan, key: term.key)
      subjects[subject, default: first].runs[product.room, default: []].append((dates, term))
    }
  }

  mutating func finish(into intake: Intake) throws {
    defer { subjects = [:] }
    let ordered = subjects.sorted {
      ($0.key.property, $0.key.plan, $0.key.key) < ($1.key.property, $1.key.plan, $1.key.key)
    }
    for (subject, statements) in ordered {
      do {
        try Self.settle(subject, statements, in: intake)
      } catch let fault as Fault {
        let name = statements.attribute ?? statements.element.name
        try intake.refuse(Fault(fault.message, line: statements.element.tag.line, column: name))
      }
    }
  }

  private static func settle(_ subject: Subject, _ statements: Statements, in intake: Intake) throws
  {
    let settings = statements.property.amendedSettings ?? statements.property.settings
    let clock = settings.clock(at: intake.now)
    let onSale = clock.today..<clock.lastDay
    let original = settings.plans[subject.plan]
    let rooms = settings.products.filter { $0.plan == subject.plan }.map(\.room)
    let termsByRoom = rooms.map { statements.terms(ofRoom: $0, on: onSale) }
    let seasons = Dictionary(grouping: onSale) { night in
      settings.season(of: night).map { settings.seasons[$0].code }
    }
    /// The different terms of all room types, with `nil` if one has none for some night.
    func termsIn(_ nights: [Day]) -> Set<PlanTerm?> {
      Set(termsByRoom.flatMap { terms in nights.map { terms[$0] } })
    }

    var plan = original
    let everywhere = termsIn(Array(onSale))
    if everywhere.count == 1, case let term?? = everywhere.first { term.set(in: &plan) }
    // The plan's own value goes first, since the seasons that have none of their own follow it.
    let ownFirst = seasons.sorted { ($0.key?.key ?? "") < ($1.key?.key ?? "") }
    for (season, nights) in ownFirst {
      let terms = termsIn(nights)
      let inForce = season.map(plan.inSeason) ?? plan
      if terms.allSatisfy({ $0?.holds(in: inForce) ?? true }) { continue }
      guard terms.count == 1, case let term?? = terms.first, term.canGoBySeason else {
        throw misfit(subject, of: plan)
      }
      if let season {
        term.set(in: &plan[termsOf: season, among: settings.seasons])
      } else {
        plan = changingOwnValue(of: plan, to: term, at: settings)
      }
    }
    // A season with no extra_adult at all cannot be kept from following the plan's new one.
    for case (let season?, let nights) in seasons where termsIn(nights).contains(nil) {
      guard plan.inSeason(season).extraAdult == original.inSeason(season).extraAdult else {
        throw misfit(subject, of: plan)
      }
    }
    if plan != original { try statements.property.amend(with: plan) }
  }

  /// The seasons that followed the plan's own value keep it, since the message does not speak of
  /// them.
  private static func changingOwnValue(of plan: RatePlan, to term: PlanTerm, at settings: Property)
    -> RatePlan
  {
    var changed = plan
    term.set(in: &changed)
    for season in settings.seasons.map(\.code) {
      let before = plan.inSeason(season)
      let after = changed.inSeason(season)
      if before.childPrices != after.childPrices {
        changed[termsOf: season, among: settings.seasons].childPrices = before.childPrices
      }
      if before.extraAdult != after.extraAdult, let price = before.extraAdult {
        changed[termsOf: season, among: settings.seasons].extraAdult = price
      }
    }
    return changed
  }

  private static func misfit(_ subject: Subject, of plan: RatePlan) -> Fault {
    let span: Message =
      subject.key.hasSuffix("advance_days")
      ? "every night on sale" : "every night on sale or of a season"
    return Fault(
      """
      This would change \(subject.key) of \(plan.code) for only some nights or room types. \
      Send one value for all the plan's room types and \(span), or set it in the property file.
      """
    )
  }
}

extension RatePlan {
  /// What the plan changes in a season. Writing adds the season, in the property's order.
  fileprivate subscript(termsOf season: Code, among seasons: [Season]) -> SeasonalTerms {
    get { bySeason.first { $0.season == season } ?? SeasonalTerms(season: season) }
    set {
      let all = bySeason.filter { $0.season != season } + [newValue]
      bySeason = seasons.compactMap { known in all.first { $0.season == known.code } }
    }
  }
}
