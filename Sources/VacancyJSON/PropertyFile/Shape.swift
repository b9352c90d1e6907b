struct Shape {
  let keys: [String]

  init(_ keys: String) { self.keys = keys.split(whereSeparator: \.isWhitespace).map(String.init) }

  static let property = Shape(
    """
    code name time_zone currency check_in_time same_day_until horizon_days min_nights max_nights infant_max_age
    hold_seconds public_booking checkout_url language seasons rooms plans promotions charges $schema
    """)
  static let season = Shape("code name dates")
  static let seasonDates = Shape("from to")
  static let room = Shape(
    """
    code name description image_url count max_guests max_adults standard_guests max_infants made_of turnover_nights
    gap_min_nights
    """)
  static let plan = Shape(
    """
    code name description rooms min_nights max_nights min_advance_days max_advance_days cancellation extra_adult
    child_prices derived payments no_show promo_code by_season
    """)
  static let childBand = Shape("max_age price percent")
  static let derivation = Shape("from percent amount amount_per_guest round_to")
  static let seasonalTerms = Shape("extra_adult child_prices derived cancellation payments")
  static let seasonalDerivation = Shape("percent amount amount_per_guest")
  static let step = Shape("days_before percent nights")
  static let cost = Shape("percent nights")
  static let freeNights = Shape("stay free")
  static let promotion = Shape(
    """
    code name group percent amount_per_night free_nights rooms plans min_nights max_nights min_advance_days
    max_advance_days book_from book_to stay_from stay_to arrival_days stay_days promo_code
    """)
  static let charge = Shape(
    """
    code name kind amount per min_age max_age percent on included rooms from to max_nights exempt_from_nights
    pay_at_property min_price below_price price_per optional description max_count stock
    """)
}
