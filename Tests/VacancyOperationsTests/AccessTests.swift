import Foundation
import Testing
import VacancyOperations

/// Who may do each operation at a property, and to one of its bookings. Everybody else may not.
private let rules = [
  Rule("makeBooking", Operations.makeBooking, .shop + [.nobody]),
  Rule("readBooking", Operations.readBooking, .shop + [.token]),
  Rule("listBookings", Operations.listBookings, .desk),
  Rule("changeBooking", Operations.changeBooking, .shop),
  Rule("confirmBooking", Operations.confirmBooking, .shop + [.token]),
  Rule("cancelBooking", Operations.cancelBooking, .shop + [.token]),
  Rule("checkIn", Operations.checkIn, .desk),
  Rule("checkOut", Operations.checkOut, .desk),
  Rule("markNoShow", Operations.markNoShow, .desk),
  Rule("reinstateBooking", Operations.reinstateBooking, .desk),
  Rule("eraseGuests", Operations.eraseGuests, .admin),

  Rule("addTransaction", Operations.addTransaction, .shop),
  Rule("addItem", Operations.addItem, .desk),
  Rule("pay", Operations.pay, .shop + [.token]),

  Rule("readRoomPlan", Operations.readRoomPlan, .desk),
  Rule("chooseUnit", Operations.chooseUnit, .desk),
  Rule("addOutage", Operations.addOutage, .desk),
  Rule("endOutage", Operations.endOutage, .desk),
  Rule("markClean", Operations.markClean, .desk),

  Rule("addImage", Operations.addImage, .admin),
  Rule("readImage", Operations.readImage, .everybody),

  Rule("makeLink", Operations.makeLink, .desk),
  Rule("mailAgain", Operations.mailAgain, .desk),
  Rule("previewMail", Operations.previewMail, .desk),
  Rule("sendTestMail", Operations.sendTestMail, .admin),

  Rule("readDeskDay", Operations.readDeskDay, .desk),
  Rule("listGuestStays", Operations.listGuestStays, .desk),

  Rule("report", Operations.report, .desk + .ratesOnly),
  Rule("listAllotments", Operations.listAllotments, .desk),
  Rule("forecast", Operations.forecast, .desk + .ratesOnly),
  Rule("readPace", Operations.readPace, .desk + .ratesOnly),
  Rule("judgeForecast", Operations.judgeForecast, .desk + .ratesOnly),
  Rule("makeGroup", Operations.makeGroup, .admin),
  Rule("listUrgentFindings", Operations.listUrgentFindings, .desk),
  Rule("listEvents", Operations.listEvents, .admin),

  Rule("calendar", Operations.calendar, .everybody),
  Rule("quote", Operations.quote, .everybody),
  Rule("checkOuts", Operations.checkOuts, .everybody),
  Rule("combinations", Operations.combinations, .everybody),
  Rule("describeProperty", Operations.describeProperty, .everybody),
  Rule("search", Operations.search, .everybody),
  Rule("listings", Operations.listings, .everybody),

  Rule("readRates", Operations.readRates, .desk + .ratesOnly),
  Rule("readPriceList", Operations.readPriceList, .desk + .ratesOnly),
  Rule("previewRates", Operations.previewRates, .desk + .ratesOnly),
  Rule("listStays", Operations.listStays, .desk + .ratesOnly),
  Rule("traceQuote", Operations.traceQuote, .desk + .ratesOnly),
  Rule("workOutPriceChanges", Operations.workOutPriceChanges, .admin + .ratesOnly),
  Rule("readSettings", Operations.readSettings, .desk + .ratesOnly),
  Rule("editRates", Operations.editRates, .admin + .ratesOnly),
  Rule("editRatesOnce", Operations.editRatesOnce, .admin + .ratesOnly),
  Rule("writeSettings", Operations.writeSettings, .admin),
  Rule("quoteUnderTrialSettings", Operations.quoteUnderTrialSettings, .admin),
  Rule("check", Operations.check, .admin),
  Rule("repairRoomsSold", Operations.repairRoomsSold, [.terminal]),

  Rule("importFiles", Operations.importFiles, .admin),
  Rule("listRunningImports", Operations.listRunningImports, .admin),
  Rule("listImports", Operations.listImports, .admin),
  Rule("undoImport", Operations.undoImport, .admin),
  Rule("export", Operations.export, .admin),
  Rule("readFeed", Operations.readFeed, [.feedKey]),

  Rule("listConnections", Operations.listConnections, .admin),
  Rule("readConnection", Operations.readConnection, .admin),
  Rule("addConnection", Operations.addConnection, .admin),
  Rule("changeConnection", Operations.changeConnection, .admin),
  Rule("removeConnection", Operations.removeConnection, .admin),
  Rule("resumeConnection", Operations.resumeConnection, .admin),
  Rule("syncConnection", Operations.syncConnection, .admin),
  Rule("listChannexChoices", Operations.listChannexChoices, .admin),
  Rule("resealConnections", Operations.resealConnections, [.terminal]),

  Rule(
    "listProperties", Operations.listProperties, .desk + .ratesOnly + [.adminKeyOfAnotherProperty]),
  Rule("readHealth", Operations.readHealth, .admin),
  Rule("listPropertyKeys", Operations.listPropertyKeys, [.terminal]),
  Rule("createKey", Operations.createKey, .anyAdmin),
  Rule("listKeys", Operations.listKeys, .anyAdmin),
  Rule("revokeKey", Operations.revokeKey, .anyAdmin),

  Rule("signIn", Operations.signIn, .everybody),
  Rule("forgetPassword", Operations.forgetPassword, .everybody),
  Rule("readLink", Operations.readLink, .everybody),
  Rule("useLink", Operations.useLink, .everybody),
  Rule("readSession", Operations.readSession, .users),
  Rule("signOut", Operations.signOut, .users),
  Rule("chooseLanguage", Operations.chooseLanguage, .users),
  Rule("changePassword", Operations.changePassword, .users),
  Rule("offerAuthenticator", Operations.offerAuthenticator, .users),
  Rule("confirmAuthenticator", Operations.confirmAuthenticator, .users),
  Rule("removeAuthenticator", Operations.removeAuthenticator, .users),
  Rule("listOwnSessions", Operations.listOwnSessions, .users),
  Rule("endOtherSessions", Operations.endOtherSessions, .users),
  Rule("listUsers", Operations.listUsers, .anyAdmin),
  Rule("addUser", Operations.addUser, .anyAdmin),
  Rule("changeUser", Operations.changeUser, .anyAdmin),
  Rule("removeUser", Operations.removeUser, .anyAdmin),
  Rule("resetUser", Operations.resetUser, .anyAdmin),
  Rule("signOutUser", Operations.signOutUser, .anyAdmin),
  Rule("inviteFirstAdmin", Operations.inviteFirstAdmin, [.terminal]),
  Rule("resealAuthenticators", Operations.resealAuthenticators, [.terminal]),
]

