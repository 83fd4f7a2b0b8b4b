/** What one player has been taught, and whether they want the guide. It works without storage. */

import { storage } from "./storage";

interface Memory {
  isOff: boolean;
  /** For each lesson that has been shown, the moment for which it stays. Empty once it is read. */
  shown: Record<string, string>;
}

/** What the storage refused. */
const unsaved = new Map<string, string>();
const keyOf = (player: string) => `braziers-guide:${player}`;

export function recall(player: string): Memory {
  const text = unsaved.get(player) ?? storage.read(keyOf(player));
  try {
    const { isOff, shown } = JSON.parse(text);
    return { isOff: isOff === true, shown: { ...shown } };
  } catch {
    return { isOff: false, shown: {} };
  }
}

export function remember(player: string, changes: Partial<Memory>): void {
  const text = JSON.stringify({ ...recall(player), ...changes });
  if (storage.write(keyOf(player), text)) unsaved.delete(player);
  else unsaved.set(player, text);
}
