import VacancyDomain

/// What the mails about a member of staff's account say.
struct StaffWords {
  let invited, reset, choosePassword: String
  let worksUntil: MailWords.Phrase
  let notExpected: String

  /// All but the English ones are model-written, and have not been reviewed by native speakers.
  static func of(_ language: Language) -> StaffWords {
    switch language.primary.tag {
    case "de":
      StaffWords(
        invited: "Ihr Mitarbeiterkonto", reset: "Ein neues Passwort",
        choosePassword: "Passwort wählen",
        worksUntil: { "Dieser Link gilt einmal, bis \($0)." },
        notExpected:
          "Leiten Sie diese E-Mail nicht weiter. Kommt sie unerwartet, sagen Sie es der Leitung.")
    case "fr":
      StaffWords(
        invited: "Votre compte professionnel", reset: "Un nouveau mot de passe",
        choosePassword: "Choisir un mot de passe",
        worksUntil: { "Ce lien est valable une seule fois, jusqu’au \($0)." },
        notExpected:
          "Ne transférez pas cet e-mail. Si vous ne l’attendiez pas, prévenez la direction.")
    case "es":
      StaffWords(
        invited: "Su cuenta de personal", reset: "Una nueva contraseña",
        choosePassword: "Elegir una contraseña",
        worksUntil: { "Este enlace sirve una sola vez, hasta el \($0)." },
        notExpected: "No reenvíe este correo. Si no lo esperaba, avise a la dirección.")
    case "it":
      StaffWords(
        invited: "Il suo account del personale", reset: "Una nuova password",
        choosePassword: "Scegli una password",
        worksUntil: { "Questo link vale una sola volta, fino a \($0)." },
        notExpected: "Non inoltri questa e-mail. Se non la aspettava, avvisi la direzione.")
    case "pt":
      StaffWords(
        invited: "A sua conta de funcionário", reset: "Uma nova palavra-passe",
        choosePassword: "Escolher uma palavra-passe",
        worksUntil: { "Esta ligação funciona uma só vez, até \($0)." },
        notExpected: "Não reencaminhe este e-mail. Se não o esperava, avise a gerência.")
    case "nl":
      StaffWords(
        invited: "Uw medewerkersaccount", reset: "Een nieuw wachtwoord",
        choosePassword: "Wachtwoord kiezen",
        worksUntil: { "Deze link werkt één keer, tot \($0)." },
        notExpected:
          "Stuur deze e-mail niet door. Had u hem niet verwacht, meld het dan aan de leiding.")
    default:
      StaffWords(
        invited: "Your staff account", reset: "A new password",
        choosePassword: "Choose a password",
        worksUntil: { "This link works once, until \($0)." },
        notExpected: "Do not pass this mail on. If you did not expect it, tell your manager.")
    }
  }
}
