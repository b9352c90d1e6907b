import VacancyChannels

extension NoPublicURL: ProblemConvertible {
  var problem: Problem { Problem(409, "no_public_url", message) }
}

extension ConnectionKindTaken: ProblemConvertible {
  var problem: Problem { Problem(409, "connection_exists", message) }
}
