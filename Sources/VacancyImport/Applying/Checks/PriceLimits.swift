import VacancyDomain
import VacancyFormats

extension ImportDiff {
  /// Finds prices that the import changes to beyond their room type's `min_price` or `max_price`.
  /// A price that was there before has been let through already, and a past one sells nothing.
  mutating func checkPriceLimits() {
    guard let settings = job.after, settings.rooms.contains(where: \.priceLimits.isSet) else {
      return
    }
    let today = settings.zone.day(at: now)
    var found: [(series: Series, words: Message, nights: [Day])] = []
    for draft in writtenDrafts where draft.month >= today.month {
      guard let room = settings.rooms.first(where: { $0.code.key == draft.series.room }) else {
        continue
      }
      for breach in room.priceLimits.breaches(in: draft.current.page, currency: settings.currency) {
        let days = breach.days & draft.changedDays(of: breach.field)
        let nights = draft.month.days(in: days).filter { $0 >= today }
        guard !nights.isEmpty else { continue }
        if let same = found.lastIndex(where: {
          $0.series == draft.series && $0.words == breach.words
        }) {
          found[same].nights += nights
        } else {
          found.append((draft.series, breach.words, nights))
        }
      }
    }
    for (series, words, nights) in found {
      let problem: Message =
        "\(job.name(of: series)): \(words) on \(listed(days: nights.sorted()))."
      let advice: Message = "Correct the price, or change the room type's limit."
      object("price_out_of_limits", refusal: problem.then(advice), warning: problem)
    }
  }
}
