import HTTPClient
import VacancyChannels
import VacancyDomain
import VacancyJSON
import VacancyMail
import VacancyOperations
import VacancyShopping
import VacancyStore

extension Route {
  static let mail = [makeLink, mailAgain, previewMail, sendTestMail]

  private static let makeLink = Route(
    "booking_link", .post, "\(booking)/link", Operations.makeLink,
    lane: .bookings, body: .none, log: .always
  ) { call, make in
    _ = try call.query()
    let url = try await make()
    return .json(JSONWriter.object { $0.put("url", url) })
  }

  private static let mailAgain = Route(
    "booking_mail", .post, "\(booking)/mail", Operations.mailAgain,
    lane: .bookings, body: .none, log: .always
  ) { call, send in
    .booking(try await send(call.query("lang").language()))
  }

  private static let previewMail = Route(
    "mail_preview", .get, "\(property)/mail/preview", Operations.previewMail,
    lane: .admin, body: .none, log: .always
  ) { call, preview in
    let letter = try await preview(MailPreview(call.query("kind", "to", "lang", "booking")))
    let body = JSONWriter.object { json in
      json.put("subject", letter.subject)
      json.put("text", letter.text)
      json.put("html", letter.html)
    }
    return .json(body)
  }

  private static let sendTestMail = Route(
    "mail_test", .post, "\(property)/mail/test", Operations.sendTestMail,
    lane: .admin, body: .json, log: .always
  ) { call, send in
    _ = try call.query()
    let address = try await send(call.body(TestMail.read))
    return .json(JSONWriter.object { $0.put("to", address.description) })
  }
}

extension MailPreview {
  fileprivate init(_ query: Parameters) throws {
    let reader = try query.choice("to", Notice.Reader.self) ?? .guest
    let names = reader.kinds.map(\.rawValue).joined(separator: ", ")
    let kind = try query.value(
      "kind", { name in reader.kinds.first { $0.rawValue == name } }, expected: "one of: \(names)")
    self.init(Notice(kind ?? .confirmed, for: reader))
    language = try query.language()
    bookingID = try query.text("booking")
  }
}

extension TestMail {
  /// The body may be empty.
  fileprivate static func read(_ body: [UInt8]) throws -> TestMail {
    guard !body.isEmpty else { return TestMail(to: nil, in: nil) }
    return try JSONNode.read(body, as: .strict) { node in
      guard let request = node.object(["to", "lang"]) else { return nil }
      return TestMail(
        to: request["to"]?.parsed(MailAddress.init, expected: MailAddress.form),
        in: request["lang"]?.parsed(Language.init, expected: Language.form))
    }
  }
}

extension MailingRefusal: ProblemConvertible {
  var problem: Problem {
    switch self {
    case .noConnection: Problem(409, "no_mail_connection", message)
    case .noEmail: Problem(409, "no_email", message)
    case .madeElsewhere, .nothingToSend: Problem(409, "nothing_to_send", message)
    }
  }
}

extension TestMail.Failure: ProblemConvertible {
  var problem: Problem { Problem("mail_failed", farEndFailure: trouble) }
}
