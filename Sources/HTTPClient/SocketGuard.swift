import CCurl
import Glibc
import HTTPServer

/// Holds one libcurl handle to the address rule. It must outlive that handle's transfers.
final class SocketGuard {
  private let rule: AddressRule
  private let usesTLS: Bool
  private var hasRefusedAnAddress = false
  private var hasOpenedASocket = false

  init(_ handle: UnsafeMutableRawPointer, rule: AddressRule, usesTLS: Bool) {
    self.rule = rule
    self.usesTLS = usesTLS
    // Through a proxy, the rule would judge the proxy and not the far end.
    vacancy_curl_set_text(handle, CURLOPT_PROXY, "")
    vacancy_curl_set_pointer(
      handle, CURLOPT_OPENSOCKETDATA, Unmanaged.passUnretained(self).toOpaque())
    vacancy_curl_on_socket(handle) { context, _, target in
      guard let context, let target else { return -1 }
      return Unmanaged<SocketGuard>.fromOpaque(context).takeUnretainedValue().openSocket(to: target)
    }
  }

  var hasRefusedAll: Bool { hasRefusedAnAddress && !hasOpenedASocket }

  /// Every connection starts here, after the name has been looked up, so no answer of a name server
  /// escapes the rule.
  private func openSocket(to target: UnsafeMutablePointer<curl_sockaddr>) -> Int32 {
    guard let address = Self.address(of: target),
      rule.permits(address, usesTLS: usesTLS)
    else {
      hasRefusedAnAddress = true
      return -1
    }
    hasOpenedASocket = true
    let type = target.pointee.socktype | Int32(SOCK_CLOEXEC.rawValue)
    return socket(target.pointee.family, type, target.pointee.protocol)
  }

  private static func address(of target: UnsafeMutablePointer<curl_sockaddr>) -> IPAddress? {
    // An IPv6 address runs past the end of the declared member, so it is read in place and never
    // copied.
    guard let socketAddress = target.pointer(to: \.addr) else { return nil }
    var text = [CChar](repeating: 0, count: Int(NI_MAXHOST))
    let length = target.pointee.addrlen
    guard
      getnameinfo(socketAddress, length, &text, socklen_t(text.count), nil, 0, NI_NUMERICHOST) == 0
    else {
      return nil
    }
    return String(validating: text.prefix { $0 != 0 }, as: UTF8.self).flatMap { IPAddress($0) }
  }
}
