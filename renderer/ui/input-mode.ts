let keyboard = false;

function note({ type }: Event): void {
  keyboard = type === 'keydown';
}
addEventListener('keydown', note, true);
addEventListener('pointerdown', note, true);

/** Whether the latest input was a key. If so, an action lists its aims and a hint takes the focus. */
export function byKeyboard(): boolean {
  return keyboard;
}
