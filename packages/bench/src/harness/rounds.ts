export function quantile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.floor(share * (values.length - 1))] ?? Number.NaN;
}

export const median = (values: readonly number[]): number => quantile(values, 0.5);

/** Does `count` operations, `callers` at a time. */
export async function drive(
  count: number,
  callers: number,
  operation: (index: number) => Promise<unknown>,
): Promise<{ perSecond: number; p99Ms: number }> {
  const latencies: number[] = [];
  const start = performance.now();
  let started = 0;
  async function loop(): Promise<void> {
    while (started < count) {
      const before = performance.now();
      await operation(started++);
      latencies.push(performance.now() - before);
    }
  }
  await Promise.all(Array.from({ length: callers }, loop));
  return { perSecond: (count / (performance.now() - start)) * 1000, p99Ms: quantile(latencies, 0.99) };
}

/**
 * Measures each contender in turn, round after round, so that a noisy moment hits them alike. The
 * first rounds only warm up. Gives the median of each figure.
 */
export async function interleave<Name extends string, Contender, Figure extends string>(
  contenders: Record<Name, Contender>,
  { rounds, warmUps = 1 }: { rounds: number; warmUps?: number },
  measure: (contender: Contender, name: Name) => Promise<Record<Figure, number>>,
): Promise<Record<Name, Record<Figure, number>>> {
  const names = Object.keys(contenders) as Name[];
  const samples = new Map(names.map((name) => [name, [] as Record<Figure, number>[]]));
  for (let round = -warmUps; round < rounds; round++) {
    for (const name of round % 2 ? names.toReversed() : names) {
      const figures = await measure(contenders[name], name);
      if (round >= 0) samples.get(name)?.push(figures);
    }
  }
  const medians = [...samples].map(([name, all]) => {
    const figures = Object.keys(all[0] ?? {}) as Figure[];
    return [
      name,
      Object.fromEntries(figures.map((figure) => [figure, median(all.map((one) => one[figure]))])),
    ];
  });
  return Object.fromEntries(medians);
}
