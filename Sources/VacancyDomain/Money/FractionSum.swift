/// An exact sum of fractions that are not negative.
///
/// A common denominator of twenty fractions would pass 128 bits. So the part below 1 is kept as
/// digits after the point, in a number system whose bases are the denominators in turn: a/d₁ +
/// b/(d₁d₂) + c/(d₁d₂d₃) …
struct FractionSum {
  private var whole: Money = 0
  private var bases: [Int] = []
  private var digits: [Int] = []

  /// Takes a denominator below 2³¹.
  mutating func add(_ numerator: Money, over denominator: Int) {
    whole += numerator / Money(denominator)
    var remainder = Int(numerator % Money(denominator))
    bases.append(denominator)
    digits.append(0)
    // This is long division. It comes out even at the last digit, whose base is the denominator
    // itself.
    for index in digits.indices {
      remainder *= bases[index]
      digits[index] += remainder / denominator
      remainder %= denominator
    }
    var carry = 0
    for index in digits.indices.reversed() {
      let sum = digits[index] + carry
      digits[index] = sum % bases[index]
      carry = sum / bases[index]
    }
    whole += Money(carry)
  }

  /// Rounded half up.
  var rounded: Money {
    var sum = self
    sum.add(1, over: 2)
    return sum.whole
  }
}
