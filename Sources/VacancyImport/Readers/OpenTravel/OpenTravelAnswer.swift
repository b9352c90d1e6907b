import VacancyDomain

/// The answer to an OpenTravel notification, in the form that its sender expects.
package struct OpenTravelAnswer {
  private static let soap11 = "http://schemas.xmlsoap.org/soap/envelope/"
  private static let soap12 = "http://www.w3.org/2003/05/soap-envelope"

  /// OpenTravel's own answer to a request that cannot be told.
  private var name = "OTA_ErrorRS"
  private var echoToken: String?
  private var version = "1.000"
  private var target: String?
  private var soapNamespace: String?

  /// Reads no more of the request than its first element. It may be malformed.
  package init(to request: ImportFile) {
    struct Done: Error {}
    var headerDepth = 0
    try? XMLStream.read(OpenTravelReader.text(of: request, encoding: nil)) { event in
      if case .end = event, headerDepth > 0 { headerDepth -= 1 }
      guard case .start(let tag) = event else { return }
      if headerDepth > 0 || tag.name == "Header" {
        headerDepth += 1
      } else if tag.name == "Envelope" {
        soapNamespace = tag.attributes.values.contains(Self.soap12) ? Self.soap12 : Self.soap11
      } else if tag.name != "Body" {
        take(tag)
        throw Done()
      }
    }
  }

  private mutating func take(_ root: XMLTag) {
    let isRequest = root.name.hasPrefix("OTA_") && root.name.hasSuffix("RQ")
    if isRequest { name = root.name.dropLast(2) + "RS" }
    echoToken = root["EchoToken"]
    version = root["Version"] ?? version
    target = root["Target"]
  }

  package var mediaType: String {
    soapNamespace == Self.soap12 ? "application/soap+xml; charset=utf-8" : "text/xml; charset=utf-8"
  }

  /// `Success`, with the import's warnings. Type 11 is "advisory" in OpenTravel's list.
  package func body(for report: ImportReport, at now: Instant) -> [UInt8] {
    let warnings = report.warnings.kept.prefix(99).map { warning in
      #"<Warning Type="11" ShortText="\#(warning.kind)">\#(Self.escaped(warning.message))</Warning>"#
    }
    return document(
      "<Success/>" + (warnings.isEmpty ? "" : "<Warnings>\(warnings.joined())</Warnings>"), at: now)
  }

  /// `Errors`, one for each fault. Type 3 is "business rule", and code 450 "unable to process".
  package func body(for refusal: ImportRefusal, at now: Instant) -> [UInt8] {
    let messages = refusal.faults.map { fault in
      var unfiled = fault
      unfiled.file = nil
      return Self.escaped(unfiled.description)
    }
    guard name != "OTA_ErrorRS" else {
      return document(
        "", attributes: #" ErrorCode="Malformed" ErrorMessage="\#(messages.first ?? "")""#, at: now)
    }
    let errors = messages.map { #"<Error Type="3" Code="450">\#($0)</Error>"# }
    return document("<Errors>\(errors.joined())</Errors>", at: now)
  }

  private func document(_ content: String, attributes more: String = "", at now: Instant) -> [UInt8]
  {
    let stamp = "\(Instant(seconds: now.seconds))"
    var attributes = #"xmlns="http://www.opentravel.org/OTA/2003/05""#
    for (key, value) in [
      ("EchoToken", echoToken), ("TimeStamp", stamp), ("Target", target), ("Version", version),
    ] {
      if let value { attributes += #" \#(key)="\#(Self.escaped(value))""# }
    }
    var text = "<\(name) \(attributes)\(more)>\(content)</\(name)>"
    if let soapNamespace {
      text =
        #"<soap:Envelope xmlns:soap="\#(soapNamespace)"><soap:Body>\#(text)</soap:Body></soap:Envelope>"#
    }
    return Array((#"<?xml version="1.0" encoding="UTF-8"?>"# + "\n" + text + "\n").utf8)
  }

  /// Text that is safe in an element or an attribute. What XML cannot hold at all becomes a
  /// replacement character.
  private static func escaped(_ text: String) -> String {
    var escaped = ""
    for scalar in text.unicodeScalars {
      switch scalar {
      case "&", "<", ">", "\"", "\t", "\n", "\r": escaped += "&#\(scalar.value);"
      case "\0"..<" ", "\u{FFFE}", "\u{FFFF}": escaped += "\u{FFFD}"
      default: escaped.unicodeScalars.append(scalar)
      }
    }
    return escaped
  }
}
