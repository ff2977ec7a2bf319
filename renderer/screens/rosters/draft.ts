import { createStore, type StoreApi } from 'zustand';
import type { OpenRoster } from '../../../shared/contract/rosters.ts';
import type { Roster } from '../../../shared/roster.ts';
import { call } from '../../transport.ts';
import { messageOf, toast } from '../../ui/toasts.tsx';

interface DraftState {
  /** As it has been edited, which may be a moment ahead of `view`. */
  roster: Roster;
  /** As it was last saved. */
  view: OpenRoster;
  past: Roster[];
  future: Roster[];
}

/** A roster being edited. Every change is saved at once, and can be undone. */
export class Draft {
  readonly store: StoreApi<DraftState>;
  #saving: Promise<void> = Promise.resolve();
  #saved: Roster;
  #lastGesture: string | undefined;

  constructor(view: OpenRoster) {
    this.#saved = view.roster;
    this.store = createStore<DraftState>(() => ({
      roster: view.roster,
      view,
      past: [],
      future: [],
    }));
  }

  /** A run of changes with one `gesture`, such as the letters of a name, is undone as one. */
  edit(change: (roster: Roster) => Roster, gesture?: string): void {
    const { roster, past } = this.store.getState();
    const continued = gesture !== undefined && gesture === this.#lastGesture;
    this.#show({ roster: change(roster), past: continued ? past : [...past, roster], future: [] });
    this.#lastGesture = gesture;
  }

  undo(): void {
    const { roster, past, future } = this.store.getState();
    const earlier = past.at(-1);
    if (earlier)
      this.#show({ roster: earlier, past: past.slice(0, -1), future: [roster, ...future] });
  }

  redo(): void {
    const { roster, past, future } = this.store.getState();
    const [later, ...rest] = future;
    if (later) this.#show({ roster: later, past: [...past, roster], future: rest });
  }

  /** Resolves once every change so far is in the store. */
  settled(): Promise<void> {
    return this.#saving;
  }

  #show(state: Omit<DraftState, 'view'>): void {
    this.#lastGesture = undefined;
    this.store.setState(state);
    this.#saving = this.#saving.then(() => this.#save());
  }

  async #save(): Promise<void> {
    const { roster, view } = this.store.getState();
    if (roster === this.#saved) return;
    try {
      this.store.setState({
        view: await call('rosters.save', { roster, revision: view.revision }),
      });
      this.#saved = roster;
    } catch (error) {
      toast(`That change was not saved. ${messageOf(error)}`, 'bad');
      this.store.setState({ roster: this.#saved });
    }
  }
}
