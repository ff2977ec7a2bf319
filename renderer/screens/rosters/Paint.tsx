import { type ReactElement, useState } from 'react';
import type { Paint as Colours, Palette } from '../../../shared/figure.ts';
import type { Fighter, Roster } from '../../../shared/roster.ts';
import { Button } from '../../ui/Button.tsx';
import { Segmented } from '../../ui/fields.tsx';
import { Muted, Row, Stack, variables } from '../../ui/layout.tsx';
import { Tip } from '../../ui/Tip.tsx';
import styles from './builder.module.css';
import type { Draft } from './draft.ts';
import { amend } from './edits.ts';

const POTS: [keyof Palette, string][] = [
  ['primary', 'Main'],
  ['secondary', 'Trim'],
  ['metal', 'Metal'],
  ['skin', 'Skin'],
  ['hair', 'Hair'],
  ['glow', 'Glow'],
];

const SCHEMES = [
  { name: 'Crimson and gold', primary: '#9c2222', secondary: '#d9b050' },
  { name: 'Royal blue', primary: '#27479e', secondary: '#e6e1d3' },
  { name: 'Forest', primary: '#2f5d34', secondary: '#8a6238' },
  { name: 'Hazard', primary: '#d9a514', secondary: '#26241f' },
  { name: 'Bone and blood', primary: '#d8cfb4', secondary: '#7a1c1c' },
  { name: 'Midnight', primary: '#23232e', secondary: '#8a5fc2' },
  { name: 'Verdigris', primary: '#2a8a80', secondary: '#b8703a' },
  { name: 'Ember', primary: '#cc5a1e', secondary: '#45474d' },
];

const SCOPES = [
  { value: 'roster', label: 'Whole roster' },
  { value: 'fighter', label: 'This model' },
] as const;

interface PaintProps {
  draft: Draft;
  roster: Roster;
  fighter: Fighter;
  /** The colours that the figure has now. */
  worn: Palette;
}

export function Paint({ draft, roster, fighter, worn }: PaintProps): ReactElement {
  const [scope, setScope] = useState<'roster' | 'fighter'>(fighter.palette ? 'fighter' : 'roster');
  const own = scope === 'roster' ? roster.palette : fighter.palette;
  const paint = own ?? roster.palette;
  function apply(next: Colours | undefined, pot?: string): void {
    const gesture = pot && `paint ${scope} ${fighter.id} ${pot}`;
    if (scope === 'roster') draft.edit((old) => ({ ...old, palette: next }), gesture);
    else
      draft.edit(
        amend(fighter.id, () => ({ palette: next })),
        gesture,
      );
  }
  return (
    <Stack>
      <Segmented label="Paint" hideLabel value={scope} choices={SCOPES} onChange={setScope} />
      <div className={styles.schemes}>
        {SCHEMES.map(({ name, primary, secondary }) => (
          <Tip key={name} content={name}>
            <button
              type="button"
              aria-label={name}
              aria-pressed={own?.primary === primary && own.secondary === secondary}
              style={variables({ '--main': primary, '--trim': secondary })}
              onClick={() => apply({ ...paint, primary, secondary })}
            />
          </Tip>
        ))}
      </div>
      <div className={styles.pots}>
        {POTS.map(([pot, label]) => (
          <label key={pot}>
            <input
              type="color"
              value={paint?.[pot] ?? worn[pot]}
              onChange={(event) => apply({ ...paint, [pot]: event.target.value }, pot)}
            />
            {label}
          </label>
        ))}
      </div>
      {scope === 'roster' && fighter.palette && (
        <Muted>This model has colours of its own, which it keeps.</Muted>
      )}
      <Row>
        <Button
          size="small"
          ruledOut={own ? undefined : 'It has not been repainted.'}
          onClick={() => apply(undefined)}
        >
          Strip the paint
        </Button>
      </Row>
    </Stack>
  );
}
