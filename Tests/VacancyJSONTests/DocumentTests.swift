import Testing
import VacancyDomain

@testable import VacancyJSON

@Suite struct DocumentTests {
  /// What `value` reads of the member `a`, or else the refusal.
  func read(
    _ text: some Sequence<UInt8>, as dialect: JSONNode.Dialect = .strict,
    _ value: (JSONNode) -> String? = { $0.text() }
  ) -> String {
    do {
      return try JSONNode.read(Array(text), as: dialect) { $0.object(nil)?["a"].flatMap(value) }
    } catch {
      return "\(error)"
    }
  }

  @Test(arguments: [
    ("9999999999.29", "9999999999.29"), ("0.1", "0.1"), ("100.0", "100"), ("1.5e2", "150"),
    ("-25E-2", "-0.25"), ("1e999", "none"), ("1e99999999999999999999", "none"),
    ("1e-99999999999999999999", "none"), (String(repeating: "9", count: 400), "none"),
  ])
  func aNumberIsExactOrRefused(written: String, expected: String) {
    #expect(read(#"{"a": \#(written)}"#.utf8) { $0.number?.description ?? "none" } == expected)
  }

  @Test(arguments: [
    (#"\ud83c\udfe8 \u00e9"#, "🏨 é"), (#"\\ud800"#, #"\ud800"#), ("// a, ] /*", "// a, ] /*"),
  ])
  func textIsReadAsWritten(written: String, expected: String) {
    for dialect in [JSONNode.Dialect.strict, .lenient] {
      #expect(read("\u{FEFF}{\"a\": \"\(written)\"}".utf8, as: dialect) == expected)
    }
  }

  @Test(arguments: [#"\ud83c"#, #"\ud83cxy"#, #"\ud83c\u0041"#, #"\udfe8"#, #"a\u0000b"#])
  func textThatWouldBeAlteredIsRefusedByItsPath(written: String) {
    #expect(read(#"{"a": "\#(written)"}"#.utf8).hasPrefix("a: "))
  }

  @Test func bytesThatAreNotUTF8AreRefused() {
    for bytes: [UInt8] in [[0xFF], [0xC0, 0x80], [0xED, 0xA0, 0x80]] {
      #expect(read(#"{"a": ""#.utf8 + bytes + #""}"#.utf8) { $0.text().map { _ in "" } } != "")
    }
  }

  @Test func aKeyGivenTwiceIsFoundHoweverItIsSpelled() {
    let text = #"{"a": [[], {"b": 1, "\u0062": 2}]}"#
    let refusal = read(text.utf8) { $0.items()?[1].object(nil)?.names.first }
    #expect(refusal == "a[1].b: is given twice. Keep one.")
  }

  @Test(arguments: [
    ("{\"a\": \"x\",\n}", "line 2, at or just before '}'"),
    ("{\"a\": \"x\"} // no", "line 1, at or just before '// no'"),
    ("{\"a\": \"x\"}\n\"more", "line 2, at or just before '\"more'"),
    ("{\"a\": \"x\"} {}", "at or just before '{}'"),
    ("{\"a\":\n\"x", "ends too soon, at line 2"), ("", "ends too soon, at line 1"),
  ])
  func aStrictDocumentIsRefusedWithThePlace(text: String, place: String) {
    #expect(read(text.utf8).contains(place))
  }

  @Test func nestingIsBounded() {
    let nested = { (depth: Int) in
      #"{"a": "x", "b": "# + String(repeating: "[", count: depth - 1)
        + String(repeating: "]", count: depth - 1) + "}"
    }
    #expect(read(nested(512).utf8) == "x")
    #expect(read(nested(513).utf8).contains("nested more than 512 deep"))
  }
}
