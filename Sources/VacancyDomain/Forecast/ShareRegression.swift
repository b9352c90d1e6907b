import Foundation

/// A logistic regression of shares, whose coefficients are held near 0 where the data are few.
struct ShareRegression {
  struct Sample {
    /// The first is always 1.
    let inputs: [Double]
    let share: Double
    let weight: Double
  }

  private static let pullToZero = 0.3
  private static let steps = 7

  private var coefficients: [Double]

  /// Takes at least one sample, and finds the coefficients by Newton's method.
  init(_ samples: [Sample]) {
    let count = samples[0].inputs.count
    coefficients = Array(repeating: 0, count: count)
    for _ in 0..<Self.steps {
      // The first coefficient is the general level, which nothing pulls at.
      let pulls = (0..<count).map { $0 == 0 ? 1e-6 : Self.pullToZero }
      var slope = zip(pulls, coefficients).map { -$0 * $1 }
      var curvature = Array(repeating: 0.0, count: count * count)
      for row in 0..<count { curvature[row * count + row] = pulls[row] }
      for sample in samples { add(sample, toSlope: &slope, curvature: &curvature) }
      let step = Self.solve(curvature, equalTo: slope)
      coefficients = zip(coefficients, step).map(+)
    }
  }

  func score(of inputs: [Double]) -> Double {
    zip(coefficients, inputs).reduce(0) { $0 + $1.0 * $1.1 }
  }

  static func share(at score: Double) -> Double { 1 / (1 + exp(-score)) }

  private func add(_ sample: Sample, toSlope slope: inout [Double], curvature: inout [Double]) {
    let count = coefficients.count
    let fitted = Self.share(at: score(of: sample.inputs))
    // The small constant keeps a step short where the curve is flat.
    let steepness = sample.weight * (fitted * (1 - fitted) + 0.01)
    for row in 0..<count where sample.inputs[row] != 0 {
      let input = sample.inputs[row]
      slope[row] += sample.weight * (sample.share - fitted) * input
      for column in 0..<count {
        curvature[row * count + column] += steepness * input * sample.inputs[column]
      }
    }
  }

  /// Gauss-Jordan elimination. The matrix is positive definite, so no pivot is 0.
  private static func solve(_ matrix: [Double], equalTo right: [Double]) -> [Double] {
    let count = right.count
    var (matrix, right) = (matrix, right)
    for pivot in 0..<count {
      for row in 0..<count where row != pivot {
        let factor = matrix[row * count + pivot] / matrix[pivot * count + pivot]
        for column in pivot..<count {
          matrix[row * count + column] -= factor * matrix[pivot * count + column]
        }
        right[row] -= factor * right[pivot]
      }
    }
    return (0..<count).map { right[$0] / matrix[$0 * count + $0] }
  }
}
