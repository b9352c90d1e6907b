import Sheets
import VacancyDomain

/// The kinds of file. Each is told by its content, since standard input and the body of a request
/// have no name.
package enum Format: String, CaseIterable, Sendable {
  case propertyFile = "property"
  case csv
  case workbook = "xlsx"
  case oldWorkbook = "xls"
  case openWorkbook = "ods"
  case webPage = "html"
  case openTravel = "opentravel"
  case channex
  case iCalendar = "icalendar"

  private static let zipSignature: [UInt8] = [0x50, 0x4B, 3, 4]
  private static let compoundFileSignature: [UInt8] = [0xD0, 0xCF, 0x11, 0xE0]

  /// Refuses a file that is not of the kind that the options call for.
  init(of file: ImportFile, options: ImportOptions) throws {
    try self.init(of: file, encoding: options.encoding)
    let expected = options.feed == nil ? options.format : .iCalendar
    if self == .webPage, let expected, expected != .webPage { throw WebPage.noSheet }
    if options.feed != nil, self != .iCalendar {
      throw Fault(
        "--feed is for calendars, and this file is not one: it does not start with BEGIN:VCALENDAR."
      )
    }
    if let expected = options.format, self != expected {
      throw Fault("The format must be \(expected.rawValue), and this file reads as \(rawValue).")
    }
  }

  private init(of file: ImportFile, encoding: String?) throws {
    let magic = try file.bytes().next()
    if magic.starts(with: Self.zipSignature) {
      self = try OpenWorkbook.isOne(ZipFile(file.bytes())) ? .openWorkbook : .workbook
    } else if magic.starts(with: Self.compoundFileSignature) {
      self = .oldWorkbook
    } else {
      try self.init(ofText: file.text(encoding: encoding))
    }
  }

  private init(ofText source: ByteSource) throws {
    let (chunk, text) = try source.peeking()
    guard !chunk.isEmpty else { throw Fault("The file is empty.") }
    let visible = chunk.drop { $0 <= UInt8(ascii: " ") }
    let start = String(decoding: visible.prefix(15), as: UTF8.self).uppercased()
    if start.hasPrefix("<"), WebPage.isOne(startingWith: visible) {
      self = .webPage
    } else if Self.isOtherSpreadsheet(startingWith: visible) {
      throw Fault("This kind of spreadsheet is not read. Open it, and save it as .xlsx or CSV.")
    } else if start.hasPrefix("```") {
      throw Fault(
        """
        The file starts with a Markdown fence. \
        Remove the lines of three backticks around its content.
        """
      )
    } else if start.hasPrefix("<") {
      self = .openTravel
    } else if start == "BEGIN:VCALENDAR" {
      self = .iCalendar
    } else if ["{", "//", "/*"].contains(where: start.hasPrefix) {
      try self.init(ofJSON: text.checkedAsUTF8().all())
    } else {
      self = .csv
    }
  }

  /// Excel's XML of 2003, a flat OpenDocument file, or a web page that is packed like an e-mail.
  private static func isOtherSpreadsheet(startingWith start: ArraySlice<UInt8>) -> Bool {
    if start.starts(with: "MIME-Version:".utf8) { return true }
    let roots = ["<Workbook", "<ss:Workbook", "<office:document"]
    let opening = start.prefix(500)
    let hasRoot = roots.contains { opening.firstRange(of: $0.utf8) != nil }
    return start.first == UInt8(ascii: "<") && hasRoot
  }

  private init(ofJSON document: [UInt8]) throws {
    // Decoding takes hundreds of bytes for a value that is written in two.
    let valueCount = document.count {
      $0 == UInt8(ascii: ",") || $0 == UInt8(ascii: "{") || $0 == UInt8(ascii: "[")
    }
    guard valueCount <= 2_000_000 else {
      throw Fault.final("The JSON is over the limit of 2 million values. Split it.")
    }
    let has = { (word: String) in document.firstRange(of: word.utf8) != nil }
    self = has("\"values\"") && !has("time_zone") ? .channex : .propertyFile
  }

  /// Feeds a file of this kind to the intake.
  func read(_ file: ImportFile, into intake: Intake) throws {
    let encoding = intake.options.encoding
    switch self {
    case .propertyFile: try intake.readSettings(in: file)
    case .csv: try SheetFinder.read(CSVRows.candidates(for: file, encoding: encoding), into: intake)
    case .workbook: try read(ExcelWorkbook(ZipFile(file.bytes())), into: intake)
    case .oldWorkbook: try read(OldWorkbook(file), into: intake)
    case .openWorkbook: try read(OpenWorkbook(ZipFile(file.bytes())), into: intake)
    case .webPage:
      let sheet = try WebPage.sheet(of: file, encoding: encoding) { line in
        PriceBasis(statedInNote: line) != nil
      }
      try SheetFinder.read([sheet], into: intake)
    case .openTravel: try OpenTravelReader.read(file, into: intake)
    case .channex: try ChannexReader.read(file, into: intake)
    case .iCalendar: try FeedReader.read(file, into: intake)
    }
  }

  private func read(_ workbook: some Workbook, into intake: Intake) throws {
    let (sheet, hidden) = try workbook.sheet(named: intake.options.sheet)
    if !hidden.isEmpty {
      intake.note("hidden_sheet", "Hidden sheets are passed over: \(quoted(hidden)).")
    }
    try SheetFinder.read([sheet], into: intake)
  }
}
