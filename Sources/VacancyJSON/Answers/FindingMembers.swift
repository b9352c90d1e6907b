import VacancyDomain

extension Answer {
  package static func findings(_ findings: [Finding]) -> [UInt8] {
    JSONWriter.object { json in
      json.put("findings", each: findings) { json, finding in json.put(finding) }
    }
  }
}

extension JSONWriter {
  /// The members of a finding. Its room, plan, field and dates name the cells that it is about.
  package mutating func put(_ finding: Finding) {
    put("kind", finding.kind.rawValue)
    put("room", finding.room)
    put("plan", finding.plan)
    put("booking", finding.booking)
    put("field", finding.field?.name)
    put("dates", each: finding.dates) { json, run in
      json.put("from", run.lowerBound)
      json.put("to", run.upperBound)
    }
    put("days", finding.dayCount)
    put("message", finding.message.text)
    put(phrasesOf: finding.message)
    put("remedy", finding.remedy.text)
    put("remedy_phrases", phrasesOf: finding.remedy)
  }
}
