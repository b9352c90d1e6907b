/// The kinds of file. Each is told by its content, since standard input and the body of a request have no name.
package enum Format: String, CaseIterable, Sendable {
  case propertyFile = "property"
  case csv
  case workbook = "xlsx"
  case oldWorkbook = "xls"
  case openTravel = "opentravel"
  case channex
  case iCalendar = "icalendar"

  /// Refuses a file that is not of the kind that the options call for.
  init(of file: ImportFile, options: ImportOptions) throws {
    try self.init(of: file, encoding: options.encoding)
    if options.feed != nil, self != .iCalendar {
      throw Fault("--feed is for calendars, and this file is not one: it does not start with BEGIN:VCALENDAR.")
    }
    if let expected = options.format, self != expected {
      throw Fault("The format must be \(expected.rawValue), and this file reads as \(rawValue).")
    }
  }

  private init(of file: ImportFile, encoding: String?) throws {
    let magic = try file.bytes().next()
    if magic.starts(with: [0x50, 0x4B, 3, 4]) {
      self = .workbook
    } else if magic.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) {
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
    if ["<HTML", "<!DOCTYPE HTML", "<TABLE"].contains(where: start.hasPrefix) {
      let remedy = "If it was fetched, check its address. If it is an export, open it and save it as .xlsx or CSV."
      throw Fault("This is a web page. \(remedy)")
    } else if start.hasPrefix("```") {
      throw Fault("The file starts with a Markdown fence. Remove the lines of three backticks around its content.")
    } else if start.hasPrefix("<") {
      self = .openTravel
    } else if start == "BEGIN:VCALENDAR" {
      self = .iCalendar
    } else if ["{", "//", "/*"].contains(where: start.hasPrefix) {
      try self.init(ofJSON: ByteSource(next: Transcoder(text, from: "UTF-8").next).all())
    } else {
      self = .csv
    }
  }

  private init(ofJSON document: [UInt8]) throws {
    // Decoding takes hundreds of bytes for a value that is written in two.
    let valueCount = document.count { $0 == UInt8(ascii: ",") || $0 == UInt8(ascii: "{") || $0 == UInt8(ascii: "[") }
    guard valueCount <= 2_000_000 else {
      throw Fault.final("The JSON is over the limit of 2 million values. Split it.")
    }
    let has = { (word: String) in document.firstRange(of: word.utf8) != nil }
    self = has("\"values\"") && !has("time_zone") ? .channex : .propertyFile
  }

  /// Feeds a file of this kind to the intake.
  func read(_ file: ImportFile, into intake: Intake) throws {
    switch self {
    case .propertyFile: try intake.replaceSettings(with: intake.settings(in: file))
    case .csv: try SheetFinder.read(CSVRows.candidates(for: file, encoding: intake.options.encoding), into: intake)
    case .workbook: try SheetFinder.read([Workbook(file).sheet(for: intake)], into: intake)
    case .oldWorkbook: try SheetFinder.read([OldWorkbook(file, for: intake)], into: intake)
    case .openTravel: try OpenTravelReader.read(file, into: intake)
    case .channex: try ChannexReader.read(file, into: intake)
    case .iCalendar: try FeedReader.read(file, into: intake)
    }
  }
}
