/** One figure, beside the baseline that was measured in the same run. */
export interface Row {
  what: string;
  ours: string;
  baseline?: string;
  /** Such as `6.1× faster` */
  ratio?: string;
  target?: string;
  met?: boolean;
}

/** The default export of each file in `suites/`. It keeps its files in `scratch`. */
export type Suite = (scratch: string) => AsyncIterable<Row>;

export async function time(work: () => unknown): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

export function median(values: readonly number[]): number {
  return percentile(values, 0.5);
}

export function percentile(values: readonly number[], share: number): number {
  return (
    values.toSorted((a, b) => a - b)[Math.min(values.length - 1, Math.floor(values.length * share))] ??
    Number.NaN
  );
}

/** Takes the samples in turns, so that a change in the machine's load hits all alike, and gives their medians. */
export async function interleave<Name extends string>(
  rounds: number,
  samplers: Record<Name, () => Promise<number>>,
): Promise<Record<Name, number>> {
  const series = Object.entries<() => Promise<number>>(samplers).map(([name, take]) => ({
    name,
    take,
    values: [] as number[],
  }));
  for (let round = 0; round < rounds; round++) {
    for (const { take, values } of series) values.push(await take());
  }
  return Object.fromEntries(series.map(({ name, values }) => [name, median(values)])) as Record<Name, number>;
}

export function ms(value: number): string {
  return `${value.toFixed(value < 10 ? 1 : 0)} ms`;
}

/** A row for a time that should be `target` times shorter than its baseline's. */
export function faster(what: string, ours: number, [name, baseline]: [string, number], target?: number): Row {
  const ratio = baseline / ours;
  const goal = target === undefined ? {} : { target: `≥ ${target}×`, met: ratio >= target };
  return {
    what,
    ours: ms(ours),
    baseline: `${ms(baseline)}, ${name}`,
    ratio: `${ratio.toFixed(1)}× as fast`,
    ...goal,
  };
}

/** A row for a time that should be at most `target` times its baseline's. */
export function within(what: string, ours: number, [name, baseline]: [string, number], target?: number): Row {
  const ratio = ours / baseline;
  const goal = target === undefined ? {} : { target: `≤ ${target}×`, met: ratio <= target };
  return {
    what,
    ours: ms(ours),
    baseline: `${ms(baseline)}, ${name}`,
    ratio: `${ratio.toFixed(2)}× as long`,
    ...goal,
  };
}
