import VacancyDomain

extension Location: JSONValue {
  package func write(to json: inout JSONWriter) {
    json.object { json in
      json.put("latitude", Degrees(millionths: latitude))
      json.put("longitude", Degrees(millionths: longitude))
    }
  }
}

/// A number with no zeros at the end of its decimals.
private struct Degrees: JSONValue {
  let millionths: Int

  func write(to json: inout JSONWriter) {
    var units = millionths
    var decimals = Location.decimals
    while decimals > 0, units % 10 == 0 {
      units /= 10
      decimals -= 1
    }
    json.value(24) { $0.put(number: Int64(units), decimals: decimals) }
  }
}

/// A decimal that is written as a number, without quotes.
struct ExactNumber: JSONValue {
  private let digits: String

  init(_ number: ExactDecimal) { digits = number.trimmed.description }

  func write(to json: inout JSONWriter) {
    json.value(digits.utf8.count) { cursor in for byte in digits.utf8 { cursor.put(byte: byte) } }
  }
}
