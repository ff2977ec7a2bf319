import type { CampaignFighter, Member, Overview, StoryPage } from '../../../../shared/campaign.ts';
import { counted } from '../../../../shared/words.ts';
import { isUnique, type Unit } from '../cards.ts';
import { enlist, factionOf, priceOf, termsOf, unitsOf } from '../forces.ts';
import { OUTBREAK } from '../scenarios/outbreak.ts';
import { SIDES, STRAIN, sideName, VANGUARD } from '../state.ts';
import { unitCard } from '../unit-card.ts';
import { type Arc, nextForce, nextScenario } from './arc.ts';
import { CHAPTERS, STALEMATE } from './story.ts';

/** How a chapter that has been fought turned out. */
export function aftermathOf({ state }: Arc, index: number): string {
  const winner = state.chapters[index];
  if (winner === undefined) return '';
  return winner === null ? STALEMATE : (CHAPTERS[OUTBREAK[index]?.id ?? '']?.endings[winner] ?? '');
}

function storyOf(arc: Arc): StoryPage {
  const scenario = nextScenario(arc);
  const chapter = CHAPTERS[scenario?.id ?? 'into-the-void'];
  const cast = chapter?.cast ?? SIDES.flatMap((side) => nextForce(arc, side).slice(0, 2));
  const before = aftermathOf(arc, arc.state.chapters.length - 1);
  const ahead = scenario ? (chapter?.opening ?? scenario.briefing) : '';
  return {
    title: scenario?.name ?? 'Epilogue',
    text: [before, ahead].filter(Boolean).join('\n\n'),
    theme: 'station',
    figures: unitsOf(arc.content, cast).map(({ figure }) => figure),
  };
}

function fighterOf(arc: Arc, id: string, unit: Unit, fielded: boolean): CampaignFighter {
  const { battles = 0, kills = 0, deaths = 0 } = arc.state.service[unit.id] ?? {};
  const record = { Battles: battles, Kills: kills, Deaths: deaths };
  const name = isUnique(unit) ? unit.name : `${unit.name} ${id.slice(unit.id.length + 1)}`;
  return {
    id,
    card: { ...unitCard(arc.content, unit), name },
    status: fielded ? 'Ready' : 'In reserve',
    tone: fielded ? 'good' : 'warn',
    stats: isUnique(unit)
      ? Object.entries(record).map(([label, value]) => ({ label, value: String(value) }))
      : [],
  };
}

/** The next battle's force, and the side's named characters whether or not they are in it. */
function memberOf(arc: Arc, side: number): Member {
  const { content } = arc;
  const force = nextForce(arc, side);
  const resting = content.units.filter(
    (unit) => unit.faction === factionOf(side) && isUnique(unit) && !force.includes(unit.id),
  );
  const fighters = enlist([...force, ...resting.map(({ id }) => id)]).flatMap(({ id, unit }) =>
    unitsOf(content, [unit]).map((card) => fighterOf(arc, id, card, force.includes(unit))),
  );
  const scenario = nextScenario(arc);
  const terms = scenario && termsOf(content, scenario, side);
  const counters =
    terms && !terms.fixed
      ? [
          {
            id: 'points',
            label: 'Force points',
            value: terms.points,
            hint: `${priceOf(unitsOf(content, force), terms.free)} are spent.`,
          },
        ]
      : [];
  const holdings =
    counters.length > 0
      ? [{ id: `muster-${side}`, title: 'Next battle', side, counters, cards: [] }]
      : [];
  return { name: sideName(side), fighters, holdings };
}

/** The side that won more chapters takes the campaign. The last chapter breaks a tie. */
function leaderOf({ state }: Arc): number | null {
  const [vanguard = 0, strain = 0] = state.totals.map(({ chapters }) => chapters);
  if (vanguard !== strain) return vanguard > strain ? VANGUARD : STRAIN;
  return state.chapters.at(-1) ?? null;
}

function endingOf(arc: Arc): Overview['ending'] {
  const { chapters, totals, service } = arc.state;
  const winner = leaderOf(arc);
  const tallies = SIDES.map((side) => {
    const { chapters: won = 0, interludes = 0, kills = 0, losses = 0 } = totals[side] ?? {};
    const names = OUTBREAK.filter((_, index) => chapters[index] === side).map(({ name }) => name);
    const extra = interludes > 0 ? ` and ${counted(interludes, 'strategic scenario')}` : '';
    const which = names.length > 0 ? ` (${names.join(', ')})` : '';
    return `The ${sideName(side)} won ${counted(won, 'chapter')}${which}${extra}, made ${counted(kills, 'kill')} and lost ${counted(losses, 'model')}.`;
  });
  const stalemates = chapters.filter((each) => each === null).length;
  const [deadliest] = unitsOf(arc.content, Object.keys(service)).toSorted(
    (a, b) => (service[b.id]?.kills ?? 0) - (service[a.id]?.kills ?? 0),
  );
  const kills = deadliest ? (service[deadliest.id]?.kills ?? 0) : 0;
  const lines = [
    ...tallies,
    stalemates > 0 &&
      `There ${stalemates === 1 ? 'was' : 'were'} ${counted(stalemates, 'stalemate')}.`,
    kills > 0 && `${deadliest?.name} was the deadliest, with ${counted(kills, 'kill')}.`,
  ];
  const headline =
    winner === null ? 'Outbreak ends with honours even' : `The ${sideName(winner)} wins Outbreak`;
  return { winner, headline, text: lines.filter(Boolean).join(' ') };
}

export function overviewOf(arc: Arc): Overview {
  const scenario = nextScenario(arc);
  const chapter = `Chapter ${arc.state.chapters.length + 1} of ${OUTBREAK.length}`;
  const heading = arc.state.interlude === null ? chapter : 'Interlude';
  return {
    stage: scenario ? `${heading}: ${scenario.name}` : 'Finished',
    story: storyOf(arc),
    members: SIDES.map((side) => memberOf(arc, side)),
    ranking: leaderOf(arc) === STRAIN ? [STRAIN, VANGUARD] : [VANGUARD, STRAIN],
    ending: scenario ? undefined : endingOf(arc),
  };
}
