/** What is told before each scenario of Outbreak, and after it for each side that wins. */
interface Chapter {
  cast: string[];
  opening: string;
  /** A Vanguard win, and a Strain win. */
  endings: [string, string];
}

export const STALEMATE = 'Neither side got what it came for, and both draw off to try elsewhere.';

export const CHAPTERS: Record<string, Chapter> = {
  breach: {
    cast: ['samaritan', 'reaver', 'revenant'],
    opening:
      'The research facility at Alabaster vented its own air and went silent. Captain Kara Black sends one squad through the docking bay to put the lights back on. Their scanners show no life aboard, and a good deal of movement.',
    endings: [
      'The fans turn, the lamps come up, and the squad sees clearly what it has been shooting.',
      'The first squad’s last report is a count of the dead, revised downwards as each one stands up.',
    ],
  },
  'steel-beach-head': {
    cast: ['vade', 'samaritan', 'stalker'],
    opening:
      'Kara lands the rest of her company and fortifies three compartments. A sweep of the security net would tell her whether anyone is left to rescue. Something on the far side of the bulkheads has begun to test the doors.',
    endings: [
      'The scan finds heartbeats, deep in the laboratories.',
      'The beach-head falls sick from within. The survivors get one thing from the terminal: there are people in the laboratories.',
    ],
  },
  'terminal-station': {
    cast: ['grenadier', 'samaritan', 'quasimodo'],
    opening:
      'The laboratories lie at the far end of the monorail, and the trains still run to time. The station has been grown over with something warm. The squad need only wait there for a few minutes.',
    endings: [
      'The doors close on more troopers than monsters.',
      'The platform is lost. Only Kara and two of her officers throw themselves aboard.',
    ],
  },
  'ticket-to-die': {
    cast: ['kara', 'akosha', 'scythe-witch'],
    opening:
      'Two cars, one tunnel and no way to stop. Kara, Akosha and Vade hold the front car. From the roof of the other comes a sound like knives being sharpened.',
    endings: [
      'The train coasts in with every window broken, and someone steps off it.',
      'The train arrives empty. Three recall beacons fire, and three officers wake in new bodies, badly behind schedule.',
    ],
  },
  'halfway-home': {
    cast: ['akosha', 'civilian', 'grendlr'],
    opening:
      'A researcher lured the worst of the specimens into a containment cell and locked it from the inside. Four of her colleagues know the codes. The Grendlr has worked that out, and sent for them.',
    endings: [
      'The scientists are away with their data. Behind them, the cell’s glass begins to crack.',
      'Three locks open, one after another.',
    ],
  },
  'tactical-retreat': {
    cast: ['kara', 'reaver', 'grendlr'],
    opening:
      'No cell was going to hold it for long. The only way out of the laboratories is a catwalk over a very long drop, and the Grendlr is faster than anything its size should be.',
    endings: [
      'A bulkhead comes down behind them. It dents, and holds.',
      'The Grendlr feeds well. What it learns from its meal, the whole Strain knows.',
    ],
  },
  'three-trigger-monte': {
    cast: ['lancer', 'hurley', 'grendlr'],
    opening:
      'Kara has seen enough: Alabaster must not be salvaged. Overloading the reactor takes three keys in three places, all at once. She splits what troops she has, and asks the ship for Hurley.',
    endings: [
      'Three keys turn, and a calm voice begins to count.',
      'The keys are never turned together, but the fighting has cracked the core. It will only take longer.',
    ],
  },
  'critical-mass': {
    cast: ['zosa', 'civilian', 'stalker'],
    opening:
      'On the way out the company finds a residential deck that the Strain has been keeping as a larder. One train still has power. The Strain has stopped killing these people, and started arranging them.',
    endings: [
      'The train pulls out with its passengers, though the line ahead is failing.',
      'Six people become one thing, and it opens its eyes.',
    ],
  },
  'into-the-void': {
    cast: ['kara', 'hurley', 'cthonian'],
    opening:
      'Minutes remain. One teleporter in the pod bay can still reach the ship, and it answers only to a Vanguard hand. The Cthonian knows this, and does not mind whose will moves the hand.',
    endings: [
      'Kara steps onto her own deck as Alabaster turns to light behind her. The warning goes out to the fleet.',
      'Alabaster burns too late. Something is aboard the ship, and the ship is going home.',
    ],
  },
};
