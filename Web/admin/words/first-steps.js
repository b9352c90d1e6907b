// @ts-check
// The words of the steps from a new property to its first booking.

import { catalogue } from "../core/language.js";

export const say = catalogue({
  about_cards: "Connect Stripe to take deposits as guests book. Without it, they pay by transfer or when they come.",
  about_contact: "Your e-mail address, at which you are told of bookings. Add photos, a logo and your terms too.",
  about_mail: "Connect your mail server, so that guests get a confirmation.",
  about_opening: "Let guests book on your booking page, and not only look.",
  about_prices: "Type a price for each room type. If they differ over the year, first add your seasons.",
  about_rooms: "The kinds of room that you sell, with their photos and room numbers.",
  about_terms: "For each plan, what cancelling costs and when guests pay. Taxes and extras are under “Charges”.",
  about_the_link: "Try a booking yourself. Then put the link on your website, and in your listings and mails.",
  copy_the_link: "Copy the link",
  done: "Done",
  first_steps: "First steps",
  go_to_cards: "Set up cards",
  go_to_contact: "Edit the details",
  go_to_mail: "Set up mail",
  go_to_opening: "Choose",
  go_to_prices: "Type prices",
  go_to_rooms: "Edit the rooms",
  go_to_terms: "Edit the terms",
  link_is_copied: "The link is copied.",
  progress: "{n} of {count} done",
  title_cards: "Payment by card",
  title_contact: "Contact details",
  title_mail: "Mail to guests",
  title_opening: "Open for bookings",
  title_prices: "Prices",
  title_rooms: "Rooms",
  title_terms: "Terms",
  to_your_first_booking: "From here to your first booking",
  your_booking_page: "Your booking page",
}, "first-steps");
