import Foundation

/// What past nights went on to sell from so many days ahead, as a share of their free rooms.
struct PickUp {
  /// A past night, with the score that the regression gives it and the share that it did fill.
  private struct Lesson {
    let night: Day
    let free: Double
    let share: Double
    let score: Double
  }

  let ahead: Int
  private let odds: CancellationOdds
  private let scale: SignScale
  private let regression: ShareRegression
  private let lessons: [Lesson]
  /// How much of what nights sell in the end is on the books from this far ahead.
  private let shareKnown: Double
  private let lateSurprise: Double
  /// The errors that a tenth of past nights were below, and above, in units of `spread`.
  private let errors: (low: Double, high: Double)

  /// Takes at least one night. `full` gives the rooms sold at which a night is as good as full.
  init(
    ahead: Int, from past: [PastNights.Night], in books: Books, today: Day, full: (Day) -> Double
  ) {
    let views = past.map { night in
      Outlook.View(of: night.day, asOf: night.day - ahead, hindsight: today, in: books)
    }
    let odds = CancellationOdds(from: views.map(\.own), weights: past.map(\.weight))
    let outlooks = views.map { Outlook($0, odds: odds, full: full($0.night)) }
    let scale = SignScale(of: outlooks)

    // A night with more free rooms says more about the share that goes.
    let weights = zip(past, outlooks).map { $0.weight * $1.free }
    let meanWeight = weights.reduce(0, +) / Double(past.count)
    let samples = past.indices.map { index in
      let outlook = outlooks[index]
      let share = (Double(past[index].sold) - outlook.kept) / outlook.free
      // No fit can reach a share far outside 0 to 1, and one would only pull it off the others.
      return ShareRegression.Sample(
        inputs: scale.inputs(of: outlook), share: min(1.2, max(-0.2, share)),
        weight: weights[index] / meanWeight)
    }
    let regression = ShareRegression(samples)
    let lessons = zip(outlooks, samples).map { outlook, sample in
      Lesson(
        night: outlook.night, free: outlook.free, share: sample.share,
        score: regression.score(of: sample.inputs))
    }
    let errors = past.indices.map { index in
      let fit = Self.fit(outlooks[index], score: lessons[index].score)
      return (Double(past[index].sold) - fit.rooms) / fit.spread
    }.sorted()

    // Nights sell together for weeks, so a short past holds few separate cases, and fits too well.
    let caution = 1 + Double(min(ahead, 28) + 7) / Double(past.count)
    self.errors = (caution * errors.quantile(0.1), caution * errors.quantile(0.9))
    let soldInTheEnd = past.reduce(0) { $0 + $1.sold }
    shareKnown = min(1, outlooks.reduce(0) { $0 + $1.kept } / Double(max(1, soldInTheEnd)))
    lateSurprise = Self.lateSurprise(in: lessons, today: today, ahead: ahead)
    self.ahead = ahead
    self.odds = odds
    self.scale = scale
    self.regression = regression
    self.lessons = lessons
  }

  func estimate(_ view: Outlook.View, full: Double) -> Forecast.Estimate {
    let outlook = Outlook(view, odds: odds, full: full)
    let score =
      regression.score(of: scale.inputs(of: outlook)) + lateSurprise
      + seasonalSurprise(around: view.night)
    let fit = Self.fit(outlook, score: score)
    return Forecast.Estimate(
      rooms: fit.rooms, low: fit.rooms + errors.low * fit.spread,
      high: fit.rooms + errors.high * fit.spread)
  }

  /// The spread is that of rooms which each go, or are cancelled, by chance.
  private static func fit(_ outlook: Outlook, score: Double) -> (rooms: Double, spread: Double) {
    let share = ShareRegression.share(at: score)
    let variance = outlook.free * share * (1 - share) + (outlook.sold - outlook.kept) + 0.05
    return (outlook.kept + outlook.free * share, variance.squareRoot())
  }

  // MARK: What the signs have missed

  /// How the last week or two did beside their signs, which says little of nights far off.
  private static func lateSurprise(in lessons: [Lesson], today: Day, ahead: Int) -> Double {
    let near = lessons.suffix(28).map { ($0, exp(Double($0.night - today) / 7)) }
    return 0.4 * exp(-Double(ahead) / 28) * Self.surprise(of: near)
  }

  /// How the same weeks of earlier years did beside their signs. Far ahead, where little is sold,
  /// it is all that tells one season from another.
  private func seasonalSurprise(around night: Day) -> Double {
    let near = lessons.compactMap { lesson -> (Lesson, Double)? in
      let daysAgo = night - lesson.night
      let daysOff = (daysAgo + 182) % 364 - 182
      guard daysAgo > 182, abs(daysOff) <= 25 else { return nil }
      return (lesson, exp(-Double(daysOff * daysOff) / 200))
    }
    let trust = 1 - 0.8 * shareKnown
    return trust * Self.surprise(of: near)
  }

  /// What would have to be added to the scores of some nights for them to be right on the whole.
  private static func surprise(of nights: [(lesson: Lesson, nearness: Double)]) -> Double {
    // As if a few more rooms had gone just as the signs said, so that a small inn's luck fades.
    let doubt = 3.0
    var shift = 0.0
    for _ in 0..<4 {
      var (excess, steepness) = (-doubt * shift, doubt)
      for (lesson, nearness) in nights {
        let fitted = ShareRegression.share(at: lesson.score + shift)
        excess += nearness * lesson.free * (lesson.share - fitted)
        steepness += nearness * lesson.free * (fitted * (1 - fitted) + 0.02)
      }
      shift += excess / steepness
    }
    return shift
  }
}
