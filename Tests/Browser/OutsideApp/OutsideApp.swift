import Foundation
import VacancyClient

/// An app that knows only VacancyClient's public API: `OutsideApp JOB SERVER PROPERTY [ARGUMENT]`
/// prints JSON.
@main struct OutsideApp {
  static func main() async throws {
    let arguments = CommandLine.arguments
    let server = URL(string: arguments[2])!
    let hotel = APIClient(baseURL: server).property(arguments[3])
    func keyed() -> APIClient { APIClient(baseURL: server, key: arguments[4], language: "de") }
    let result: any Encodable =
      switch arguments[1] {
      case "month": try await prices(at: hotel, in: Month(arguments[4])!)
      case "scenarios": try await play(URL(filePath: arguments[4]), at: hotel)
      case "shop": try await shop(at: hotel, on: APIClient(baseURL: server))
      case "book":
        try await book(
          at: hotel, desk: APIClient(baseURL: server, key: arguments[4]).property(hotel.code))
      case "sell":
        try await sell(at: APIClient(baseURL: server, language: "de").property(hotel.code))
      case "desk":
        try await runDesk(keyed().property(hotel.code))
      case "amend":
        try await amend(at: keyed().property(hotel.code))
      case "accounts": try await keepAccounts(at: keyed().property(hotel.code), guest: hotel)
      case "rooms": try await planRooms(at: keyed().property(hotel.code))
      case "groups": try await planAhead(at: keyed().property(hotel.code))
      case "find": try await find(on: keyed(), at: hotel.code)
      case "staff": try await manageStaff(on: keyed(), server: server)
      case "changes":
        try await APIClient(baseURL: server, key: arguments[4]).property(hotel.code)
          .bookings(BookingFilter(changedSince: 0)).bookings.map { $0.status == .removed }
      default:
        try await APIClient(baseURL: server, key: arguments[5]).property(hotel.code).booking(
          arguments[4]
        ).total
      }
    print(String(decoding: try JSONEncoder().encode(result), as: UTF8.self))
  }

  static func prices(at hotel: PropertyClient, in month: Month) async throws -> [String: Amount?] {
    let days = try await hotel.calendar(month: month).months.flatMap(\.days)
    return Dictionary(uniqueKeysWithValues: days.map { ($0.date.description, $0.from?.nightly) })
  }
}
