// A relay tells the time by its database, which a test cannot wind on. So the times are replaced on their way to the
// pages, in the stamps and the pongs. No signature covers them, and every page is told the same.

const ENTRY = 130;
const PONG = 135;
const HEADER_SIZE = 21;
const SIGNED = 1;
const STEADY = 2;

export const SECOND = 1000;
export const MINUTE = 60 * SECOND;
export const DAY = 24 * 60 * MINUTE;

/** It stands still but for `pass`, however slow the test is. */
export class RelayClock {
  #start = Date.now();
  /** When each `pass` was called, and the time that it let pass. */
  #leaps = [];
  #contexts = [];

  /** Call it before the device opens a page. */
  async show(context) {
    this.#contexts.push(context);
    await context.routeWebSocket(/relay$/, (page) => {
      page.connectToServer().onMessage((frame) => page.send(this.#retimed(frame)));
    });
  }

  /** Lets time pass, at the relay and on every device. */
  async pass(time) {
    this.#leaps.push({ at: Date.now(), time });
    const ahead = this.#reading(Infinity) - this.#start;
    for (const context of this.#contexts) await context.clock.setSystemTime(Date.now() + ahead);
  }

  /** What this clock read at a real time. */
  #reading(real) {
    return this.#leaps.filter(({ at }) => at < real).reduce((sum, { time }) => sum + time, this.#start);
  }

  #retimed(original) {
    const frame = Buffer.from(original);
    const body = frame.subarray(HEADER_SIZE);
    const read = (at) => Number(body.readBigUInt64BE(at));
    const write = (at, time) => body.writeBigUInt64BE(BigInt(time), at);
    if (frame[0] === PONG) {
      write(0, this.#reading(read(0)));
      // A relay is steady from a minute after its start.
      write(8, this.#reading(read(8) - MINUTE) + MINUTE);
    } else if (frame[0] === ENTRY && body[0] & SIGNED) {
      const time = this.#reading(read(1));
      write(1, time);
      body[0] = time >= this.#start + MINUTE ? body[0] | STEADY : body[0] & ~STEADY;
    }
    return frame;
  }
}
