/** Set by `npm run test:slow`. */
export const IS_SLOW = Boolean(process.env.SLOW);

/** Cases of a table that only `npm run test:slow` runs. */
export const slowOnly = <const Case>(...cases: Case[]): Case[] => (IS_SLOW ? cases : []);
