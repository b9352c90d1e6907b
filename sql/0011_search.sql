-- Each search lists the properties that sell in a currency. This spares it reading their rows, which hold the settings.
-- The condition keeps the index to that query.
CREATE INDEX properties_by_currency ON properties (currency, property) WHERE currency IS NOT NULL;

UPDATE schema_migrations SET additive = true WHERE version = 11;
