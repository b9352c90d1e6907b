import VacancyDomain

extension MailWords {
  static let portuguese = MailWords(
    news: News(
      confirmed: "A sua reserva está confirmada",
      requested: "Recebemos o seu pedido",
      changed: "A sua reserva foi alterada",
      cancelled: "A sua reserva foi cancelada",
      paid: "Recebemos o seu pagamento",
      refunded: "O seu dinheiro foi devolvido",
      reminder: "Um pagamento vence em breve",
      welcome: { "Esperamos por si: \($0)." },
      heldUntil: { "Só fica reservado quando confirmarmos. Guardamos a sua estadia até \($0)." },
      asItStands: "A reserva fica agora assim.",
      fee: { "A taxa de cancelamento é de \($0)." },
      noFee: "Não há qualquer custo.",
      received: { "Agradecemos o seu pagamento de \($0)." },
      sentBack: { "Devolvemos-lhe \($0). O valor pode demorar alguns dias a chegar." },
      roomsGone: "Lamentamos: a sua pré-reserva tinha expirado e estas datas já não estavam "
        + "disponíveis. Nada ficou reservado.",
      wasCancelled: "A reserva já estava cancelada quando recebemos o seu pagamento.",
      pleasePay: { "Pedimos-lhe que pague \($0) até \($1)." }),
    stay: Stay(
      reference: "Referência",
      checkIn: "Chegada",
      checkOut: "Partida",
      address: "Morada",
      from: { "a partir das \($0)" },
      until: { "até às \($0)" },
      night: Noun("noite", "noites"),
      adult: Noun("adulto", "adultos"),
      child: Noun("criança", "crianças"),
      open: "Abrir a sua reserva",
      linkWarning: "Quem tiver esta ligação pode ver e cancelar a reserva.",
      notYou: "Se não fez esta reserva, pode ignorar esta mensagem."),
    money: Money(
      price: "Preço",
      total: "Total",
      includes: { "Inclui \($0)" },
      item: "Outros",
      owed: "Valor devido",
      paid: "Pago",
      balance: "Por pagar",
      credit: "A devolver-lhe",
      payment: "Pagamento",
      dueNow: "A pagar agora",
      dueBy: { "A pagar até \($0)" },
      dueAtProperty: "A pagar no alojamento"),
    terms: Terms(
      cancellation: "Cancelamento",
      free: "O cancelamento é gratuito.",
      freeUntil: { "O cancelamento é gratuito até \($0)." },
      costs: { "Cancelar custa \($0)." },
      costsFrom: { "A partir de \($0), cancelar custa \($1)." },
      localTimes: "Aplica-se a hora local do alojamento.",
      terms: "Termos e condições",
      privacy: "Política de privacidade"),
    desk: Desk(
      booked: "Nova reserva",
      requested: "Novo pedido",
      changed: "Reserva alterada",
      cancelled: "Reserva cancelada",
      returned: "Pagamento devolvido",
      refundFailed: "Um reembolso falhou",
      confirmBy: { "Confirme-o até \($0), ou o pedido expira." },
      wentBack: {
        "O hóspede pagou \($0) quando a pré-reserva já tinha expirado ou sido cancelada. Nada"
          + " ficou reservado e o dinheiro foi devolvido."
      },
      stillToReturn: {
        "O reembolso de \($0) para o cartão do hóspede falhou. O hóspede não recebeu o "
          + "dinheiro."
      },
      guest: "Hóspede",
      email: "E-mail",
      phone: "Telefone",
      note: "Nota",
      source: "Origem",
      openConsole: "Abrir a consola",
      oversold: "Há noites em overbooking",
      oversoldAdvice:
        "Nestas noites há mais vendido ou bloqueado do que tem. Mude ou cancele uma reserva.",
      failing: "Uma ligação está a falhar",
      failingSince: { "A ligação «\($0)» está a falhar desde \($1). A consola indica o motivo." },
      test: "E-mail de teste",
      testWorks: "O seu envio de e-mail funciona."))
}
