import Testing

@testable import Sheets

@Suite struct MarkupTests {
  /// The events, written as tags with no prefixes and no quotes.
  private func outline(_ file: ImportFile) throws -> String {
    var outline = ""
    try XMLStream.read(file.markup(encoding: nil)) { event in
      switch event {
      case .start(let tag):
        let attributes = tag.attributes.map { " \($0.key)=\($0.value)" }.sorted()
        outline += "<\(tag.name)\(attributes.joined())>"
      case .text(let text): outline += text
      case .end: outline += "</>"
      }
    }
    return outline
  }

  @Test(arguments: [
    ("<a b='1 &amp; 2'>x &lt; y</a>", "<a b=1 & 2>x < y</>"),
    ("<p:a xmlns:p='no url' p:b='1'/>", "<a p:b=1></>"),
    ("\n\n<?xml version='1.0' encoding='utf-16'?><a>é</a>", "<a>é</>"),
    ("<!-- <!DOCTYPE a> --><a><![CDATA[<b>]]></a>", "<a><b></>"),
  ])
  func xmlIsRead(xml: String, expected: String) throws {
    #expect(try outline(file(xml)) == expected)
  }

  @Test func aDeclaredEncodingIsFollowed() throws {
    let start = Array("<?xml version='1.0' encoding='ISO-8859-1'?><a>".utf8)
    #expect(try outline(ImportFile(name: "test", bytes: start + [0xE9] + "</a>".utf8)) == "<a>é</>")
  }

  @Test(arguments: [
    ("<!DOCTYPE a [<!ENTITY b 'c'>]><a>&b;</a>", "DOCTYPE"),
    ("<a><b></a>", "not well-formed"),
    ("<a><b>", "not well-formed"),
    ("<a/><b/>", "not well-formed"),
    ("", "not well-formed"),
    (String(repeating: "<a>", count: 65), "64 levels"),
    ("<a b='\(String(repeating: "c", count: 300_000))'/>", "256 KiB"),
  ])
  func badXMLIsRefused(xml: String, cause: String) {
    #expect(fault { _ = try outline(file(xml)) }.contains(cause))
  }

  @Test func aFaultHasItsLine() {
    let fault = #expect(throws: Fault.self) { try outline(file("\n\n<a>\n</b>")) }
    #expect(fault?.line == 4)
  }

  @Test func whatIsWrittenReadsBack() throws {
    let node = XMLNode("a", ["b": "\"<&\n", "c": nil], children: [XMLNode("d", text: "]]>\u{1}é")])
    let written = ImportFile(name: "test", bytes: node.document)
    #expect(try outline(written) == "<a b=\"<&\n><d>]]>\u{FFFD}é</></>")
  }

  @Test(arguments: [
    ("<tr><td> a <b>b</b><td>c&amp;d", [["a b", "c&d"]]),
    ("<tr><td colspan=2>a<tr><td>b<td>c", [["a", "a"], ["b", "c"]]),
    ("<tr><td rowspan=2>a<td>b<tr><td>c", [["a", "b"], ["a", "c"]]),
    ("<tr><td>a<br>b<script>c</script>", [["a\nb"]]),
  ])
  func aPagesTableIsASheet(rows: String, cells: [[String]]) throws {
    let page = file("<table>\(rows)</table><p>Footer")
    let sheet = try WebPage.sheet(of: page, encoding: nil) { _ in false }
    #expect(try sheet.rows().map(\.cells) == cells)
  }
}
