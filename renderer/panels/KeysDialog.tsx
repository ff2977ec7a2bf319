import { Fragment, type ReactElement } from 'react';
import { Dialog } from '../ui/Dialog.tsx';
import { Columns, Stack } from '../ui/layout.tsx';
import styles from './panels.module.css';

const KEYS = {
  Playing: {
    Click: 'Select, move or attack',
    'Right-click': 'Read a card, or step back',
    'Drag, or Shift+wheel': 'Set the facing of a move',
    'R, Shift+R': 'Turn the ghost',
    'Shift+click': 'Add a waypoint',
    '1 to 9': "Switch an action's options",
    'Tab, N': 'Next ready model',
    Enter: 'Go to the buttons, then press one',
    Arrows: 'Walk through buttons and lists',
    Esc: 'Step back',
    'Ctrl+Z': 'Undo',
    Space: 'Skip ahead',
    H: 'Hint',
  },
  Looking: {
    'Drag, or W A S D': 'Pan',
    'Right-drag, or Q E': 'Orbit',
    'Wheel, pinch, + −': 'Zoom',
    T: 'Look from above',
    F: 'Focus on the selection',
    V: "Look through the model's eyes",
    Home: 'See the whole table',
    'PageUp, PageDown': 'Change floor',
    'Hold M and drag': 'Measure',
    P: 'Hide or show the panels',
    '/': 'Search the rules',
    '?': 'These keys',
  },
};

export function KeysDialog({ onClose }: { onClose: () => void }): ReactElement {
  return (
    <Dialog title="Mouse and keys" wide onClose={onClose}>
      <Columns>
        {Object.entries(KEYS).map(([heading, keys]) => (
          <Stack key={heading}>
            <h3>{heading}</h3>
            <dl className={styles.keys}>
              {Object.entries(keys).map(([key, meaning]) => (
                <Fragment key={key}>
                  <dt>
                    <kbd>{key}</kbd>
                  </dt>
                  <dd>{meaning}</dd>
                </Fragment>
              ))}
            </dl>
          </Stack>
        ))}
      </Columns>
    </Dialog>
  );
}
