import VacancyDomain

extension MailWords {
  static let dutch = MailWords(
    news: News(
      confirmed: "Uw boeking is bevestigd",
      requested: "We hebben uw aanvraag ontvangen",
      changed: "Uw boeking is gewijzigd",
      cancelled: "Uw boeking is geannuleerd",
      paid: "We hebben uw betaling ontvangen",
      refunded: "Uw geld is terugbetaald",
      reminder: "Een betaaltermijn nadert",
      welcome: { "We verwelkomen u graag op \($0)." },
      heldUntil: { "Er is pas geboekt als wij bevestigen. We houden uw verblijf vast tot \($0)." },
      asItStands: "Zo ziet uw boeking er nu uit.",
      fee: { "De annuleringskosten zijn \($0)." },
      noFee: "Er zijn geen kosten.",
      received: { "Bedankt voor uw betaling van \($0)." },
      sentBack: {
        "We hebben u \($0) terugbetaald. Het kan enkele dagen duren voordat u het ontvangt."
      },
      roomsGone:
        "Helaas was uw optie verlopen en waren deze data niet meer beschikbaar. Er is niets "
        + "geboekt.",
      wasCancelled: "De boeking was al geannuleerd toen uw betaling binnenkwam.",
      pleasePay: { "Wilt u \($0) uiterlijk \($1) betalen?" }),
    stay: Stay(
      reference: "Boekingsnummer",
      checkIn: "Aankomst",
      checkOut: "Vertrek",
      address: "Adres",
      from: { "vanaf \($0)" },
      until: { "tot \($0)" },
      night: Noun("nacht", "nachten"),
      adult: Noun("volwassene", "volwassenen"),
      child: Noun("kind", "kinderen"),
      open: "Uw boeking openen",
      linkWarning: "Wie deze link heeft, kan de boeking bekijken en annuleren.",
      notYou: "Hebt u niet geboekt, dan kunt u deze e-mail negeren."),
    money: Money(
      price: "Prijs",
      total: "Totaal",
      includes: { "Inclusief \($0)" },
      item: "Overig",
      owed: "Verschuldigd",
      paid: "Betaald",
      balance: "Openstaand",
      credit: "Aan u terug te betalen",
      payment: "Betaling",
      dueNow: "Nu te betalen",
      dueBy: { "Te betalen uiterlijk \($0)" },
      dueAtProperty: "Ter plaatse te betalen"),
    terms: Terms(
      cancellation: "Annuleren",
      free: "Annuleren is gratis.",
      freeUntil: { "Annuleren is gratis tot \($0)." },
      costs: { "Annuleren kost \($0)." },
      costsFrom: { "Vanaf \($0) kost annuleren \($1)." },
      localTimes: "Tijden zijn in de lokale tijd van de accommodatie.",
      terms: "Algemene voorwaarden",
      privacy: "Privacyverklaring"),
    desk: Desk(
      booked: "Nieuwe boeking",
      requested: "Nieuwe aanvraag",
      changed: "Boeking gewijzigd",
      cancelled: "Boeking geannuleerd",
      returned: "Betaling teruggestort",
      refundFailed: "Een terugbetaling is mislukt",
      confirmBy: { "Bevestig vóór \($0), anders vervalt de aanvraag." },
      wentBack: {
        "De gast betaalde \($0) toen de optie al verlopen of geannuleerd was. Er is niets "
          + "geboekt en het geld is teruggestort."
      },
      stillToReturn: {
        "De terugbetaling van \($0) naar de kaart van de gast is mislukt. De gast heeft het "
          + "geld niet ontvangen."
      },
      guest: "Gast",
      email: "E-mail",
      phone: "Telefoon",
      note: "Opmerking",
      source: "Bron",
      openConsole: "Console openen",
      oversold: "Er zijn nachten overboekt",
      oversoldAdvice:
        "In deze nachten is meer verkocht of geblokkeerd dan u hebt. Verplaats of annuleer "
        + "een boeking.",
      failing: "Een koppeling werkt niet",
      failingSince: { "De koppeling ‘\($0)’ werkt niet sinds \($1). De console toont de oorzaak." },
      test: "Testmail",
      testWorks: "Uw e-mailkoppeling werkt."))
}
