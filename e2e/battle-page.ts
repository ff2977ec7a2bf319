import type { Locator, Page } from '@playwright/test';
import type { BattleView, Player } from '../shared/battle.ts';
import type { Pointed } from '../shared/contract/battles.ts';
import type { OptionValue } from '../shared/game-info.ts';
import type { Answer, Menu } from '../shared/prompt.ts';
import { type App, expect } from './harness/app.ts';
import { type Place, pointAt } from './table-pointer.ts';

export interface CustomBattle {
  game: string;
  scenario?: string;
  seed?: number;
  /** A seat each. A person and then the computer, unless given. */
  players?: Player[];
  /** Roster ids, a seat each. */
  rosters?: (string | undefined)[];
  map?: string;
  /** By option id. */
  options?: Record<string, OptionValue>;
  /** On, unless it is turned off. */
  deployForMe?: boolean;
  freeUndo?: boolean;
  realDice?: boolean;
}

/**
 * Plays a battle as a person does, with the pointer on the canvas and on the buttons. Every method
 * that answers waits until the next prompt is up, after any moves of the computer's.
 */
export class BattlePage {
  /** How many clicks have been made through this object. */
  clicks = 0;
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  get page(): Page {
    return this.#app.page;
  }

  /** The bar at the bottom, with the prompt and its buttons. */
  get prompt(): Locator {
    return this.page.getByRole('region', { name: 'Your move' });
  }

  /** The box beside the pointer, with the odds or the refusal. */
  get preview(): Locator {
    return this.page.getByRole('status', { name: 'Preview' });
  }

  get log(): Locator {
    return this.page.getByRole('log');
  }

  get result(): Locator {
    return this.page.getByRole('dialog', { name: 'Result' });
  }

  /** From Home. */
  async quick(
    game: string,
    button: 'Quick battle' | 'Learn' = 'Quick battle',
    seed = 1,
  ): Promise<BattleView> {
    await this.page.evaluate((hash) => location.assign(hash), `#/?seed=${seed}`);
    return this.push(
      this.page.locator(`[data-game="${game}"]`).getByRole('button', { name: button }),
    );
  }

  /** A quick battle with a seed, opened by Continue. */
  async start(game: string, seed: number, scenario?: string): Promise<BattleView> {
    await this.#app.call('battle.quick', { game, seed, scenario });
    await this.#app.home();
    return this.resume();
  }

  /** From Home. */
  async resume(): Promise<BattleView> {
    return this.push(this.page.getByRole('link', { name: /^Continue/ }));
  }

