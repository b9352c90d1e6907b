// @ts-check
// The words of signing in, and of the frame around each page.

import { catalogue } from "../core/language.js";

export const say = catalogue({
  another_by_its_code: "Another, by its code…",
  booking_page: "Booking page",
  channels: "Channels",
  code: "Code",
  desk: "Desk",
  groups: "Groups",
  health: "Health",
  imports: "Imports",
  my_account: "My account",
  new_property: "New property…",
  new_property_vacancy: "New property · Vacancy",
  not_available: "Not available",
  open: "Open",
  open_a_property: "Open a property",
  page_could_not_loaded: "This page could not be loaded.",
  pages: "Pages",
  price_list: "Price list",
  property: "Property",
  rates: "Rates",
  reports: "Reports",
  settings: "Settings",
  sign_out: "Sign out",
  staff: "Staff",
  try_again: "Try again",
}, "shell");
