import Sheets
import VacancyDomain

/// The answer to an OpenTravel notification, in the form that its sender expects.
package struct OpenTravelAnswer {
  private static let soap11 = "http://schemas.xmlsoap.org/soap/envelope/"
  private static let soap12 = "http://www.w3.org/2003/05/soap-envelope"
  private static let openTravel = "http://www.opentravel.org/OTA/2003/05"
  /// OpenTravel's own answer to a request that cannot be told.
  private static let errorName = "OTA_ErrorRS"
  /// The most that its schema allows.
  private static let maxWarnings = 99

  private var name = Self.errorName
  private var echoToken: String?
  private var version = "1.000"
  private var target: String?
  private var soapNamespace: String?

  /// Reads no more of the request than its first element. It may be malformed.
  package init(to request: ImportFile) {
    var headerDepth = 0
    try? XMLStream.read(request.markup(encoding: nil)) { event in
      if case .end = event, headerDepth > 0 { headerDepth -= 1 }
      guard case .start(let tag) = event else { return }
      if headerDepth > 0 || tag.name == "Header" {
        headerDepth += 1
      } else if tag.name == "Envelope" {
        soapNamespace = tag.namespace == Self.soap12 ? Self.soap12 : Self.soap11
      } else if tag.name != "Body" {
        take(tag)
        throw StopReading()
      }
    }
  }

  package var mediaType: String {
    soapNamespace == Self.soap12 ? "application/soap+xml; charset=utf-8" : "text/xml; charset=utf-8"
  }

  /// `Success`, with some warnings. Type 11 is "advisory" in OpenTravel's list.
  package func body(warningOf remarks: Remarks, at now: Instant) -> [UInt8] {
    let warnings = remarks.kept.prefix(Self.maxWarnings).map { warning in
      XMLNode("Warning", ["Type": "11", "ShortText": warning.kind], text: warning.message)
    }
    var content = [XMLNode("Success")]
    if !warnings.isEmpty { content.append(XMLNode("Warnings", children: warnings)) }
    return document(content, at: now)
  }

  /// `Errors`, one for each fault. Type 3 is "business rule", and code 450 "unable to process".
  package func body(for refusal: ImportRefusal, at now: Instant) -> [UInt8] {
    let messages = refusal.faults.map { fault in
      var withoutFile = fault
      withoutFile.file = nil
      return withoutFile.description
    }
    guard name != Self.errorName else { return document([], error: messages.first ?? "", at: now) }
    let errors = messages.map { XMLNode("Error", ["Type": "3", "Code": "450"], text: $0) }
    return document([XMLNode("Errors", children: errors)], at: now)
  }

  private mutating func take(_ root: XMLTag) {
    let isRequest = root.name.hasPrefix("OTA_") && root.name.hasSuffix("RQ")
    if isRequest { name = root.name.dropLast(2) + "RS" }
    echoToken = root["EchoToken"]
    version = root["Version"] ?? version
    target = root["Target"]
  }

  private func document(_ content: [XMLNode], error: String? = nil, at now: Instant) -> [UInt8] {
    let attributes: KeyValuePairs<String, String?> = [
      "xmlns": Self.openTravel,
      "EchoToken": echoToken,
      "TimeStamp": "\(Instant(seconds: now.seconds))",
      "Target": target,
      "Version": version,
      "ErrorCode": error == nil ? nil : "Malformed",
      "ErrorMessage": error,
    ]
    let answer = XMLNode(name, attributes, children: content)
    guard let soapNamespace else { return answer.document }
    let body = XMLNode("soap:Body", children: [answer])
    return XMLNode("soap:Envelope", ["xmlns:soap": soapNamespace], children: [body]).document
  }
}
