import VacancyDomain

extension MailWords {
  static let italian = MailWords(
    news: News(
      confirmed: "La tua prenotazione è confermata",
      requested: "Abbiamo ricevuto la tua richiesta",
      changed: "La tua prenotazione è stata modificata",
      cancelled: "La tua prenotazione è cancellata",
      paid: "Abbiamo ricevuto il tuo pagamento",
      refunded: "Il rimborso è stato effettuato",
      reminder: "Un pagamento è in scadenza",
      welcome: { "Ti aspettiamo \($0)." },
      heldUntil: {
        "Non è prenotato finché non confermiamo. Teniamo il soggiorno per te fino a \($0)."
      },
      asItStands: "Ecco la prenotazione aggiornata.",
      fee: { "La penale di cancellazione è di \($0)." },
      noFee: "Non c’è alcuna penale.",
      received: { "Grazie per il tuo pagamento di \($0)." },
      sentBack: { "Ti abbiamo rimborsato \($0). L’accredito può richiedere qualche giorno." },
      roomsGone:
        "Ci dispiace: la tua opzione era scaduta e queste date non erano più disponibili. Non"
        + " c’è nulla di prenotato.",
      wasCancelled: "La prenotazione era già cancellata quando è arrivato il tuo pagamento.",
      pleasePay: { "Ti chiediamo di pagare \($0) entro \($1)." }),
    stay: Stay(
      reference: "Codice",
      checkIn: "Arrivo",
      checkOut: "Partenza",
      address: "Indirizzo",
      from: { "dalle \($0)" },
      until: { "entro le \($0)" },
      night: Noun("notte", "notti"),
      adult: Noun("adulto", "adulti"),
      child: Noun("bambino", "bambini"),
      open: "Apri la prenotazione",
      linkWarning: "Chi ha questo link può vedere e cancellare la prenotazione.",
      notYou: "Se non hai fatto questa prenotazione, puoi ignorare questo messaggio."),
    money: Money(
      price: "Prezzo",
      total: "Totale",
      includes: { "Include \($0)" },
      item: "Altro",
      owed: "Dovuto",
      paid: "Pagato",
      balance: "Saldo",
      credit: "Da rimborsarti",
      payment: "Pagamento",
      dueNow: "Da pagare ora",
      dueBy: { "Da pagare entro \($0)" },
      dueAtProperty: "Da pagare in struttura"),
    terms: Terms(
      cancellation: "Cancellazione",
      free: "La cancellazione è gratuita.",
      freeUntil: { "La cancellazione è gratuita fino a \($0)." },
      costs: { "La cancellazione costa \($0)." },
      costsFrom: { "Da \($0) la cancellazione costa \($1)." },
      localTimes: "Gli orari sono quelli locali della struttura.",
      terms: "Termini e condizioni",
      privacy: "Informativa sulla privacy"),
    desk: Desk(
      booked: "Nuova prenotazione",
      requested: "Nuova richiesta",
      changed: "Prenotazione modificata",
      cancelled: "Prenotazione cancellata",
      returned: "Pagamento rimborsato",
      refundFailed: "Un rimborso non è riuscito",
      confirmBy: { "Confermala entro \($0), altrimenti scade." },
      wentBack: {
        "L’ospite ha pagato \($0) quando l’opzione era già scaduta o cancellata. Non c’è "
          + "nulla di prenotato e la somma è stata rimborsata."
      },
      stillToReturn: {
        "Il rimborso di \($0) sulla carta dell’ospite non è riuscito. L’ospite non ha "
          + "ricevuto la somma."
      },
      guest: "Ospite",
      email: "E-mail",
      phone: "Telefono",
      note: "Nota",
      source: "Origine",
      openConsole: "Apri la console",
      oversold: "Alcune notti sono in overbooking",
      oversoldAdvice:
        "In queste notti vendite e blocchi superano la disponibilità. Sposta o cancella una "
        + "prenotazione.",
      failing: "Una connessione non funziona",
      failingSince: {
        "La connessione «\($0)» non funziona da \($1). La console ne indica il motivo."
      },
      test: "E-mail di prova",
      testWorks: "L’invio delle tue e-mail funziona."))
}
