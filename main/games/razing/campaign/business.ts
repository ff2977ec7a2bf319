import { type Choice, offer, pickOne } from '../../../engine/prompts.ts';
import type { Rule } from '../../../engine/rule.ts';
import { rollD3, rollTotal, succeeds } from '../rules/checks.ts';
import { die, operate } from './injuries.ts';
import {
  changeReputation,
  isFree,
  kitFor,
  outfitOf,
  type Season,
  serving,
  tell,
  usesTerritory,
  type Veteran,
} from './state.ts';

const STRONGHOLD_HOLDS = 4;
const REPUTATION_A_FIND = 10;

/** A Turf pays D3x10 credits and any other territory D6x10. Without territory, a gang earns D6x10. */
export function* collectIncome(season: Season, member: number): Rule {
  const outfit = outfitOf(season, member);
  tell(season, `${outfit.roster.name} collect their income.`);
  let income = 0;
  for (const source of usesTerritory(season) ? outfit.territories : ['Scavenging']) {
    const text = `${source}, in tens of credits`;
    income +=
      10 * (source === 'Turf' ? yield* rollD3(season, text) : yield* rollTotal(season, text));
  }
  outfit.credits += income;
  tell(season, `They take in ${income} credits, and have ${outfit.credits}.`, undefined, 'good');
}

/** The winner takes a Turf or, failing that, tries for a Stronghold. A Settlement is never lost. */
export function* takeStake(season: Season, winner: number, loser: number): Rule {
  const [taker, owner] = [outfitOf(season, winner), outfitOf(season, loser)];
  const stake = ['Turf', 'Stronghold'].find((name) => owner.territories.includes(name));
  if (!stake) return;
  tell(season, `${taker.roster.name} move in on a ${stake} of ${owner.roster.name}.`);
  if (stake === 'Stronghold') {
    const words: [string, string] = ['it holds', 'it falls'];
    if (yield* succeeds(season, { text: 'The Stronghold', need: STRONGHOLD_HOLDS, words })) return;
    changeReputation(owner, -(yield* rollD3(season, `Reputation lost by ${owner.roster.name}`)));
    changeReputation(taker, yield* rollD3(season, `Reputation gained by ${taker.roster.name}`));
  }
  owner.territories.splice(owner.territories.indexOf(stake), 1);
  taker.territories.push(stake);
}

/** The Leaders and Champions who are fit for an action after the battle. */
export function agentsOf(season: Season, member: number): Veteran[] {
  const outfit = outfitOf(season, member);
  return serving(outfit).filter(
    (each) =>
      isFree(each) &&
      !each.recovery &&
      !each.convalescent &&
      !each.critical &&
      ['leader', 'champion'].includes(kitFor(season, outfit, each).rank),
  );
}

/** The first to trade rolls 2D6 for the rarest goods on offer. A Leader adds 2, and a Champion 1. */
function* trade(season: Season, member: number, agent: Veteran): Rule {
  const outfit = outfitOf(season, member);
  tell(season, `${agent.name} visits the trading post.`, agent);
  if (outfit.rarity === 0) {
    outfit.rarity =
      (yield* rollTotal(season, 'Rare goods', 2)) +
      Math.floor(outfit.reputation / REPUTATION_A_FIND);
  }
  outfit.rarity += kitFor(season, outfit, agent).rank === 'leader' ? 2 : 1;
  tell(season, `Goods of rarity up to ${outfit.rarity} are on offer.`);
}

function* escort(season: Season, member: number, agent: Veteran, patient: Veteran): Rule {
  const outfit = outfitOf(season, member);
  tell(season, `${agent.name} takes ${patient.name} to a doctor.`, patient);
  const fee = 10 * (yield* rollTotal(season, 'The doctor’s fee, in tens of credits', 2));
  const text = `The doctor wants ${fee} credits to treat ${patient.name}, who will otherwise die.`;
  const pays =
    fee <= outfit.credits &&
    (yield* offer({
      seat: member,
      topic: 'doctor',
      text,
      yes: 'Pay',
      no: 'Refuse',
      wise: () => true,
    }));
  if (!pays) {
    tell(season, `The fee of ${fee} credits is not paid.`);
    return die(season, outfit, patient, true);
  }
  outfit.credits -= fee;
  yield* operate(season, member, patient);
}

interface Errand {
  appeal: number;
  run(): Rule;
}

/** A captive whose gang has had its chance sells for half its cost, rounded up to 5. */
function sales(season: Season, member: number, agent: Veteran): Choice<Errand>[] {
  return season.state.outfits.flatMap((owner) =>
    serving(owner)
      .filter(({ captor }) => captor === member)
      .map((captive) => {
        const price = 5 * Math.ceil(kitFor(season, owner, captive).cost / 10);
        function* run(): Rule {
          captive.gone = 'Sold';
          delete captive.captor;
          outfitOf(season, member).credits += price;
          tell(season, `${agent.name} sells ${captive.name} for ${price} credits.`, captive, 'bad');
        }
        return {
          id: `sell:${captive.id}`,
          label: `Sell ${captive.name} for ${price} credits`,
          ruledOut: captive.forsaken
            ? undefined
            : `${owner.roster.name} may attempt a rescue first.`,
          value: { appeal: 2, run },
        };
      }),
  );
}

export function* takeErrand(season: Season, member: number, agent: Veteran): Rule {
  const patients = serving(outfitOf(season, member)).filter(
    (each) => each.critical && isFree(each),
  );
  const errand = yield* pickOne<Errand>({
    seat: member,
    topic: 'errand',
    text: `What does ${agent.name} do after the battle?`,
    piece: agent.id,
    options: [
      ...patients.map((patient) => ({
        id: `escort:${patient.id}`,
        label: `Take ${patient.name} to a doctor`,
        hint: 'It costs 2D6x10 credits. Without a doctor, the patient dies.',
        value: { appeal: 3, run: () => escort(season, member, agent, patient) },
      })),
      ...sales(season, member, agent),
      {
        id: 'trade',
        label: 'Trade',
        hint: 'Look for rare weapons and wargear.',
        value: { appeal: 1, run: () => trade(season, member, agent) },
      },
    ],
    score: ({ appeal }) => appeal,
  });
  yield* errand.run();
}
