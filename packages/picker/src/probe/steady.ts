const CALLER = /[a-z][\w-]*:\/\/[^\s?)]*?(?=\?|:\d+:\d+)/;

/** Makes two loads of the same code draw the same page. */
export function makeSteady(startsAt: number): void {
  // One sequence for each file, since modules and effects do not run in a fixed order.
  const states = new Map<string, number>();
  Math.random = () => {
    const file = CALLER.exec(new Error().stack ?? "")?.[0] ?? "";
    const state = (states.get(file) ?? 0) + 1;
    states.set(file, state);
    const spread = Math.sin(state * 12.9898) * 43758.5453;
    return spread - Math.floor(spread);
  };

  // `Date.now()` goes on from there, since debounces and animations wait for it to.
  const now = (): number => Math.floor(startsAt + performance.now());
  window.Date = new Proxy(Date, {
    construct: (target, args, kind) => Reflect.construct(target, args.length > 0 ? args : [startsAt], kind),
    get: (target, name) => (name === "now" ? now : Reflect.get(target, name)),
  });
}
