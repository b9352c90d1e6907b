// @ts-check
// Amounts are the API's decimal text, such as "120.50".

/** @param {string} amount */
export const decimalPlaces = (amount) => amount.split(".")[1]?.length ?? 0;

/**
 * Adds amounts of one currency exactly, in minor units.
 * @param {string[]} amounts
 */
export function sum(amounts) {
  const places = Math.max(0, ...amounts.map(decimalPlaces));
  const minorUnits = amounts.reduce((total, amount) => total + BigInt(amount.replace(".", "")), 0n);
  const sign = minorUnits < 0 ? "-" : "";
  const digits = String(sign ? -minorUnits : minorUnits).padStart(places + 1, "0");
  return sign + (places ? `${digits.slice(0, -places)}.${digits.slice(-places)}` : digits);
}

/** @type {(amount: string, less: string) => string} */
export const difference = (amount, less) => sum([amount, less.startsWith("-") ? less.slice(1) : `-${less}`]);
