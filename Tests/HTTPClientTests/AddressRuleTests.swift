import HTTPClient
import HTTPServer
import Testing

/// The rule as a pure function: nothing here is looked up or connected to.
struct AddressRuleTests {
  private let strict = AddressRule()
  private let lenient = AddressRule(
    allowing: ["10.1.0.0/16", "127.0.0.1", "fd00::/8"].compactMap { Network($0) })

  @Test(arguments: [
    "0.0.0.0", "0.1.2.3", "10.0.0.1", "100.64.0.0", "100.127.255.255", "127.0.0.1",
    "127.255.255.254", "169.254.0.1",
    "172.16.0.0", "172.31.255.255", "192.0.0.8", "192.0.2.1", "192.168.1.1", "198.19.0.1",
    "198.51.100.1",
    "203.0.113.1", "224.0.0.1", "255.255.255.255", "::", "::1", "::ffff:10.0.0.1", "::10.0.0.1",
    "64:ff9b::10.0.0.1",
    "64:ff9b:1::1", "100::1", "2001::1", "2001:db8::1", "2002:a00:1::", "3fff::1", "fc00::1",
    "fe80::1", "ff02::1",
  ])
  func anAddressThatIsNotPublicIsRefused(text: String) throws {
    #expect(!strict.permits(try #require(IPAddress(text)), usesTLS: true))
  }

  @Test(arguments: [
    "9.255.255.255", "11.0.0.0", "100.63.255.255", "100.128.0.0", "172.15.255.255", "172.32.0.0",
    "223.255.255.255",
    "::ffff:11.0.0.0", "64:ff9b::11.0.0.0", "2001:200::1", "2a00::1",
  ])
  func aPublicAddressNeedsTLS(text: String) throws {
    let address = try #require(IPAddress(text))
    #expect(strict.permits(address, usesTLS: true))
    #expect(!strict.permits(address, usesTLS: false))
    #expect(!lenient.permits(address, usesTLS: false))
  }

  @Test(arguments: [
    "10.1.255.255": true, "127.0.0.1": true, "fd12::1": true, "10.2.0.0": false, "127.0.0.2": false,
  ])
  func onlyListedAddressesAreAdded(text: String, isListed: Bool) throws {
    let address = try #require(IPAddress(text))
    #expect(lenient.permits(address, usesTLS: false) == isListed)
    #expect(lenient.permits(address, usesTLS: true) == isListed)
  }

  @Test(arguments: [
    "http://example.com/", "https://localhost/", "https://a.LOCALHOST/", "https://10.0.0.1:8443/",
    "https://[::1]/",
    "https://example.com@10.0.0.1/", "https://0x7f.1/", "https://2130706433/",
    "https://[fe80::1%25eth0]/",
  ])
  func aURLCanPlainlyBreakTheRule(text: String) throws {
    #expect(!strict.mayPermit(try #require(WebAddress(text))))
  }

  @Test func aNameIsLeftToBeJudgedWhenItIsConnectedTo() throws {
    let secure = try #require(WebAddress("HTTPS://Example.com/a?b=c"))
    let plain = try #require(WebAddress("http://crm.example/"))
    #expect(secure.host == "example.com")
    #expect(strict.mayPermit(secure) && lenient.mayPermit(plain))
    #expect(!lenient.lists(secure) && lenient.lists(plain))
  }

  @Test(arguments: [
    "", "example.com", "ftp://example.com/", "file:///a", "https://", "https://a b/",
    "https://a/\0", "https://a/\r\nb",
  ])
  func onlyWebURLsAreRead(text: String) { #expect(WebAddress(text) == nil) }
}
