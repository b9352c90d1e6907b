import Wording

/// The faults that several kinds of file can have.
extension Fault {
  package static let tooManyRows = Fault.final(
    "The file is over the limit of 20 million rows. Split it.")
  static let damagedWorkbook = Fault(
    "The workbook is damaged or cut short. Save or fetch it again.")
  static let tooManySheets = Fault.final("The workbook is over the limit of 1,000 sheets.")
  static let longCell = Fault.final("A cell is over the limit of 64 KiB.")

  static func longRow(line: Int) -> Fault {
    .final("The row is over the limit of 16 MiB or 16,384 columns.", line: line)
  }

  static func encoding(_ message: Message, line: Int? = nil) -> Fault {
    let likeliest = ["windows-1252", "windows-1250", "macintosh"]
    return .doubt(message, option: "encoding", choices: likeliest, line: line)
  }
}
