import VacancyDomain

extension Letter {
  /// A link with which a member of staff sets a password.
  package static func toStaff(
    link: String, until expiry: Instant, isInvitation: Bool, in language: Language?,
    at property: Property
  ) -> Letter {
    let tongue = Tongue(language, at: property)
    let words = StaffWords.of(tongue.language)
    let head = Letterhead(nameOf: property, in: tongue)
    let title = isInvitation ? words.invited : words.reset
    return Letter(
      letterhead: head, language: tongue.language, subject: "\(title) – \(head.name)", title: title,
      blocks: [
        .paragraph(words.worksUntil(tongue.text(expiry))),
        .button(Link(label: words.choosePassword, url: link)),
        .smallPrint(words.notExpected),
      ])
  }
}
