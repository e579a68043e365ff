/** Large files are held in memory while they arrive, so all that are on their way share this much. */
const MAX_ARRIVING_BYTES = 256 * 1024 * 1024;

export interface UploadClaim extends Disposable {
  /** False when these further bytes do not fit. */
  grow(bytes: number): boolean;
}

export type UploadRoom = () => UploadClaim;

/** It counts what has arrived and not what was announced, so a sender who stalls holds only what it sent. */
export function uploadRoom(maxBytes = MAX_ARRIVING_BYTES): UploadRoom {
  let allBytes = 0;
  return () => {
    let ownBytes = 0;
    return {
      grow(bytes) {
        if (allBytes + bytes > maxBytes) return false;
        allBytes += bytes;
        ownBytes += bytes;
        return true;
      },
      [Symbol.dispose]: () => void (allBytes -= ownBytes),
    };
  };
}
