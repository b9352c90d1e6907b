import VacancyDomain

/// What one of the doctor's checks has found.
struct Diagnosis {
  enum Status: String {
    case ok, warning, failed
  }

  let status: Status
  let detail: String
  /// What to do about it.
  let remedy: String?

  static func ok(_ detail: String) -> Diagnosis {
    Diagnosis(status: .ok, detail: detail, remedy: nil)
  }

  static func warning(_ detail: String, _ remedy: String) -> Diagnosis {
    Diagnosis(status: .warning, detail: detail, remedy: remedy)
  }

  static func failed(_ detail: String, _ remedy: String) -> Diagnosis {
    Diagnosis(status: .failed, detail: detail, remedy: remedy)
  }
}

/// Such as "3 hours ago".
func ago(seconds: Int) -> String {
  switch seconds {
  case ..<120: "\(counted(max(0, seconds), "second")) ago"
  case ..<7200: "\(seconds / 60) minutes ago"
  case ..<172_800: "\(seconds / 3600) hours ago"
  default: "\(seconds / 86_400) days ago"
  }
}
