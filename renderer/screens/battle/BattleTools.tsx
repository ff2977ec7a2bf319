import {
  BookOpen,
  Film,
  Gavel,
  GraduationCap,
  Keyboard,
  Menu,
  PanelsTopLeft,
  Settings,
  Undo2,
  Users,
  Volume2,
  VolumeX,
} from 'lucide-react';
import type { ReactElement } from 'react';
import type { BattleView } from '../../../shared/battle.ts';
import { type BattleState, useBattle } from '../../state/battle.ts';
import { go, hrefOf } from '../../state/route.ts';
import { openRules } from '../../state/rules.ts';
import { keepPicture, undo } from '../../state/session.ts';
import { changeSettings, useSettings } from '../../state/settings.ts';
import { useStage } from '../../state/stage.ts';
import { IconButton } from '../../ui/Button.tsx';
import { DropMenu, type DropMenuItem } from '../../ui/DropMenu.tsx';

function show(dialog: BattleState['dialog']): () => void {
  return () => useBattle.setState({ dialog });
}

export function leaveFor(href: string): void {
  keepPicture();
  go(href);
}

export function BattleTools({ view }: { view: BattleView }): ReactElement {
  const busy = useBattle((state) => state.busy);
  const refereeing = useBattle((state) => state.referee !== undefined);
  const panels = useStage((stage) => stage.panels);
  const sound = useSettings((settings) => settings.sound);
  const toggleReferee = (): void => {
    useStage.setState({ panels: true });
    useBattle.setState({ referee: refereeing ? undefined : { kind: 'pick' }, pointed: undefined });
  };
  const more: DropMenuItem[] = [
    { label: 'Replay so far', icon: Film, onSelect: () => leaveFor(hrefOf('replay', view.id)) },
    {
      label: 'Show the guide',
      icon: GraduationCap,
      onSelect: () => go(`${hrefOf('battle', view.id)}?guide`),
    },
    {
      label: panels ? 'Hide the panels' : 'Show the panels',
      icon: PanelsTopLeft,
      aside: 'P',
      onSelect: () => useStage.setState({ panels: !panels }),
    },
    {
      label: sound ? 'Mute' : 'Turn sound on',
      icon: sound ? VolumeX : Volume2,
      onSelect: () => changeSettings({ sound: !sound }),
    },
    { label: 'Mouse and keys', icon: Keyboard, aside: '?', onSelect: show('keys') },
    { label: 'Settings', icon: Settings, onSelect: show('settings') },
  ];
  return (
    <>
      <IconButton
        icon={Undo2}
        label="Undo"
        tip="Undo (Ctrl+Z)"
        ruledOut={busy ? 'Wait for this move to end.' : view.noUndo}
        onClick={undo}
      />
      <IconButton
        icon={BookOpen}
        label="Rules"
        tip="Search the rules (/)"
        onClick={() => openRules()}
      />
      <IconButton icon={Users} label="Players and standing orders" onClick={show('seats')} />
      <IconButton
        icon={Gavel}
        label="Referee"
        tip="Referee: house rules and real dice"
        aria-pressed={refereeing}
        onClick={toggleReferee}
      />
      <DropMenu items={more}>
        <IconButton icon={Menu} label="More" tip={null} />
      </DropMenu>
    </>
  );
}
