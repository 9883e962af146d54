import type { ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { Readable } from "node:stream";
import { free } from "./free.js";

/**
 * Closes a client that stops reading its reply. Node's own timeout can take twice as long, because it counts a write
 * that has begun as progress.
 */
export class Deliveries {
  private readonly sockets = new WeakSet<Socket>();

  constructor(private readonly timeoutMs: number) {}

  /** Whether a reply has begun to leave on the socket, and has not ended. */
  isUnderWay(socket: Socket): boolean {
    return this.sockets.has(socket);
  }

  /** For a reply that ends only when its request does, which has its own time limit. */
  hold(response: ServerResponse): void {
    const { socket } = response.req;
    this.sockets.add(socket);
    response.once("close", () => this.sockets.delete(socket));
  }

  /** Watches a reply that did not leave at once. Returns what to call each time that the client takes some. */
  watch(response: ServerResponse): () => void {
    let timer: NodeJS.Timeout | undefined;
    const start = (socket: Socket): void => {
      this.hold(response);
      timer = setTimeout(() => socket.destroy(), this.timeoutMs).unref();
      response.once("close", () => clearTimeout(timer));
    };
    // A pipelined reply has no socket until those before it have left.
    if (response.socket) start(response.socket);
    else response.once("socket", start);
    return () => timer?.refresh();
  }

  /** A watched stream of a large reply. */
  stream(response: ServerResponse, pieces: readonly Uint8Array[]): Readable {
    const progress = this.watch(response);
    response.once("finish", () => {
      for (const piece of pieces) free(piece);
    });
    let next = 0;
    return new Readable({
      read(): void {
        progress();
        this.push(pieces[next++] ?? null);
      },
    });
  }
}
