import VacancyDomain

extension MailWords {
  static let german = MailWords(
    news: News(
      confirmed: "Ihre Buchung ist bestätigt",
      requested: "Wir haben Ihre Anfrage erhalten",
      changed: "Ihre Buchung wurde geändert",
      cancelled: "Ihre Buchung ist storniert",
      paid: "Wir haben Ihre Zahlung erhalten",
      refunded: "Ihr Geld wurde erstattet",
      reminder: "Eine Zahlung wird bald fällig",
      welcome: { "Wir freuen uns auf Sie am \($0)." },
      heldUntil: {
        "Gebucht ist erst, wenn wir bestätigen. Wir halten Ihren Aufenthalt bis \($0) frei."
      },
      asItStands: "Dies ist der aktuelle Stand.",
      fee: { "Die Stornogebühr beträgt \($0)." },
      noFee: "Es fällt keine Gebühr an.",
      received: { "Vielen Dank für Ihre Zahlung von \($0)." },
      sentBack: {
        "Wir haben Ihnen \($0) erstattet. Bis zur Gutschrift können einige Tage vergehen."
      },
      roomsGone:
        "Leider war Ihre Reservierung abgelaufen und der Zeitraum nicht mehr verfügbar. Es "
        + "ist nichts gebucht.",
      wasCancelled: "Die Buchung war bereits storniert, als Ihre Zahlung einging.",
      pleasePay: { "Bitte zahlen Sie \($0) bis \($1)." }),
    stay: Stay(
      reference: "Buchungsnummer",
      checkIn: "Anreise",
      checkOut: "Abreise",
      address: "Adresse",
      from: { "ab \($0) Uhr" },
      until: { "bis \($0) Uhr" },
      night: Noun("Nacht", "Nächte"),
      adult: Noun("Erwachsener", "Erwachsene"),
      child: Noun("Kind", "Kinder"),
      open: "Buchung öffnen",
      linkWarning: "Wer diesen Link hat, kann die Buchung einsehen und stornieren.",
      notYou: "Falls Sie nicht gebucht haben, können Sie diese E-Mail ignorieren."),
    money: Money(
      price: "Preis",
      total: "Gesamt",
      includes: { "Inkl. \($0)" },
      item: "Sonstiges",
      owed: "Zu zahlen",
      paid: "Bezahlt",
      balance: "Offener Betrag",
      credit: "Ihr Guthaben",
      payment: "Zahlung",
      dueNow: "Jetzt fällig",
      dueBy: { "Fällig bis \($0)" },
      dueAtProperty: "Fällig vor Ort"),
    terms: Terms(
      cancellation: "Stornierung",
      free: "Die Stornierung ist kostenlos.",
      freeUntil: { "Die Stornierung ist bis \($0) kostenlos." },
      costs: { "Die Stornierung kostet \($0)." },
      costsFrom: { "Ab \($0) kostet die Stornierung \($1)." },
      localTimes: "Es gilt die Ortszeit der Unterkunft.",
      terms: "Geschäftsbedingungen",
      privacy: "Datenschutzerklärung"),
    desk: Desk(
      booked: "Neue Buchung",
      requested: "Neue Anfrage",
      changed: "Buchung geändert",
      cancelled: "Buchung storniert",
      returned: "Zahlung erstattet",
      refundFailed: "Erstattung fehlgeschlagen",
      confirmBy: { "Bestätigen Sie bis \($0), sonst verfällt die Anfrage." },
      wentBack: {
        "Der Gast hat \($0) gezahlt, als die Reservierung schon abgelaufen oder storniert "
          + "war. Es ist nichts gebucht, und das Geld wurde erstattet."
      },
      stillToReturn: {
        "Die Erstattung von \($0) auf die Karte des Gastes ist fehlgeschlagen. Der Gast hat "
          + "das Geld nicht erhalten."
      },
      guest: "Gast",
      email: "E-Mail",
      phone: "Telefon",
      note: "Notiz",
      source: "Quelle",
      openConsole: "Konsole öffnen",
      oversold: "Nächte sind überbucht",
      oversoldAdvice:
        "In diesen Nächten ist mehr verkauft oder gesperrt als vorhanden. Verlegen oder "
        + "stornieren Sie eine Buchung.",
      failing: "Eine Verbindung ist gestört",
      failingSince: {
        "Die Verbindung „\($0)“ ist seit \($1) gestört. Die Konsole nennt den Grund."
      },
      test: "Test-E-Mail",
      testWorks: "Ihr E-Mail-Versand funktioniert."))
}
