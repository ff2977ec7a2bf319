import type { Override } from '../../shared/battle.ts';
import type { Point } from '../../shared/geometry.ts';
import { Refusal } from '../../shared/refusal.ts';
import type { Piece } from '../../shared/scene.ts';
import type { Battle } from './battle.ts';
import type { Game } from './game.ts';

function pieceOf(game: Game, battle: Battle, id: string): Piece {
  const piece = game.scene(battle, null).pieces.find((each) => each.id === id);
  if (!piece) throw new Refusal('That model is not on the table.');
  return piece;
}

function checkOnBoard(game: Game, battle: Battle, at: Point): void {
  const { width, height } = game.board(battle);
  if (at.x < 0 || at.y < 0 || at.x > width || at.y > height) {
    throw new Refusal('That place is off the board.');
  }
}

/** Makes the change, and says what it was. */
function change(game: Game, battle: Battle, override: Override): string {
  const { referee } = game;
  switch (override.kind) {
    case 'move': {
      const { name } = pieceOf(game, battle, override.piece);
      checkOnBoard(game, battle, override.at);
      referee.move(battle, override.piece, { ...override.at }, override.facing);
      return `moves ${name}`;
    }
    case 'remove': {
      const { name } = pieceOf(game, battle, override.piece);
      referee.remove(battle, override.piece);
      return `removes ${name}`;
    }
    case 'add': {
      const unit = referee.units(battle).find(({ id }) => id === override.unit);
      if (!unit) throw new Refusal('There is no such unit.');
      if (override.side >= battle.setup.seats.length) throw new Refusal('There is no such side.');
      checkOnBoard(game, battle, override.at);
      referee.add(battle, unit.id, override.side, { ...override.at });
      return `adds ${unit.name}`;
    }
    case 'dial': {
      const { piece, value } = override;
      const owner = piece === undefined ? '' : ` of ${pieceOf(game, battle, piece).name}`;
      const dial = referee.dials(battle, piece).find(({ id }) => id === override.dial);
      if (!dial) throw new Refusal('There is no such counter.');
      if (value < dial.min || value > dial.max) {
        throw new Refusal(`${dial.label} runs from ${dial.min} to ${dial.max}.`);
      }
      dial.set(value);
      return `sets ${dial.label}${owner} to ${value}`;
    }
  }
}

export function applyOverride(game: Game, battle: Battle, override: Override): void {
  const text = `The referee ${change(game, battle, override)}.`;
  battle.events.unshift({ kind: 'note', text, referee: true });
}