@Suite struct AccessTests {
  @Test func everyOperationHasARule() throws {
    #expect(try declaredOperations().sorted() == rules.map(\.name).sorted())
  }

  @Test func everyOperationLetsInOnlyThoseThatItsRuleNames() throws {
    let hotels = try Hotels()
    defer { hotels.remove() }
    for rule in rules {
      let admitted = try Caller.allCases.filter { caller in
        try rule.admits(hotels.context(of: caller, on: hotels.booking))
      }
      #expect(Set(admitted) == Set(rule.callers), "\(rule.name)")

      // Whoever is tied to one property gains nothing by naming none, or another.
      for subject in [Subject(), hotels.closedProperty] where !rule.takesAnyProperty {
        for caller in Caller.allCases where caller.isTiedToOneProperty {
          let isAdmitted = try rule.admits(hotels.context(of: caller, on: subject))
          #expect(!isAdmitted, "\(rule.name) by \(caller)")
        }
      }
    }
  }

  /// Read from the sources, since a list that had to be kept by hand could be forgotten too.
  private func declaredOperations() throws -> [String] {
    let root = String(#filePath.dropLast("Tests/VacancyOperationsTests/AccessTests.swift".count))
    let folder = URL(filePath: root + "Sources/VacancyOperations")
    let paths = try FileManager.default.subpathsOfDirectory(atPath: folder.path)
    var names: [String] = []
    for path in paths where path.hasSuffix(".swift") {
      let text = try String(contentsOf: folder.appending(path: path), encoding: .utf8)
      for block in text.matches(of: /(?s)extension Operations \{.*?\n\}/) {
        let declarations = block.output.matches(of: /package static (?:let|var|func) (\w+)/)
        names += declarations.map { String($0.1) }
      }
    }
    return names
  }
}
