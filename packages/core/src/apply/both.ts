/** Like `Promise.all`, but it waits for both: nothing may still be writing when an undo begins. */
export async function both<First, Second>(
  first: First,
  second: Second,
): Promise<[Awaited<First>, Awaited<Second>]> {
  await Promise.allSettled([first, second]);
  return [await first, await second];
}
