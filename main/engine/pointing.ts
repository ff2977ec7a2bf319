import type { Pointed } from '../../shared/contract/battles.ts';
import { bearing, centreOf, squareAt, type Vec } from '../../shared/geometry.ts';
import type { Preview } from '../../shared/preview.ts';
import type { AimChoice, Answer, Menu, Pointer } from '../../shared/prompt.ts';
import type { Scene } from '../../shared/scene.ts';
import { COMPASS } from '../../shared/words.ts';
import type { Action } from './actions.ts';
import { seeded } from './random.ts';
import type { Ask } from './rule.ts';

type Selection = Pick<Pointer, 'actor' | 'action'>;

interface Offered {
  actor: string | undefined;
  action: Action;
}

/** An actor's actions, and then the seat's own. */
function offered(ask: Ask, actor: string | undefined): Offered[] {
  const owners = actor === undefined ? [undefined] : [actor, undefined];
  return owners.flatMap((owner) =>
    (ask.actions?.(owner) ?? []).map((action) => ({ actor: owner, action })),
  );
}

/** The action whose button is pressed, or else those that a click on the board may mean. */
function inHand(ask: Ask, selection: Selection): Offered[] {
  return offered(ask, selection.actor).filter(({ action: { view } }) =>
    selection.action === undefined ? view.primary : view.id === selection.action,
  );
}

function legalAims({ actor, action }: Offered): Answer[] {
  if (action.view.ruledOut) return [];
  return action
    .aims(seeded(0))
    .map((aim) => ({ actor, action: action.view.id, ...aim }))
    .filter((answer) => typeof action.plan(answer) !== 'string');
}

/** A click on a button does not say whose action it is: it may be the seat's own. */
export function withOwner(ask: Ask, answer: Answer): Answer {
  const [owned] = answer.action === undefined ? [] : inHand(ask, answer);
  return owned ? { ...answer, actor: owned.actor } : answer;
}

export function menuOf(ask: Ask, selection: Selection): Menu {
  const held = inHand(ask, selection).filter(({ action }) => !action.view.ruledOut);
  const targets = held
    .filter(({ action }) => action.view.aim === 'piece')
    .flatMap((each) => legalAims(each).flatMap(({ target }) => target ?? []));
  return {
    actions: offered(ask, selection.actor).map(({ action }) => action.view),
    areas: held.flatMap(({ action }) => action.areas()),
    targets: [...new Set(targets)],
  };
}

/** The part of an answer that the pointer gives for this action, if it suits the action at all. */
function aimOf(
  action: Action,
  pointer: Pointer,
  origin: () => Vec | undefined,
): Answer | undefined {
  const { target, at, via } = pointer;
  const facing = action.view.turns ? pointer.facing : undefined;
  const square = pointer.square ?? (at && squareAt(at));
  switch (action.view.aim) {
    case 'none':
      return {};
    case 'piece':
      return target === undefined ? undefined : { target, at, via };
    case 'square':
      return square && { square, via, facing };
    case 'point':
      return at && { at, via, facing };
    case 'facing': {
      const from = origin();
      const toward = pointer.facing ?? (from && at && bearing(from, at));
      return toward === undefined ? undefined : { facing: toward };
    }
  }
}

function originOf(ask: Ask, scene: Scene, actor: string | undefined): Vec | undefined {
  return scene.pieces.find(({ id }) => id === (actor ?? ask.prompt.piece))?.at;
}

/** What a click would do, by the same `plan` that the rules will run. */
export function point(ask: Ask, pointer: Pointer, scene: () => Scene): Pointed {
  const held = inHand(ask, pointer);
  const aimsAtTarget = ({ action }: Offered): boolean =>
    action.view.aim === 'piece' &&
    action.aims(seeded(0)).some(({ target }) => target === pointer.target);
  const atTarget = pointer.action === undefined && pointer.target ? held.filter(aimsAtTarget) : [];
  const others = held.filter(({ action }) => pointer.action || action.view.aim !== 'piece');
  const refusals = new Map<string, string>();
  let explained: Preview = {};
  for (const { actor, action } of atTarget.length > 0 ? atTarget : others) {
    const { id, label, toggles: allowed = [] } = action.view;
    const aim = aimOf(action, pointer, () => originOf(ask, scene(), pointer.actor));
    if (!aim) continue;
    const toggles = pointer.toggles?.filter((wanted) =>
      allowed.some((toggle) => toggle.id === wanted && !toggle.ruledOut),
    );
    const answer = { actor, action: id, ...aim, toggles };
    const planned = action.plan(answer);
    if (typeof planned !== 'string') {
      return { action: id, answer, preview: { title: label, ...planned.preview() } };
    }
    if (!refusals.has(planned)) refusals.set(planned, label);
    explained = { ...action.explain(answer), ...explained };
  }
  const reasons = [...refusals].map(([why, label]) =>
    refusals.size > 1 ? `${label}: ${why}` : why,
  );
  return { preview: { ...explained, refusal: reasons.join('\n') || undefined } };
}

export function previewOf(ask: Ask, answer: Answer): Preview {
  const action = ask.actions?.(answer.actor).find(({ view }) => view.id === answer.action);
  const planned = action?.plan(answer);
  return typeof planned === 'object' ? { title: action?.view.label, ...planned.preview() } : {};
}

function compass(facing: number): string {
  return COMPASS[Math.round(facing / 45) % COMPASS.length] ?? 'east';
}

function describeAim(answer: Answer, scene: Scene, origin: Vec | undefined): string {
  const things = [...scene.pieces, ...scene.markers];
  const target = things.find(({ id }) => id === answer.target);
  const at = target?.at ?? answer.at ?? (answer.square && centreOf(answer.square));
  if (!at) return answer.facing === undefined ? 'Confirm' : `Face ${compass(answer.facing)}`;
  const away = origin ? Math.hypot(at.x - origin.x, at.y - origin.y) : 0;
  const where = origin
    ? `${away.toFixed(answer.square ? 0 : 1)} ${compass(bearing(origin, at))}`
    : `${Math.ceil(at.x)} across, ${Math.ceil(at.y)} down`;
  return target ? `${target.name}, ${where}` : `${where}${at.z > 0 ? ', above ground' : ''}`;
}

const LISTED_AIMS = 48;

/** An even spread of the legal ways to aim an action, in words. */
export function aimsOf(ask: Ask, selection: Selection, scene: Scene): AimChoice[] {
  const origin = originOf(ask, scene, selection.actor);
  const answers = inHand(ask, selection).flatMap(legalAims);
  const stride = Math.ceil(answers.length / LISTED_AIMS);
  return answers
    .filter((answer, index) => answer.target !== undefined || index % stride === 0)
    .map((answer) => ({ label: describeAim(answer, scene, origin), answer }));
}
