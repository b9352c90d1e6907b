// @ts-check
// The words of signing in, and of the frame around each page.

import { catalogue } from "../core/language.js";

export const say = catalogue({
  a_desk_or_admin_key: "A desk or admin key. It is kept in this tab only.",
  another_by_its_code: "Another, by its code…",
  api_key: "API key",
  booking_page: "Booking page",
  channels: "Channels",
  code: "Code",
  desk: "Desk",
  groups: "Groups",
  health: "Health",
  imports: "Imports",
  new_property: "New property…",
  new_property_vacancy: "New property · Vacancy",
  not_available: "Not available",
  numbered_key: "Key {id}",
  open: "Open",
  open_a_property: "Open a property",
  page_could_not_loaded: "This page could not be loaded.",
  pages: "Pages",
  price_list: "Price list",
  property: "Property",
  rates: "Rates",
  reports: "Reports",
  scope_admin: "admin key",
  scope_desk: "desk key",
  settings: "Settings",
  sign_in: "Sign in",
  sign_in_to_vacancy: "Sign in to Vacancy",
  sign_in_vacancy: "Sign in · Vacancy",
  sign_out: "Sign out",
  this_is_not_a_key: "This is not a key. A key starts with vk_ and has no spaces.",
  to_make_one: "To make one:",
  try_again: "Try again",
}, "shell");
