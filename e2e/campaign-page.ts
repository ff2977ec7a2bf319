import type { Locator, Page } from '@playwright/test';
import type { CampaignView } from '../shared/campaign.ts';
import { type App, expect } from './harness/app.ts';

const MOST_ANSWERS = 120;

/** Runs a campaign as a person does. Each change waits until the screen has caught up. */
export class CampaignPage {
  readonly #app: App;

  constructor(app: App) {
    this.#app = app;
  }

  get page(): Page {
    return this.#app.page;
  }

  get question(): Locator {
    return this.page.getByRole('region', { name: 'Your move' });
  }

  button(name: string): Locator {
    return this.page.getByRole('button', { name, exact: true });
  }

  /** From Home to the form for a new campaign. */
  async prepare(game: string, seed: number): Promise<void> {
    await this.page.getByRole('link', { name: /^Campaigns/ }).click();
    await this.page.locator(`[data-game="${game}"]`).getByRole('link').click();
    await this.page.getByLabel('Seed').fill(String(seed));
  }

  /** The stored campaign, once the screen shows it. */
  async view(): Promise<CampaignView> {
    await this.page.locator('nav[data-revision]:not([aria-busy="true"])').waitFor();
    const [{ id }] = await this.#app.call('campaign.list', {});
    const view = await this.#app.call('campaign.open', { id });
    await this.page.locator(`nav[data-revision="${view.revision}"]`).waitFor();
    return view;
  }

  async push(control: Locator): Promise<CampaignView> {
    await control.click();
    return this.view();
  }

  choose(option: string): Promise<CampaignView> {
    return this.push(this.question.locator(`[data-option=${JSON.stringify(option)}]`));
  }

  /** Lets the computer answer until nothing is asked, or until a prompt that `stops` picks out. */
  async answerUntil(stops = (_topic: string) => false): Promise<CampaignView> {
    let view = await this.view();
    for (let answers = 0; view.prompt && !stops(view.prompt.topic); answers++) {
      expect(answers).toBeLessThan(MOST_ANSWERS);
      view = await this.push(this.button('Do it for me'));
    }
    return view;
  }

  /** Opens the real-table form of the first fixture that a person plays in. */
  async report(): Promise<void> {
    const index = (await this.view()).fixtures.findIndex(({ automatic }) => !automatic);
    await this.button('Other ways to play it').nth(index).click();
    await this.page.getByRole('menuitem', { name: /^Report/ }).click();
  }

  async tab(name: 'Now' | 'Fighters' | 'Timeline' | 'Charts'): Promise<void> {
    await this.page.getByRole('link', { name, exact: true }).click();
  }
}
