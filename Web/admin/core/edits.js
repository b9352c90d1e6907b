// @ts-check

/**
 * Notes what a form gives now. The result gives those of its keys that have been edited since.
 * @param {() => object} read
 * @returns {() => Record<string, unknown>}
 */
export function watchEdits(read) {
  const entries = () => Object.entries(read());
  const original = new Map(entries().map(([key, value]) => [key, JSON.stringify(value)]));
  return () => {
    const edited = entries().filter(([key, value]) => JSON.stringify(value) !== original.get(key));
    return Object.fromEntries(edited);
  };
}
