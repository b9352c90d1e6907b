import Sheets
import VacancyDomain
import VacancyJSON

extension NamedProperty {
  /// Replaces one plan in its settings, as if its file had been edited and loaded again.
  func amend(with plan: RatePlan) throws {
    let current = amendedSettings ?? settings
    let amended = Property(
      code: current.code, name: current.name, translatedNames: current.translatedNames,
      zone: current.zone, currency: current.currency, policy: current.policy,
      lists: current.lists(with: plan))
    do {
      amendedSettings = try PropertyFile.read(PropertyFile.write(amended)) { _ in current.zone }
    } catch let refusal as JSONRefusal {
      let fault = refusal.faults.first.map { "\($0.path) \($0.message)" } ?? ""
      throw Fault("It cannot go into the settings of \(plan.code): \(fault)")
    }
  }
}

extension Property {
  /// Its lists, with this plan in place of the one with the same code.
  fileprivate func lists(with plan: RatePlan) -> Lists {
    var lists = lists
    lists.plans = plans.map { $0.code == plan.code ? plan : $0 }
    return lists
  }
}
