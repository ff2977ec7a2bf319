import { Archive, Hammer, Tent, Users } from 'lucide-react';
import type { ComponentType } from 'react';
import type { Route } from '../state/route.ts';
import { BattleScreen } from './battle/BattleScreen.tsx';
import { CampaignsScreen } from './campaigns/CampaignsScreen.tsx';
import type { Place } from './home/Home.tsx';
import { Library } from './library/Library.tsx';
import { ReferenceScreen } from './reference/Reference.tsx';
import { ReplayScreen } from './replay/ReplayScreen.tsx';
import { RostersScreen } from './rosters/RostersScreen.tsx';
import { SettingsScreen } from './settings/Settings.tsx';
import { SetupScreen } from './setup/SetupScreen.tsx';
import { MapScreen } from './workshop/map/MapScreen.tsx';
import { WorkshopScreen } from './workshop/WorkshopScreen.tsx';

/** Each screen, by the first part of its address. */
export const SCREENS: Record<string, ComponentType<Route>> = {
  battle: BattleScreen,
  battles: Library,
  campaigns: CampaignsScreen,
  map: MapScreen,
  replay: ReplayScreen,
  rosters: RostersScreen,
  rules: ReferenceScreen,
  settings: SettingsScreen,
  setup: SetupScreen,
  workshop: WorkshopScreen,
};

/** The screens that Home offers below the games. */
export const PLACES: Place[] = [
  { route: 'rosters', label: 'Rosters', text: 'Build, import and print your forces', icon: Users },
  {
    route: 'workshop',
    label: 'Workshop',
    text: 'Your own maps, cards and miniatures',
    icon: Hammer,
  },
  { route: 'campaigns', label: 'Campaigns', text: 'Battles that leave their mark', icon: Tent },
  { route: 'battles', label: 'Battles', text: 'Saved games and replays', icon: Archive },
];
