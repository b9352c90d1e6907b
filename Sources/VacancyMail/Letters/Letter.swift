import VacancyDomain

/// What one mail says, before it is put into text or HTML. No text in it is markup.
package struct Letter: Sendable {
  struct Row: Sendable {
    enum Weight { case plain, strong, faint }

    let label: String
    let value: String
    var weight = Weight.plain

    init(_ label: String, _ value: String, _ weight: Weight = .plain) {
      self.label = label
      self.value = value
      self.weight = weight
    }
  }

  struct Link: Sendable {
    let label: String
    let url: String
  }

  enum Block: Sendable {
    case heading(String)
    case paragraph(String)
    case smallPrint(String)
    case facts([Row])
    case amounts([Row])
    case button(Link)
  }

  let letterhead: Letterhead
  let language: Language
  package let subject: String
  let title: String
  var blocks: [Block] = []
  /// The stay, as iCalendar.
  package internal(set) var calendar: String?

  package var senderName: String { letterhead.name }
}
