/// Turns an outlook into a regression's inputs, with each sign measured against its usual spread.
struct SignScale {
  private let means: [Double]
  private let spreads: [Double]

  /// Takes at least one outlook.
  init(of outlooks: [Outlook]) {
    let count = Double(outlooks.count)
    let columns = outlooks[0].signs.indices.map { sign in outlooks.map { $0.signs[sign] } }
    means = columns.map { $0.reduce(0, +) / count }
    spreads = zip(columns, means).map { column, mean in
      let variance = column.reduce(0) { $0 + ($1 - mean) * ($1 - mean) } / count
      // A sign that has hardly varied must not look large the first time that it does.
      return max(0.01, variance.squareRoot())
    }
  }

  func inputs(of outlook: Outlook) -> [Double] {
    let signs = means.indices.map { (outlook.signs[$0] - means[$0]) / spreads[$0] }
    let weekday = outlook.night.weekdayIndex
    return [1] + signs + (0..<7).map { $0 == weekday ? 1 : 0 }
  }
}
