#!/bin/sh
# Downloads an iCalendar feed and imports it. A download that fails, or is not a calendar, changes nothing.
#
#   FEED_URL=https://example.com/listing.ics vacancy-import-feed --property harbour --room DBL --feed airbnb
set -eu
: "${FEED_URL:?Set FEED_URL to the address of the feed.}"

# The whole file comes first: at the end of a pipe, an import could not tell that the download had been cut short.
download=$(mktemp)
trap 'rm -f "$download"' EXIT
# A feed's address is its secret, so it stays out of the arguments, which other users can read.
printf 'url = "%s"\n' "$FEED_URL" |
  curl --disable --config - --globoff --fail --silent --show-error --location --proto =http,https \
    --max-time 120 --max-filesize 64M --output "$download"

# The other site may block nights. Any other kind of file would let it set prices. sed drops a byte-order mark.
if ! LC_ALL=C sed 's/^\xEF\xBB\xBF//; q' "$download" | grep -aqi '^BEGIN:VCALENDAR'; then
  echo "vacancy-import-feed: the download is not an iCalendar file, so nothing was imported." >&2
  exit 1
fi
vacancy import - "$@" <"$download"
