import Testing

@testable import VacancyChannels

struct SecretKeysTests {
  private let message = Array("https://example.com/secret.ics".utf8)

  @Test func aSealOpensOnlyWithItsKeyForItsOwner() {
    let sealed = SecretKeys("first").seal(message, for: "inn/airbnb")
    #expect(SecretKeys("first").open(sealed, for: "inn/airbnb") == message)
    #expect(SecretKeys("second", spare: "first").open(sealed, for: "inn/airbnb") == message)
    #expect(SecretKeys("second").open(sealed, for: "inn/airbnb") == nil)
    #expect(SecretKeys("first").open(sealed, for: "inn/vrbo") == nil)
    #expect(SecretKeys("first").seal(message, for: "inn/airbnb") != sealed)
  }

  @Test func damageIsNoticed() {
    let keys = SecretKeys("first")
    let sealed = keys.seal(message, for: "inn/airbnb")
    for index in sealed.indices {
      var damaged = sealed
      damaged[index] ^= 1
      #expect(keys.open(damaged, for: "inn/airbnb") == nil)
      #expect(keys.open(Array(sealed.prefix(index)), for: "inn/airbnb") == nil)
    }
  }
}
