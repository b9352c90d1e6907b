import VacancyDomain

extension MailWords {
  static let spanish = MailWords(
    news: News(
      confirmed: "Su reserva está confirmada",
      requested: "Hemos recibido su solicitud",
      changed: "Su reserva se ha modificado",
      cancelled: "Su reserva está cancelada",
      paid: "Hemos recibido su pago",
      refunded: "Le hemos devuelto su dinero",
      reminder: "Un pago vence pronto",
      welcome: { "Le esperamos el \($0)." },
      heldUntil: {
        "No estará reservado hasta que lo confirmemos. Se lo guardamos hasta el \($0)."
      },
      asItStands: "Así queda ahora.",
      fee: { "El cargo por cancelación es de \($0)." },
      noFee: "No hay ningún cargo.",
      received: { "Gracias por su pago de \($0)." },
      sentBack: { "Le hemos devuelto \($0). Puede tardar unos días en llegar." },
      roomsGone:
        "Lo sentimos: su prerreserva había caducado y estas fechas ya no estaban disponibles."
        + " No hay nada reservado.",
      wasCancelled: "La reserva ya estaba cancelada cuando recibimos su pago.",
      pleasePay: { "Le rogamos que pague \($0) a más tardar el \($1)." }),
    stay: Stay(
      reference: "Referencia",
      checkIn: "Llegada",
      checkOut: "Salida",
      address: "Dirección",
      from: { "desde las \($0)" },
      until: { "hasta las \($0)" },
      night: Noun("noche", "noches"),
      adult: Noun("adulto", "adultos"),
      child: Noun("niño", "niños"),
      open: "Abrir su reserva",
      linkWarning: "Quien tenga este enlace puede ver y cancelar la reserva.",
      notYou: "Si no ha hecho esta reserva, puede ignorar este correo."),
    money: Money(
      price: "Precio",
      total: "Total",
      includes: { "Incluye \($0)" },
      item: "Otros",
      owed: "Importe debido",
      paid: "Pagado",
      balance: "Pendiente",
      credit: "A su favor",
      payment: "Pago",
      dueNow: "A pagar ahora",
      dueBy: { "A pagar hasta el \($0)" },
      dueAtProperty: "A pagar en el alojamiento"),
    terms: Terms(
      cancellation: "Cancelación",
      free: "La cancelación es gratuita.",
      freeUntil: { "La cancelación es gratuita hasta el \($0)." },
      costs: { "Cancelar cuesta \($0)." },
      costsFrom: { "A partir del \($0), cancelar cuesta \($1)." },
      localTimes: "Se aplica la hora local del alojamiento.",
      terms: "Condiciones generales",
      privacy: "Política de privacidad"),
    desk: Desk(
      booked: "Nueva reserva",
      requested: "Nueva solicitud",
      changed: "Reserva modificada",
      cancelled: "Reserva cancelada",
      returned: "Pago devuelto",
      refundFailed: "Un reembolso ha fallado",
      confirmBy: { "Confírmela antes del \($0) o caducará." },
      wentBack: {
        "El huésped pagó \($0) cuando la prerreserva ya había caducado o estaba cancelada. No"
          + " hay nada reservado y el dinero se ha devuelto."
      },
      stillToReturn: {
        "El reembolso de \($0) a la tarjeta del huésped ha fallado. El huésped no ha recibido"
          + " el dinero."
      },
      guest: "Huésped",
      email: "Correo",
      phone: "Teléfono",
      note: "Nota",
      source: "Origen",
      openConsole: "Abrir la consola",
      oversold: "Hay noches con sobreventa",
      oversoldAdvice:
        "En estas noches hay más vendido o bloqueado de lo que tiene. Mueva o cancele una "
        + "reserva.",
      failing: "Una conexión está fallando",
      failingSince: { "La conexión «\($0)» falla desde el \($1). La consola indica el motivo." },
      test: "Correo de prueba",
      testWorks: "Su envío de correo funciona."))
}
