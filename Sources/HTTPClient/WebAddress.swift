import CCurl

/// A far end's URL. libcurl reads it, so the host that is judged is the host that is called.
package struct WebAddress: Sendable {
  /// The whole URL, which often holds a secret.
  package let text: String
  /// In lower case, and without the brackets of an IPv6 address.
  package let host: String
  package let usesTLS: Bool

  /// An `http` or `https` URL.
  package init?(_ text: String) { self.init(text, plainScheme: "http") }

  /// An `smtp` or `smtps` URL.
  package init?(ofMailServer text: String) { self.init(text, plainScheme: "smtp") }

  private init?(_ text: String, plainScheme: String) {
    guard !text.utf8.contains(0), let url = curl_url() else { return nil }
    defer { curl_url_cleanup(url) }

    func part(_ name: CURLUPart) -> String? {
      // libcurl allocates the part, and leaves it to us to free.
      var value: UnsafeMutablePointer<CChar>?
      guard curl_url_get(url, name, &value, 0) == CURLUE_OK, let value else { return nil }
      defer { curl_free(value) }
      return String(cString: value)
    }

    guard curl_url_set(url, CURLUPART_URL, text, 0) == CURLUE_OK,
      let scheme = part(CURLUPART_SCHEME), scheme == plainScheme || scheme == plainScheme + "s",
      let host = part(CURLUPART_HOST)
    else { return nil }
    self.text = text
    self.host = host.lowercased().filter { $0 != "[" && $0 != "]" }
    usesTLS = scheme != plainScheme
  }

  private init(secureText: String, host: String) {
    text = secureText
    self.host = host
    usesTLS = true
  }

  /// The same place over `https`, or over `smtp` with STARTTLS required.
  package var withTLS: WebAddress {
    guard !usesTLS else { return self }
    let isMail = text.lowercased().hasPrefix("smtp:")
    return WebAddress(secureText: isMail ? text : "https" + text.drop { $0 != ":" }, host: host)
  }
}
