import type { ReactElement, ReactNode } from 'react';
import { EDGE_KINDS, GROUNDS, propSchema } from '../../../../shared/board.ts';
import type { MapKit } from '../../../../shared/contract/maps.ts';
import { PROP_LOOKS, SURFACES, TERRAIN_LOOKS } from '../../../../shared/looks.ts';
import { Button } from '../../../ui/Button.tsx';
import { Segmented, Select } from '../../../ui/fields.tsx';
import { Muted, Stack } from '../../../ui/layout.tsx';
import { choicesOf } from './fields.tsx';
import styles from './MapEditor.module.css';
import { type Brush, TOOLS, type Tool } from './tools.ts';

interface ToolboxProps {
  kit: MapKit;
  tool: Tool;
  brush: Brush;
  onTool: (tool: Tool) => void;
  onBrush: (brush: Brush) => void;
}

const TURNS = [0, 1, 2, 3].map((turns) => ({ value: String(turns), label: `${turns * 90}°` }));

function settingsOf({ kit, brush, onBrush }: ToolboxProps): Record<keyof Brush, ReactNode> {
  function chooser<Key extends Exclude<keyof Brush, 'turns'>>(
    key: Key,
    label: string,
    choices: { value: Brush[Key]; label: string }[],
    hint?: string,
  ): ReactElement {
    const choose = (value: Brush[Key]): void => onBrush({ ...brush, [key]: value });
    return <Select key={key} {...{ label, choices, hint }} value={brush[key]} onChange={choose} />;
  }
  const sorted = <Value extends string>(values: readonly Value[]): Value[] => values.toSorted();
  const grounds = GROUNDS.filter((ground) => ground !== 'stairs');
  const variants = [{ value: '', label: 'Ordinary' }, ...choicesOf(kit.doorVariants)];
  const roles = kit.roles.map(({ role, name }) => ({ value: role, label: name }));
  const tiles = kit.tiles.map(({ id, name }) => ({ value: id, label: name }));
  const surfaces = SURFACES.filter((surface) => surface !== 'water' && surface !== 'chasm');
  const surfaced = brush.ground === 'floor' || brush.ground === 'solid';
  return {
    ground: chooser('ground', 'Ground', [
      ...choicesOf(grounds),
      { value: 'none', label: 'Off the board' },
    ]),
    surface: surfaced && chooser('surface', 'Surface', choicesOf(sorted(surfaces))),
    edge: chooser('edge', 'Draw', [
      ...choicesOf(EDGE_KINDS),
      { value: 'none', label: 'Nothing (remove)' },
    ]),
    variant: brush.edge === 'door' && chooser('variant', 'Sort of door', variants),
    prop: chooser('prop', 'Piece', choicesOf(sorted(PROP_LOOKS))),
    blocks: chooser('blocks', 'It blocks', choicesOf(propSchema.shape.blocks.unwrap().options)),
    tile: chooser('tile', 'Tile', tiles),
    look: chooser('look', 'Piece', choicesOf(sorted(TERRAIN_LOOKS))),
    role: chooser('role', 'Mark', roles, kit.roles.find(({ role }) => role === brush.role)?.hint),
    turns: (
      <Segmented
        key="turns"
        label="Turned"
        value={String(brush.turns)}
        choices={TURNS}
        onChange={(turns) => onBrush({ ...brush, turns: Number(turns) })}
      />
    ),
  };
}

export function Toolbox(props: ToolboxProps): ReactElement {
  const { kit, tool, onTool } = props;
  const settings = settingsOf(props);
  const tools = TOOLS.filter(({ boards }) => boards.includes(kit.usual.kind)).filter(
    (each) => kit.roles.length > 0 || !each.settings.includes('role'),
  );
  return (
    <Stack>
      <div className={styles.pairs} role="group" aria-label="Tools">
        {tools.map((each) => (
          <Button
            key={each.id}
            icon={each.icon}
            variant={each === tool ? 'primary' : 'plain'}
            aria-pressed={each === tool}
            onClick={() => onTool(each)}
          >
            {each.label}
          </Button>
        ))}
      </div>
      <Muted>{tool.hint}</Muted>
      {tool.settings.map((setting) => settings[setting])}
    </Stack>
  );
}
