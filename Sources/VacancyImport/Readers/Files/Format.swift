/// The kinds of file. Each is told by its content, since standard input and the body of a request have no name.
package enum Format: String, CaseIterable, Sendable {
  case propertyFile = "property"
  case csv
  case workbook = "xlsx"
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

  init(of file: ImportFile, encoding: String?) throws {
    let magic = try file.bytes().next()
    if magic.starts(with: [0x50, 0x4B, 3, 4]) {
      self = .workbook
      return
    }
    guard !magic.starts(with: [0xD0, 0xCF, 0x11, 0xE0]) else {
      throw Fault("This is an old or password-protected Excel file. Save it as .xlsx or CSV, with no password.")
    }
    let (chunk, text) = try file.text(encoding: encoding).peeking()
    guard !chunk.isEmpty else { throw Fault("The file is empty.") }
    let start = String(decoding: chunk.drop { $0 <= UInt8(ascii: " ") }.prefix(15), as: UTF8.self).uppercased()
    if start.hasPrefix("<") {
      self = .openTravel
    } else if start == "BEGIN:VCALENDAR" {
      self = .iCalendar
    } else if ["{", "//", "/*"].contains(where: start.hasPrefix) {
      let document = try ByteSource(next: Transcoder(text, from: "UTF-8").next).all()
      // Decoding takes hundreds of bytes for a value that is written in two.
      guard document.count(where: { $0 == UInt8(ascii: ",") || $0 | 0x20 == UInt8(ascii: "{") }) <= 2_000_000 else {
        throw Fault.final("The JSON is over the limit of 2 million values. Split it.")
      }
      let has = { (word: String) in document.firstRange(of: word.utf8) != nil }
      self = has("\"values\"") && !has("time_zone") ? .channex : .propertyFile
    } else {
      self = .csv
    }
  }

  /// Feeds a file of this kind to the intake.
  func read(_ file: ImportFile, into intake: Intake) throws {
    switch self {
    case .propertyFile: try intake.replaceSettings(with: intake.settings(in: file))
    case .csv: try intake.read(sheet: CSVRows(file, options: intake.options))
    case .workbook: try intake.read(sheet: Workbook(file).sheet(named: intake.options.sheet))
    case .openTravel: try OpenTravelReader.read(file, into: intake)
    case .channex: try ChannexReader.read(file, into: intake)
    case .iCalendar: try FeedReader.read(file, into: intake)
    }
  }
}
