import VacancyDomain

extension MailWords {
  static let french = MailWords(
    news: News(
      confirmed: "Votre réservation est confirmée",
      requested: "Nous avons reçu votre demande",
      changed: "Votre réservation a été modifiée",
      cancelled: "Votre réservation est annulée",
      paid: "Nous avons reçu votre paiement",
      refunded: "Votre remboursement a été effectué",
      reminder: "Un paiement arrive à échéance",
      welcome: { "Nous avons hâte de vous accueillir le \($0)." },
      heldUntil: {
        "Rien n’est réservé avant notre confirmation. Nous gardons votre séjour jusqu’au "
          + "\($0)."
      },
      asItStands: "Voici votre réservation à ce jour.",
      fee: { "Les frais d’annulation sont de \($0)." },
      noFee: "Il n’y a aucuns frais.",
      received: { "Merci pour votre paiement de \($0)." },
      sentBack: { "Nous vous avons remboursé \($0). Le versement peut prendre quelques jours." },
      roomsGone: "Nous sommes désolés\u{A0}: votre option avait expiré et ces dates n’étaient plus "
        + "disponibles. Rien n’est réservé.",
      wasCancelled: "La réservation était déjà annulée lorsque votre paiement nous est parvenu.",
      pleasePay: { "Merci de régler \($0) au plus tard le \($1)." }),
    stay: Stay(
      reference: "Référence",
      checkIn: "Arrivée",
      checkOut: "Départ",
      address: "Adresse",
      from: { "à partir de \($0)" },
      until: { "jusqu’à \($0)" },
      night: Noun("nuit", "nuits"),
      adult: Noun("adulte", "adultes"),
      child: Noun("enfant", "enfants"),
      open: "Ouvrir votre réservation",
      linkWarning: "Toute personne ayant ce lien peut voir et annuler la réservation.",
      notYou: "Si vous n’avez pas fait cette réservation, vous pouvez ignorer ce message."),
    money: Money(
      price: "Prix",
      total: "Total",
      includes: { "Dont \($0)" },
      item: "Divers",
      owed: "Montant dû",
      paid: "Payé",
      balance: "Solde",
      credit: "À vous rembourser",
      payment: "Paiement",
      dueNow: "À régler maintenant",
      dueBy: { "À régler au plus tard le \($0)" },
      dueAtProperty: "À régler sur place"),
    terms: Terms(
      cancellation: "Annulation",
      free: "L’annulation est gratuite.",
      freeUntil: { "L’annulation est gratuite jusqu’au \($0)." },
      costs: { "L’annulation coûte \($0)." },
      costsFrom: { "À partir du \($0), l’annulation coûte \($1)." },
      localTimes: "Les heures sont celles de l’établissement.",
      terms: "Conditions générales",
      privacy: "Politique de confidentialité"),
    desk: Desk(
      booked: "Nouvelle réservation",
      requested: "Nouvelle demande",
      changed: "Réservation modifiée",
      cancelled: "Réservation annulée",
      returned: "Paiement remboursé",
      refundFailed: "Un remboursement a échoué",
      confirmBy: { "Confirmez-la avant le \($0), sinon elle expire." },
      wentBack: {
        "Le client a payé \($0) alors que l’option avait expiré ou était annulée. Rien n’est "
          + "réservé, et la somme a été remboursée."
      },
      stillToReturn: {
        "Le remboursement de \($0) sur la carte du client a échoué. Le client n’a pas reçu "
          + "cette somme."
      },
      guest: "Client",
      email: "E-mail",
      phone: "Téléphone",
      note: "Remarque",
      source: "Origine",
      openConsole: "Ouvrir la console",
      oversold: "Des nuits sont en surréservation",
      oversoldAdvice:
        "Ces nuits-là, les ventes et les blocages dépassent votre capacité. Déplacez ou "
        + "annulez une réservation.",
      failing: "Une connexion est en panne",
      failingSince: {
        "La connexion «\u{A0}\($0)\u{A0}» est en panne depuis le \($1). La console en indique"
          + " la cause."
      },
      test: "E-mail de test",
      testWorks: "L’envoi de vos e-mails fonctionne."))
}
