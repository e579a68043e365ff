/** Runs `work` so many times side by side. A fault is thrown only when all have ended, so none is left running. */
export async function inLanes(count: number, work: () => Promise<void>): Promise<void> {
  const lanes = await Promise.allSettled(Array.from({ length: count }, () => work()));
  for (const lane of lanes) if (lane.status === "rejected") throw lane.reason;
}