  /** From Home, through the set-up screen. */
  async custom(battle: CustomBattle): Promise<BattleView> {
    const { page } = this;
    const game = (await this.#app.call('games.list', {})).find(({ id }) => id === battle.game)!;
    const scenario = game.scenarios.find(
      ({ id }) => id === (battle.scenario ?? game.firstScenario),
    )!;
    const toggle = (name: string) => page.getByRole('switch', { name, exact: true });
    await page.locator(`[data-game="${game.id}"]`).getByRole('link', { name: 'Custom' }).click();
    await page.locator(`[data-scenario="${scenario.id}"]`).click();
    for (const [id, value] of Object.entries(battle.options ?? {})) {
      const { label, choices } = scenario.options.find((option) => option.id === id)!;
      if (choices) await page.getByLabel(label, { exact: true }).selectOption(String(value));
      else await toggle(label).setChecked(value === true);
    }
    for (const [index, { name, needs }] of scenario.seats.entries()) {
      if (needs && !battle.options?.[needs]) continue;
      const seat = page.getByRole('region', { name, exact: true });
      const [player, roster] = [battle.players?.[index], battle.rosters?.[index]];
      if (player) await seat.getByLabel('Played by').selectOption(player);
      if (roster) await seat.getByLabel(game.rosterNoun).selectOption(roster);
    }
    for (const each of await toggle('Deploy for me').all())
      await each.setChecked(battle.deployForMe ?? true);
    if (battle.map) await page.getByLabel('Map', { exact: true }).selectOption(battle.map);
    if (battle.seed !== undefined) await page.getByLabel('Seed').fill(String(battle.seed));
    if (battle.freeUndo) await toggle('Free undo').check();
    if (battle.realDice) await toggle('Real dice').check();
    return this.push(page.getByRole('button', { name: 'Start the battle' }));
  }

  /** The view, once the screen waits for a person. While the curtain is down it is the old one. */
  async view(): Promise<BattleView> {
    const settled = () => {
      const state = window.sightlineProbe?.state();
      if (!state || state.curtain) return state !== undefined;
      const loading = state.view?.prompt?.kind === 'action' && !state.menu;
      return state.view && !state.busy && !loading && window.sightlineProbe.previewSettled();
    };
    await this.page.waitForFunction(settled, null, { polling: 25, timeout: 240_000 });
    return this.page.evaluate(() => window.sightlineProbe.state().view!);
  }

  /** The selected model's actions, areas and targets. */
  async menu(): Promise<Menu> {
    await this.view();
    return this.page.evaluate(() => window.sightlineProbe.state().menu!);
  }

  selected(): Promise<string | undefined> {
    return this.page.evaluate(() => window.sightlineProbe.state().actor);
  }

  /** Clicks a button or a link. */
  async push(control: Locator): Promise<BattleView> {
    await control.click();
    this.clicks++;
    return this.view();
  }

  /** Points at a piece, a marker or a door by id, at a square or at a point. */
  async hover(place: Place): Promise<Pointed | undefined> {
    await pointAt(this.page, await this.view(), place);
    await this.view();
    return this.page.evaluate(() => window.sightlineProbe.state().pointed);
  }

  async click(place: Place, how: { shift?: boolean; button?: 'right' } = {}): Promise<BattleView> {
    await this.hover(place);
    if (how.shift) await this.page.keyboard.down('Shift');
    await this.page.mouse.down(how);
    await this.page.mouse.up(how);
    if (how.shift) await this.page.keyboard.up('Shift');
    this.clicks++;
    return this.view();
  }

  /** Clicks a model, unless it is selected already. */
  async select(piece: string): Promise<void> {
    await this.view();
    if ((await this.selected()) !== piece) await this.click(piece);
    expect(await this.selected()).toBe(piece);
  }

  /** Presses an action's button, by id, through its menu if it is in one. */
  async press(id: string): Promise<BattleView> {
    const action = (await this.menu()).actions.find((each) => each.id === id);
    if (!action || action.ruledOut) throw new Error(`${id}: ${action?.ruledOut ?? 'not on offer'}`);
    const button = this.prompt.locator(`[data-action="${id}"]`);
    if ((await button.count()) > 0) return this.push(button);
    await this.push(this.prompt.locator(`[data-group="${action.group}"]`));
    return this.push(this.page.locator(`[role="menuitem"][data-id="${id}"]`));
  }

  toggle(id: string): Promise<BattleView> {
    return this.push(this.prompt.locator(`[data-toggle="${id}"]`));
  }

  /** Answers an options prompt with these ids, or with none. */
  async choose(...ids: string[]): Promise<BattleView> {
    const { prompt } = await this.view();
    if (prompt?.kind !== 'options') throw new Error(`No options are on offer: ${prompt?.text}`);
    for (const id of ids)
      await this.push(this.prompt.locator(`[data-option=${JSON.stringify(id)}]`));
    if (prompt.max === 1 && ids.length > 0) return this.view();
    return this.push(this.prompt.locator('[data-confirm]'));
  }

  async distribute(amounts: Record<string, number>): Promise<BattleView> {
    for (const [id, amount] of Object.entries(amounts)) {
      const more = this.prompt.locator(`[data-bin="${id}"]`).getByRole('button', { name: /^More/ });
      for (let given = 0; given < amount; given++) await this.push(more);
    }
    return this.push(this.prompt.locator('[data-confirm]'));
  }

  async typeDice(faces: number[]): Promise<BattleView> {
    await this.page.getByLabel('Faces rolled').fill(faces.join(' '));
    await this.page.keyboard.press('Enter');
    return this.view();
  }

  doItForMe(): Promise<BattleView> {
    return this.push(this.prompt.getByRole('button', { name: 'Do it for me' }));
  }

  /** Lifts the curtain, if it is down. */
  async liftCurtain(): Promise<BattleView> {
    const lift = this.page.getByRole('button', { name: 'Show the table' });
    const view = await this.view();
    if (!(await lift.isVisible())) return view;
    await lift.click();
    await lift.waitFor({ state: 'hidden' });
    return this.view();
  }

  /** Gives any answer by the clicks that a person would make. A move's facing is left as it falls. */
  async perform(answer: Answer): Promise<BattleView> {
    if (answer.picks) return this.choose(...answer.picks);
    if (answer.amounts) return this.distribute(answer.amounts);
    if (answer.faces) return this.typeDice(answer.faces);
    const { revision, scene, prompt } = await this.view();
    if (answer.actor) await this.select(answer.actor);
    const action = (await this.menu()).actions.find(({ id }) => id === answer.action)!;
    const origin = scene.pieces.find(({ id }) => id === (answer.actor ?? prompt?.piece))?.at;
    const turn = ((answer.facing ?? 0) * Math.PI) / 180;
    const ahead = origin && {
      ...origin,
      x: origin.x + 2 * Math.cos(turn),
      y: origin.y + 2 * Math.sin(turn),
      anyFloor: true,
    };
    const place =
      action.aim === 'none' ? undefined : (answer.target ?? answer.square ?? answer.at ?? ahead);
    const direct = action.primary && place && (await this.hover(place))?.action === action.id;
    const pressed = direct ? undefined : await this.press(action.id);
    if (pressed && pressed.revision !== revision) return pressed;
    for (const id of answer.toggles ?? []) await this.toggle(id);
    if (!place) return this.push(this.prompt.getByRole('button', { name: 'Confirm' }));
    for (const waypoint of answer.via ?? []) await this.click(waypoint, { shift: true });
    return this.click(place);
  }

  /** What the computer would answer. It is not shown on the screen. */
  async advice(): Promise<Answer> {
    return (await this.#app.call('battle.hint', { id: (await this.view()).id })).answer;
  }

  /** Hands every seat to the computer, and waits for the result. */
  async finish(): Promise<BattleView> {
    const { seats, result } = await this.liftCurtain();
    if (!result)
      await this.page.getByRole('button', { name: 'Players and standing orders' }).click();
    for (const { name, player, idle } of result ? [] : seats) {
      if (player !== 'person' || idle) continue;
      await this.page.getByLabel(`${name} is played by`).selectOption('normal');
    }
    await expect(this.result).toBeVisible({ timeout: 240_000 });
    return this.view();
  }
}
