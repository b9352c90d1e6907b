/// A number with one decimal.
struct Tenths: JSONValue {
  let count: Int

  func write(to json: inout JSONWriter) {
    json.value(24) { $0.put(number: Int64(count), decimals: 1) }
  }
}

extension Tenths {
  init(rounding number: Double) { count = Int((10 * number).rounded()) }
}
