import HTTPClient
import HTTPServer
import VacancyStore

extension Doctor {
  /// Asks whoever answers there which database it has. After a move, the old machine would
  /// otherwise pass for the new one.
  func publicAddress() throws -> Diagnosis {
    guard let site = policy.publicURL, let url = WebAddress("\(site)/readyz?identify=true") else {
      return .failed(
        "VACANCY_PUBLIC_URL is not set. Links in mail, invitations and payments need it.",
        "Set it to an address such as https://book.example.com, and restart.")
    }
    guard url.usesTLS else {
      return .failed(
        "\(site) is not https, so passwords and guests' details would travel in the clear.",
        "Put a proxy with a certificate in front, and change VACANCY_PUBLIC_URL.")
    }
    let answer: RemoteAnswer
    do {
      answer = try fetch(url)
    } catch CallFailure.answerTooLarge {
      return elsewhere(site)
    } catch let failure as CallFailure {
      return .failed(
        "\(site) cannot be reached. \(failure)",
        "Point the name \(url.host) at this machine, open ports 80 and 443, "
          + "and look in the proxy's log for its certificate.")
    }
    guard answer.status < 500 else {
      return .failed(
        "\(site) answers \(answer.status).",
        "Start `vacancy run`, and have the proxy pass requests to its --listen address.")
    }
    let isOurs = answer.body == Array("\(try database.identity())\n".utf8)
    return isOurs ? .ok("\(site) reaches this installation.") : elsewhere(site)
  }

  private func elsewhere(_ site: String) -> Diagnosis {
    .failed(
      "\(site) answers, but not from this installation.",
      "Point its name at this machine, and have the proxy pass every path on to Vacancy.")
  }

  private func fetch(_ url: WebAddress) throws -> RemoteAnswer {
    // The operator has named this address, and on its own machine it may well be a private one.
    let anywhere = AddressRule(allowing: ["0.0.0.0/0", "::/0"].compactMap { Network($0) })
    var settings = HTTPClient.Settings(rule: anywhere, userAgent: "Vacancy/\(Program.version)")
    settings.certificatesFile = policy.certificatesFile
    let client = HTTPClient(settings)
    let request = OutgoingRequest(url, timeout: .seconds(15), maxAnswerBytes: 1 << 16)
    return try Wait { try await client.send(request) }.result()
  }
}
