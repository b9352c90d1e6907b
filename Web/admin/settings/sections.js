// @ts-check
// The lists of the property file that have a tab each. The server alone judges their values.

import { CHARGES } from "./charges.js";
import { PLANS } from "./plans.js";
import { PROMOTIONS } from "./promotions.js";
import { ROOMS } from "./rooms.js";
import { SEASONS } from "./seasons.js";

export const SECTIONS = [ROOMS, SEASONS, PLANS, PROMOTIONS, CHARGES];
