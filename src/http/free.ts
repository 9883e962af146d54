/**
 * Gives back the memory of bytes that nothing will read again. A thread that only passes bodies on makes so little
 * other garbage that the collector would let tens of megabytes of them pile up.
 */
export function free({ buffer, length }: Uint8Array): void {
  // A small buffer may be a part of one that others share.
  if (length === buffer.byteLength) (buffer as ArrayBuffer).transfer(0);
}
