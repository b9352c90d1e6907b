import Testing

@testable import Sheets

func file(_ text: String) -> ImportFile { ImportFile(name: "test", bytes: Array(text.utf8)) }

extension RowSource {
  func rows() throws -> [TextRow] {
    var rows: [TextRow] = []
    try forEachRow { rows.append(TextRow($0)) }
    return rows
  }
}

/// The message of the fault that `body` throws.
func fault(of body: () throws -> Void) -> String {
  #expect(throws: Fault.self, performing: body)?.message.text ?? ""
}

@Suite struct TextTests {
  private func rows(_ file: ImportFile, encoding: String? = nil) throws -> [TextRow] {
    try CSVRows.candidates(for: file, encoding: encoding)[0].rows()
  }

  @Test(arguments: [
    ("a,b\n1,2\n", [["a", "b"], ["1", "2"]]),
    ("a,b\r\n1,2", [["a", "b"], ["1", "2"]]),
    ("a\rb\r", [["a"], ["b"]]),
    ("\u{FEFF}a,\u{A0} b ,,\n", [["a", "b"]]),
    ("\"a,\"\"b\"\"\",c\n", [["a,\"b\"", "c"]]),
    ("5\" screen,b\n", [["5\" screen", "b"]]),
  ])
  func textIsCutIntoCells(text: String, cells: [[String]]) throws {
    #expect(try rows(file(text)).map(\.cells) == cells)
  }

  @Test func aRowHasTheLineThatItStartsOn() throws {
    #expect(try rows(file("a\r\n\r\n\"b\nc\"\r\nd")).map(\.line) == [1, 3, 5])
  }

  @Test(
    arguments: [
      ([0x63, 0xE9, 0x80], "windows-1252"),
      ([0xFF, 0xFE, 0x63, 0, 0xE9, 0, 0xAC, 0x20], nil),
      ([0xEF, 0xBB, 0xBF, 0x63, 0xC3, 0xA9, 0xE2, 0x82, 0xAC], "windows-1252"),
    ] as [([UInt8], String?)])
  func everyEncodingGivesTheSameText(bytes: [UInt8], encoding: String?) throws {
    let rows = try rows(ImportFile(name: "test", bytes: bytes), encoding: encoding)
    #expect(rows.map(\.cells) == [["cé€"]])
  }

  @Test func aCharacterMayBeCutByTheEndOfAChunk() throws {
    let text = String(repeating: "é🏨", count: 100_000)
    let units = text.utf16.flatMap { [UInt8($0 & 0xFF), UInt8($0 >> 8)] }
    let file = ImportFile(name: "test", bytes: [0xFF, 0xFE] + units)
    #expect(try file.text(encoding: nil).all() == Array(text.utf8))
  }

  @Test(arguments: [
    (Array("a,\"b\n".utf8), "does not end with one"),
    ([0x63, 0xE9, 0x0A], "not UTF-8"),
    ([0x61] + [UInt8](repeating: 0, count: 8), "zero bytes"),
    ([0x1F, 0x8B, 8, 0, 0], "gzip data is damaged"),
    ([UInt8](repeating: 0x61, count: 70_000), "limit of 64 KiB"),
  ])
  func damageIsNamed(bytes: [UInt8], cause: String) {
    #expect(fault { _ = try rows(ImportFile(name: "test", bytes: bytes)) }.contains(cause))
  }
}
