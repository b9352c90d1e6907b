import Sheets
import VacancyDomain

/// A `StatusApplicationControl`: what a message applies to.
struct Control {
  let element: Element
  let room: String?
  /// One room of the type, where the message is about no more than that.
  let unit: String?
  let plan: String?

  init(of message: Element, also attributes: [String] = []) throws {
    let controls = message.all("StatusApplicationControl")
    guard controls.count == 1 else {
      throw Fault("\(message.name) needs exactly one StatusApplicationControl.")
    }
    element = controls[0]
    let subjects = ["InvTypeCode", "InvCode", "RatePlanCode", "RatePlanID", "Override"]
    try element.expect(
      Element.dateAttributes + subjects + attributes,
      fixed: [
        "RatePlanCodeType": ["RatePlanCode"], "InvCodeApplication": ["InvCode"],
        "IsRoom": ["1", "true"],
        "InvType": ["ROOM", "Room"], "AllInvCode": ["0", "false"],
      ])
    room = element["InvTypeCode"] ?? element["InvCode"]
    unit = element["InvCode"] == room ? nil : element["InvCode"]
    plan = element["RatePlanCode"] ?? element["RatePlanID"]
  }
}
