// @ts-check
// The words of signing in, of invitations, and of enrolling an authenticator.

import { catalogue } from "../core/language.js";

export const say = catalogue({
  about_first_admin: "Make the first account. It may do everything, and invite the rest of the staff.",
  about_invitation: "You have been invited to work in Vacancy. Choose a password, and you are in.",
  about_reset: "Choosing a new password signs you out on every other device.",
  back_to_sign_in: "Back to signing in",
  cannot_scan: "Cannot scan it?",
  choose_a_password: "Choose a password",
  code: "Code from your authenticator app",
  code_hint: "If you do not have your phone, enter one of your recovery codes.",
  continue: "Continue",
  create_my_account: "Create my account",
  email: "E-mail address",
  enter_your_code: "Enter your code",
  forgot_password: "Forgotten your password?",
  go_to_sign_in: "Go to sign-in",
  hide: "Hide",
  i_have_kept_them: "I have kept them",
  if_no_mail_comes:
    "If none comes, not even among the spam, ask an admin for a new link. They make it on the Staff page.",
  keep_recovery_codes:
    "Two-step sign-in is on. Keep these codes somewhere safe, away from your phone. Each lets you in once without it, and they are not shown again.",
  link_is_spent: "This link no longer works",
  link_is_spent_advice:
    "It has been used, or it is too old. If you have chosen a password, sign in with it. Otherwise ask for a new link.",
  look_in_your_mail: "Look in your mail",
  new_password: "New password",
  not_available: "Not available",
  open_the_app: "Open the app on this device",
  password: "Password",
  password_hint: "At least {n} characters. A few unrelated words make a good one.",
  qr_code: "QR code for your authenticator app",
  recovery_codes: "Recovery codes",
  reset_about: "You get a link by e-mail, with which to choose a new one.",
  reset_sent: "If {email} has an account, and Vacancy can send mail, a link is on its way there.",
  save_and_sign_in: "Save and sign in",
  scan_this:
    "Scan this with an authenticator app on your phone, or with your password manager. Then enter the code that it shows.",
  second_step_is_required:
    "Your account needs a code from an app on your phone, as well as your password. Have your phone at hand.",
  send_the_link: "Send the link",
  set_up_second_step: "Set up two-step sign-in",
  setup_key: "Or enter this key in the app",
  show: "Show",
  sign_in: "Sign in",
  sign_in_again: "Sign in again",
  sign_in_to_vacancy: "Sign in to Vacancy",
  sign_out: "Sign out",
  somebody_else: "I am somebody else",
  title_first_admin: "Welcome to Vacancy",
  title_invitation: "Welcome to Vacancy",
  title_reset: "Choose a new password",
  try_again: "Try again",
  turn_it_on: "Turn it on",
  work_is_kept: "You have been signed out. What you were working on is kept, and goes on once you are back in.",
  your_name: "Your name",
  your_password: "Your password",
}, "sign-in");
