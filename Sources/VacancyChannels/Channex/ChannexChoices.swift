import Foundation
import HTTPClient
import VacancyJSON
import VacancyStore

/// What an account has at Channex, for an admin to choose from.
package struct ChannexChoices: Sendable {
  /// Channex could not be reached, or has refused.
  package struct Failure: Error, CustomStringConvertible {
    package let trouble: Trouble

    package var description: String { trouble.sentence }
  }

  private struct Choice: Decodable {
    struct Attributes: Codable {
      @Lenient var title: String?
      @Lenient var currency: String?
      @Lenient var roomTypeId: String?
    }

    let id: UUID
    let attributes: Attributes

    func write(to json: inout JSONWriter) {
      json.put("id", id.uuidString.lowercased())
      json.put("title", attributes.title ?? "")
      json.put("currency", ifSet: attributes.currency?.uppercased())
      json.put("room_type_id", ifSet: attributes.roomTypeId?.lowercased())
    }
  }

  /// One of Channex's lists of options, which have no pages.
  private struct Options: Decodable {
    let data: [Choice]
  }

  private let properties: [Choice]
  private var roomTypes: [Choice] = []
  private var ratePlans: [Choice] = []

  /// Room types and rate plans are read only for a property that is named.
  init(in account: ChannexAccount, propertyID: String?) async throws {
    func options(_ collection: String, query: String = "") async throws -> [Choice] {
      do {
        let list: Options = try await account.read("\(collection)/options", query: query)
        return list.data
      } catch  where error is RemoteFault || error is CallFailure {
        throw Failure(trouble: Trouble(of: error))
      }
    }
    properties = try await options("properties")
    guard let propertyID else { return }
    let ofProperty = "?filter%5Bproperty_id%5D=\(propertyID)"
    roomTypes = try await options("room_types", query: ofProperty)
    ratePlans = try await options("rate_plans", query: ofProperty)
  }

  package func write(to json: inout JSONWriter) {
    json.put("properties", each: properties) { json, choice in choice.write(to: &json) }
    json.put("room_types", each: roomTypes) { json, choice in choice.write(to: &json) }
    json.put("rate_plans", each: ratePlans) { json, choice in choice.write(to: &json) }
  }
}
