import type { ServerResponse } from "node:http";
import { problem } from "./problems.js";
import type { ServerSettings } from "./settings.js";

export const OVERLOADED = problem("overloaded", "The server is at capacity. Retry after the time in Retry-After.");

/** What a request holds beyond its body: its connection, and room for a small reply. */
const OVERHEAD_BYTES = 32_768;

/** Bounds the requests, and their bytes, that are held between their first byte in and their last byte out. */
export class Admission {
  readonly tickets = new Set<Ticket>();
  bytes = 0;
  /** Places taken in the workers' queue. */
  places = 0;

  constructor(readonly settings: ServerSettings) {}
}

/** One request's share. It holds nothing until asked to, and gives all back when the exchange ends. */
export class Ticket {
  /** Called when the reply has left or the client has gone. */
  onEnd: (() => void) | undefined;
  private bytes = 0;
  private hasPlace = false;

  constructor(
    private readonly admission: Admission,
    private readonly response: ServerResponse,
  ) {}

  /** Whether a request of this size would be queued now. */
  isWelcome(bytes: number): boolean {
    return this.admission.places < this.admission.settings.maxQueue && this.fits(bytes);
  }

  /** Holds `bytes` in all, if they fit. */
  tryHold(bytes: number): boolean {
    const fits = this.fits(bytes);
    if (fits) this.hold(bytes);
    return fits;
  }

  /** Holds `bytes` and a place in the workers' queue, if both are free. */
  tryQueue(bytes: number): boolean {
    if (!this.isWelcome(bytes)) return false;
    this.hold(bytes);
    this.hasPlace = true;
    this.admission.places++;
    return true;
  }

  /** Holds `bytes` whether or not they fit: a reply exists already. */
  hold(bytes: number): void {
    if (this.bytes === 0) this.open();
    this.admission.bytes += bytes + OVERHEAD_BYTES - this.bytes;
    this.bytes = bytes + OVERHEAD_BYTES;
  }

  /** A request that is alone always fits, so that any legal body can be served. */
  private fits(bytes: number): boolean {
    const others = this.admission.bytes - this.bytes;
    return others === 0 || others + bytes + OVERHEAD_BYTES <= this.admission.settings.maxQueueBytes;
  }

  private open(): void {
    const { admission, response } = this;
    const { socket } = response.req;
    const end = (): void => {
      if (!admission.tickets.delete(this)) return;
      socket.off("close", end);
      admission.bytes -= this.bytes;
      if (this.hasPlace) admission.places--;
      this.onEnd?.();
    };
    admission.tickets.add(this);
    response.once("close", end);
    // A pipelined response that still waits for its turn is not told when the connection closes.
    socket.setMaxListeners(0).once("close", end);
    if (socket.destroyed) process.nextTick(end);
  }
}
