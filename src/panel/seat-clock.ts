/** The time in which a seat has had a question under way. Waiting behind other seats is free. */
export class SeatClock {
  private underWay = 0;
  private since = 0;
  private earlierMs = 0;

  get spentMs(): number {
    return this.earlierMs + (this.underWay > 0 ? performance.now() - this.since : 0);
  }

  async during<T>(work: () => Promise<T>): Promise<T> {
    if (this.underWay++ === 0) this.since = performance.now();
    try {
      return await work();
    } finally {
      if (--this.underWay === 0) this.earlierMs += performance.now() - this.since;
    }
  }
}
