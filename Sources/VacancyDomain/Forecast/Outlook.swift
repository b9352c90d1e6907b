/// One night seen from some days ahead, in the terms that its forecast goes by.
struct Outlook {
  /// The books of a night and of its neighbours, at the end of one day.
  struct View {
    let night: Day
    let own: Books.Tally
    let before: Books.Tally
    let after: Books.Tally

    init(of night: Day, asOf day: Day, hindsight: Day, in books: Books) {
      self.night = night
      own = books.tally(of: night, asOf: day, hindsight: hindsight)
      before = books.tally(of: night - 1, asOf: day, hindsight: hindsight)
      after = books.tally(of: night + 1, asOf: day, hindsight: hindsight)
    }
  }

  let night: Day
  let sold: Double
  /// The rooms sold, less those that are likely to be cancelled.
  let kept: Double
  /// The rooms that could still go. There is always one, since a ceiling is not exact.
  let free: Double
  /// What tells how many of those will go.
  let signs: [Double]

  /// `full` is the rooms sold at which the night is as good as full.
  init(_ view: View, odds: CancellationOdds, full: Double) {
    night = view.night
    sold = Double(view.own.sold)
    kept = odds.roomsKept(of: view.own)
    free = max(0, full - kept) + 1
    let recent = Double(view.own.recent)
    let occupancy = kept / full
    let pace = (recent / full).squareRoot()
    let paceAmongFree = recent / (recent + free)
    // A fuller night on either side turns away the stays that would span both.
    let withNightBefore = max(occupancy, odds.roomsKept(of: view.before) / full)
    let withNightAfter = max(occupancy, odds.roomsKept(of: view.after) / full)
    signs = [occupancy, pace, paceAmongFree, withNightBefore, withNightAfter]
  }
}
